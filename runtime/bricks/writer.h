#pragma once

#include "bricks/error.h"
#include "bricks/format.h"

/// Writes `.bricks` packs without Qt. Any thread may call these functions.
namespace bw::bricks {

enum class AssetForm {
    Embedded,
    Stored, ///< The caller keeps the bytes of each asset under its storedNameOf().
};
/// Returns a file name that follows from the asset's content.
[[nodiscard]] std::string storedNameOf(const Asset& asset);

/// The same pack always gives the same bytes. With a `game`, which is JSON, it writes a replay.
/// It throws bricks::Error if the text would be too large to read again.
[[nodiscard]] std::string write(const PackHeader& header, std::span<const Level* const> levels,
                                std::string_view game = {}, AssetForm form = AssetForm::Embedded);

/// Writes one level as a JSON object on its own.
[[nodiscard]] std::string write(const Level& level);
/// Writes groups and triggers as a JSON object on one line.
[[nodiscard]] std::string write(const Logic& logic);

/// These give the bytes that each part adds to a file. A header and a level's settings include what frames
/// them.
[[nodiscard]] std::size_t writtenSize(const PackHeader& header);
[[nodiscard]] std::size_t writtenSize(const LevelSettings& settings);
[[nodiscard]] std::size_t writtenSize(const Object& object);
[[nodiscard]] std::size_t writtenSize(const Logic& logic);

/// A number takes at most 24 characters.
inline constexpr std::size_t mostBytesOfPoint = 54;
/// These never give less than writtenSize(), and they write no number to find out.
[[nodiscard]] std::size_t mostWrittenSize(const LevelSettings& settings);
[[nodiscard]] std::size_t mostWrittenSize(const Logic& logic);
[[nodiscard]] std::size_t mostWrittenSize(const Details& details);
[[nodiscard]] inline std::size_t mostWrittenSize(const Object& object)
{
    constexpr std::size_t everyPlainKey = 350;
    const Polygon* polygon = object.shape.asPolygon();
    return everyPlainKey + (polygon ? mostBytesOfPoint * polygon->points().size() : 0) +
           (object.details.isSet() ? mostWrittenSize(*object.details) : 0);
}

} // namespace bw::bricks
