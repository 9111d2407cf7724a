#include "gameview/decorations.h"

namespace bw {

Decorations::Decorations(const Board& board)
{
    const std::vector<Object>& objects = board.level()->objects;
    for (std::size_t i = 0; i < objects.size(); ++i) {
        const Object& object = objects[i];
        if (!object.isDecoration())
            continue;
        if (board.groups().moves(object)) {
            m_moving.push_back(static_cast<BodyId>(i));
            continue;
        }
        m_still.push_back(static_cast<BodyId>(i));
        m_stillBounds.push_back(object.bounds());
        if (board.groups().isSwitched(object)) {
            Switched& group = m_switched[object.group()];
            group = {group.bounds.united(object.bounds()),
                     board.groupStates().isInPlay(board.groups().of(object))};
        }
    }
    m_grid = SpatialGrid(GridLayout(m_stillBounds), m_stillBounds);
}

std::vector<BodyId> Decorations::stillNear(const Rect& area) const
{
    std::vector<BodyId> found;
    for (const SpatialGrid::Item item : m_grid.itemsNear(area)) {
        if (m_stillBounds[item].meets(area))
            found.push_back(m_still[item]);
    }
    return found;
}

std::vector<Rect> Decorations::takeChanges(const Board& board)
{
    std::vector<Rect> areas;
    for (auto& [id, group] : m_switched) {
        const bool isInPlay = board.groupStates().isInPlay(&board.groups().at(id));
        if (isInPlay != group.wasInPlay)
            areas.push_back(group.bounds);
        group.wasInPlay = isInPlay;
    }
    return areas;
}

MotionPreview Decorations::motionAt(const GameState& state, double lag)
{
    const double step = std::max(state.step - lag * stepsPerSecond, 0.0);
    return {state.board.groups(), [&states = state.board.groupStates(), step](const GroupNode* group) {
                return group ? states.secondsRun(*group, step) : step * stepSeconds;
            }};
}

} // namespace bw
