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

} // namespace bw
