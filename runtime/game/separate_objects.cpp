#include "game/separate_objects.h"

#include "game/board.h"

namespace bw {

Separation separateObjects(const Level& level, const std::function<bool(std::size_t)>& isChosen,
                           TaskControl& control)
{
    std::vector<Separable> solids;
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        const Object& object = level.objects[i];
        if (!object.isSolid())
            continue;
        solids.push_back(
            {object.figure(), object.kind != Kind::Wall && !object.details->locked && isChosen(i)});
        indices.push_back(i);
    }
    // Objects stay clear of the paddle, unless something was put that low or there is no other room.
    const Rect above = areaAbovePaddle(level.settings);
    const bool anyLow = std::ranges::any_of(solids, [&](const Separable& thing) {
        return thing.movable && thing.figure.bounds().max.y > above.max.y;
    });
    Separation found = separate(solids, anyLow ? level.settings.field() : above, control);
    if (!anyLow && !found.stuck.empty())
        found = separate(solids, level.settings.field(), control);
    Separation result{std::vector<Vec2>(level.objects.size()), {}};
    for (std::size_t i = 0; i < indices.size(); ++i)
        result.moves[indices[i]] = found.moves[i];
    for (const std::size_t i : found.stuck)
        result.stuck.push_back(indices[i]);
    return result;
}

} // namespace bw
