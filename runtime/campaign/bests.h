#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"

/// A level's best score and time belong to the level as it was played. They follow it when the pack is
/// reordered or its colours change, and are no longer shown once it plays differently.
namespace bw {

/// Returns the key that the level's best clear is kept under.
[[nodiscard]] QString keyOfBest(const PlayablePack& pack, std::size_t level);

/// Returns one entry for each level.
[[nodiscard]] std::vector<std::optional<Clear>> bestsOf(const PlayablePack& pack, const Clears& clears);

/// Returns the stars of each level, which are 0 for one that has not been cleared.
[[nodiscard]] std::vector<int> starsOf(const PlayablePack& pack, const Clears& clears);
/// Returns a text such as "12/27".
[[nodiscard]] QString starsInAll(const std::vector<int>& stars);

/// The first release kept bests by name alone. This ties them to the levels as they are now.
void adoptBestsKeptByName(Records& records, const PlayablePack& pack);

} // namespace bw
