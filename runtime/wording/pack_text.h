#pragma once

#include "level/level.h"

#include <QString>

/// Gives a pack's own texts in the player's language, where a custom property such as "hint:de" has them.
namespace bw {

[[nodiscard]] QString titleForPlayer(const PackHeader& header);
[[nodiscard]] QString descriptionForPlayer(const PackHeader& header);
[[nodiscard]] QString endingForPlayer(const PackHeader& header);
/// Returns "Level 3" if the level has no name. `index` counts from 0.
[[nodiscard]] QString titleForPlayer(const LevelSettings& settings, std::size_t index);
/// Puts the level's number in front of that.
[[nodiscard]] QString numberedTitleForPlayer(const LevelSettings& settings, std::size_t index);
[[nodiscard]] QString hintForPlayer(const LevelSettings& settings);

/// Removes the translations of the text with this key, and returns whether there were any.
bool dropTranslations(CustomProperties& properties, const std::string& key);

} // namespace bw
