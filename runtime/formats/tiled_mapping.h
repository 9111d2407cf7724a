#pragma once

#include "level/fields.h"

#include <functional>
#include <map>

namespace bw {

/// What the names in somebody's Tiled map mean to us.
struct TiledMapping {
    /// None leaves the layer out. A layer of markers gives its power-ups to the bricks under them.
    std::map<std::string, std::optional<Kind>> layers;
    /// None goes by the layer.
    std::map<std::string, std::optional<Kind>> classes;
    /// None keeps it as a custom property.
    std::map<std::string, std::optional<FieldId>> properties;
};

/// Lets the caller change the guesses for a map that we did not write. May throw to give up.
using MappingEditor = std::function<void(TiledMapping&)>;

/// The fields that a Tiled property can set: all but geometry and the custom properties themselves.
[[nodiscard]] std::vector<FieldId> mappableFields();

[[nodiscard]] std::optional<Kind> guessKind(std::string_view name);
[[nodiscard]] bool soundsLikeScenery(std::string_view layerName);
[[nodiscard]] std::optional<FieldId> guessField(std::string_view name);
[[nodiscard]] std::optional<PowerUp> guessPowerUp(std::string_view name);
[[nodiscard]] std::optional<BrickType> guessBrickType(std::string_view name);

} // namespace bw
