#pragma once

#include "game/input_log.h"

#include <optional>
#include <span>
#include <string>

namespace bw {

/// Packs a game's changes of input into about two bytes each. docs/formats.md describes the bytes.
[[nodiscard]] std::string packInputs(std::span<const InputChange> changes);
/// Returns nothing for bytes that are damaged, or that have a change after `lastStep`.
[[nodiscard]] std::optional<std::vector<InputChange>> unpackInputs(std::string_view bytes, Step lastStep);

} // namespace bw
