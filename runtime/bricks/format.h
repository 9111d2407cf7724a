#pragma once

#include <string_view>

namespace bw {

/// This is the version that we write. Each earlier one is this one without some keys.
inline constexpr int bricksVersion = 2;
inline constexpr std::string_view packFormatName = "brickwright";
inline constexpr std::string_view replayFormatName = "brickwright-replay";
inline constexpr std::string_view reportFormatName = "brickwright-report";
/// In a recovery copy, an asset has this key in place of "data". It names a file that holds the bytes.
inline constexpr std::string_view storedAssetKey = "stored";

} // namespace bw
