#pragma once

#include "level/properties.h"

#include <QStringList>

namespace bw {

/// The version that we write. Each earlier one is this one without some keys.
inline constexpr int bricksVersion = 2;
inline constexpr std::string_view packFormatName = "brickwright";
inline constexpr std::string_view replayFormatName = "brickwright-replay";

/// A `.bricks` file, or a replay, which is a pack of one level with a "game" beside it.
struct BricksFile {
    Pack pack;
    QByteArray game; ///< JSON; empty unless it is a replay.
    QStringList notes;
};

/// Throws FileError, which names the place but not the file.
[[nodiscard]] BricksFile readBricks(QByteArray bytes);

/// The same pack always gives the same bytes. Throws FileError if they could not be read again.
[[nodiscard]] std::string writeBricks(const PackHeader& header, std::span<const Level* const> levels,
                                      std::string_view game = {});
[[nodiscard]] std::string writeBricks(const Pack& pack);

/// The bytes that each part adds to a file. A pack's header and a level's rules include what frames them.
[[nodiscard]] std::size_t writtenSize(const PackHeader& header);
[[nodiscard]] std::size_t writtenSize(const LevelSettings& settings);
[[nodiscard]] std::size_t writtenSize(const Object& object);
/// Never less than writtenSize(), and found without writing any number.
[[nodiscard]] std::size_t mostWrittenSize(const LevelSettings& settings);
[[nodiscard]] std::size_t mostWrittenSize(const Object& object);

/// Names a level by all that decides how it plays. Records keep it, so it must stay the same between
/// releases.
[[nodiscard]] QString hashOfPlay(const Level& level);

} // namespace bw
