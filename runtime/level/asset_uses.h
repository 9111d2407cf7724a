#pragma once

#include "level/level.h"

#include <functional>

namespace bw {

/// These list the members that can hold an asset. An object has one too, in its details.
inline constexpr std::array assetsOfSettings{&LevelSettings::background, &LevelSettings::music,
                                             &LevelSettings::ballImage, &LevelSettings::paddleImage};

/// Returns what should stand in an asset's place, which may be the same one, or none.
using AssetExchange = std::function<Asset(const Asset&)>;

/// These call `exchange` for each asset that is used, and return whether anything was changed.
bool exchangeAssets(Object& object, const AssetExchange& exchange);
bool exchangeAssets(LevelSettings& settings, const AssetExchange& exchange);
bool exchangeAssets(Level& level, const AssetExchange& exchange);
/// This reaches the cover and the prefabs, and leaves the list of assets alone.
bool exchangeAssets(PackHeader& header, const AssetExchange& exchange);

/// Makes the level use the list's assets, and adds to the list those that it lacks.
void adoptAssets(AssetList& list, Level& level);
/// Returns the header's assets with all that it and the levels use. Those of one name must be alike.
[[nodiscard]] AssetList assetsOf(const PackHeader& header, std::span<const Level* const> levels);

} // namespace bw
