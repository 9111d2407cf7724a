#include "level/level.h"

#include "level/asset_uses.h"

namespace bw {

const Prefab* PackHeader::findPrefab(std::string_view name) const
{
    const auto found = std::ranges::find(prefabs, name, &Prefab::name);
    return found == prefabs.end() ? nullptr : &*found;
}

ObjectCounts countObjects(const Level& level)
{
    ObjectCounts result;
    for (const Object& object : level.objects) {
        result.solids += object.isSolid() ? 1 : 0;
        result.required += object.isRequired() ? 1 : 0;
        result.drops += object.drop != PowerUp::None ? 1 : 0;
    }
    return result;
}

LevelSettings withoutLooks(LevelSettings settings)
{
    const LevelSettings plain;
    settings.name = plain.name;
    settings.author = plain.author;
    settings.hint = plain.hint;
    settings.theme = plain.theme;
    for (const auto member : assetsOfSettings)
        settings.*member = {};
    settings.musicVolume = plain.musicVolume;
    settings.par = plain.par;
    settings.backgroundShade = plain.backgroundShade;
    settings.showDrops = plain.showDrops;
    settings.grid = plain.grid;
    settings.properties = plain.properties;
    return settings;
}

Object withoutLooks(Object object)
{
    if (object.isDecoration())
        return {.shape = {}, .kind = Kind::Decoration};
    object.ownColor.reset();
    object.setImage({});
    if (object.details.isSet()) {
        const Details plain;
        Details& own = object.details.edit();
        own.locked = plain.locked;
        own.hidden = plain.hidden;
        own.properties = plain.properties;
    }
    return object;
}

Logic withoutLooks(Logic logic)
{
    if (!logic.affectsPlay())
        return {};
    for (Group& group : logic.groups) {
        group.name.clear();
        group.pattern = {};
        group.part = 0;
    }
    for (Trigger& trigger : logic.triggers)
        trigger.text.clear();
    return logic;
}

Level withoutLooks(const Level& level)
{
    Level plain{withoutLooks(level.settings), {}, withoutLooks(level.logic)};
    plain.objects.reserve(level.objects.size());
    for (const Object& object : level.objects) {
        if (object.isDecoration())
            continue;
        plain.objects.push_back(withoutLooks(object));
        if (plain.logic.isEmpty())
            plain.objects.back().setGroup(GroupId::None);
    }
    return plain;
}

} // namespace bw
