#pragma once

#include <cstddef>

/// These limits say what we accept. Anything past these is refused by name.
namespace bw::limits {

inline constexpr std::size_t fileBytes = std::size_t{256} << 20;
inline constexpr std::size_t levels = 10'000;
inline constexpr std::size_t objects = 1'000'000; ///< This limit is for one level.
inline constexpr std::size_t points = 10'000;     ///< This limit is for one polygon or path.
inline constexpr double coordinate = 1'000'000;
inline constexpr double smallestSize = 0.01;
inline constexpr double ballSpeed = 100'000; ///< px/s
/// This limits how deep lists and objects nest inside one custom property.
inline constexpr int propertyDepth = 32;
inline constexpr int lives = 99;
// These limits are for one pack.
inline constexpr std::size_t prefabs = 1000;
inline constexpr std::size_t colors = 64;
inline constexpr std::size_t assets = 10'000;
inline constexpr std::size_t assetBytes = std::size_t{32} << 20; ///< This limit is for one asset.
inline constexpr int pictureSide = 8192;                         ///< px
/// A pattern makes at most this many objects.
inline constexpr int patternObjects = 200'000;
// These limits are for one level.
inline constexpr std::size_t groups = 100'000; ///< It counts only those that have an entry.
inline constexpr int groupDepth = 16;
inline constexpr int groupId = 1'000'000'000;
inline constexpr std::size_t triggers = 10'000;
inline constexpr double seconds = 3600; ///< This limits a trigger's delay and a wait on a path.

} // namespace bw::limits
