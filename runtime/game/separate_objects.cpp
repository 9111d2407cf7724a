#include "game/separate_objects.h"

#include "game/board.h"

namespace bw {

namespace {

/// Separates the solids with these places in the level from each other.
void separateAmong(const Level& level, const std::vector<std::size_t>& indices,
                   const std::function<bool(std::size_t)>& isChosen, Separation& result, TaskControl& control)
{
    std::vector<Separable> solids;
    solids.reserve(indices.size());
    for (const std::size_t i : indices) {
        const Object& object = level.objects[i];
        solids.push_back(
            {object.figure(), object.kind != Kind::Wall && !object.details->locked && isChosen(i)});
    }
    // Objects stay clear of the paddle, unless something was put that low or there is no other room.
    const Rect above = areaAbovePaddle(level.settings);
    const bool anyLow = std::ranges::any_of(solids, [&](const Separable& thing) {
        return thing.movable && thing.figure.bounds().max.y > above.max.y;
    });
    Separation found =
        separate(solids, anyLow ? level.settings.field() : above, SeparationBudget::ByPieces, control);
    if (!anyLow && !found.stuck.empty())
        found = separate(solids, level.settings.field(), SeparationBudget::ByPieces, control);
    for (std::size_t i = 0; i < indices.size(); ++i)
        result.moves[indices[i]] += found.moves[i];
    for (const std::size_t i : found.stuck)
        result.stuck.push_back(indices[i]);
}

} // namespace

Separation separateObjects(const Level& level, const std::function<bool(std::size_t)>& isChosen,
                           TaskControl& control)
{
    // Waves are meant for different times, so each is separated only from itself and from what lasts.
    const GroupTree groups(level.logic);
    std::map<GroupId, std::vector<std::size_t>> waves;
    std::vector<std::size_t> lasting;
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        const Object& object = level.objects[i];
        if (object.isSolid())
            waves[groups.waveOf(object)].push_back(i);
        if (object.isSolid() && groups.isLasting(object))
            lasting.push_back(i);
    }
    Separation result{std::vector<Vec2>(level.objects.size()), {}};
    for (auto& [wave, indices] : waves) {
        if (wave != GroupId::None)
            indices.insert(indices.end(), lasting.begin(), lasting.end());
        const auto mayMove = [&, own = wave](std::size_t i) {
            return groups.waveOf(level.objects[i]) == own && isChosen(i);
        };
        separateAmong(level, indices, mayMove, result, control);
    }
    return result;
}

} // namespace bw
