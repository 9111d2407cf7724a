#include "level/level.h"

namespace bw {

Census census(const Level& level)
{
    Census result;
    for (const Object& object : level.objects) {
        result.solids += object.isSolid() ? 1 : 0;
        result.required += object.isRequired() ? 1 : 0;
        result.drops += object.drop != PowerUp::None ? 1 : 0;
    }
    return result;
}

Rules withoutLooks(Rules rules)
{
    const Rules plain;
    rules.name = plain.name;
    rules.author = plain.author;
    rules.hint = plain.hint;
    rules.theme = plain.theme;
    rules.showDrops = plain.showDrops;
    rules.grid = plain.grid;
    rules.properties = plain.properties;
    return rules;
}

Object withoutLooks(Object object)
{
    object.ownColor.reset();
    if (object.details.isSet()) {
        const Details plain;
        Details& own = object.details.edit();
        own.group = plain.group;
        own.locked = plain.locked;
        own.hidden = plain.hidden;
        own.properties = plain.properties;
    }
    return object;
}

} // namespace bw
