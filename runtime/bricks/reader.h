#pragma once

#include "bricks/error.h"
#include "bricks/format.h"
#include "geometry/task_control.h"

#include <filesystem>
#include <functional>

/// Reads `.bricks` packs without Qt. Any thread may call these functions, and several at once.
/// What they return owns all its data. They throw bricks::Error, which names the place and the cause.
namespace bw::bricks {

/// Reads a file, which may be gzipped. A pack always has at least one level.
[[nodiscard]] Pack loadPack(const std::filesystem::path& path);

/// Reads the UTF-8 text of a pack that is already in memory.
[[nodiscard]] Pack parsePack(std::string_view text);

/// A replay is a pack of one level, with a "game" beside it. A tester's report is a pack with a "report".
struct Content {
    Pack pack;
    std::string game;   ///< This is JSON, and it is empty unless the text is a replay.
    std::string report; ///< This is JSON, and it is empty unless the text is a report.
};

/// The parser reads up to this many bytes past the end of the text, and ignores them.
inline constexpr std::size_t parserPadding = 64;

/// Returns the bytes of an asset that was written apart from its pack. Only a caller's own files may be read
/// with one.
using AssetStore = std::function<std::string(std::string_view storedName)>;

/// Reads a pack or a replay without copying the text. `parserPadding` readable bytes must follow it.
[[nodiscard]] Content parsePadded(std::string_view text, TaskControl& control = TaskControl::none(),
                                  const AssetStore& store = {});

} // namespace bw::bricks
