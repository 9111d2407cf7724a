#include "bench/peer.h"

#include "game/tracks.h"

#include <map>

namespace bw::bench {

PeerScene splitIntoBodies(const Level& level)
{
    const GroupTree groups(level);
    PeerScene scene;
    std::map<GroupId, std::size_t> bodyOfGroup;
    for (const Object& object : level.objects) {
        if (const GroupNode* group = groups.of(object); group && group->moves()) {
            const auto [entry, isNew] = bodyOfGroup.try_emplace(group->id, scene.moving.size());
            if (isNew)
                scene.moving.push_back({{}, group->pivot, trackOf(*group)});
            scene.moving[entry->second].objects.push_back(&object);
        } else if (object.isMover()) {
            scene.moving.push_back({{&object}, object.position, trackOf(object)});
        } else if (object.isLoose()) {
            scene.moving.push_back({{&object}, object.position, std::nullopt});
        } else {
            scene.fixed.push_back(&object);
        }
    }
    return scene;
}

} // namespace bw::bench
