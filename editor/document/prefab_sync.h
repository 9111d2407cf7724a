#pragma once

#include "document/edit.h"

/// These keep a pack's prefabs and their instances alike.
namespace bw {

/// An edit calls this as it is committed. If it has changed what an instance holds, the prefab and all its
/// other instances follow. Instances that it has changed in different ways are detached, and those that it
/// has brought from another pack bring their prefab.
void syncPrefabs(Edit& edit);

/// Gives the header the prefabs of levels that are about to join its pack. Where it has a different prefab of
/// the same name, theirs gets another name.
void adoptPrefabs(PackHeader& header, const EditableLevels& levels);
/// Call this for a pack that was just read. It adds the prefabs that the header lacks, as after a trip
/// through Tiled.
void preparePrefabs(PackHeader& header, const EditableLevels& levels);

/// Returns the name itself if it is free, and otherwise one such as "Tower 2".
[[nodiscard]] std::string unusedPrefabName(const PackHeader& header, const std::string& wanted);

} // namespace bw
