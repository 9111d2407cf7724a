#pragma once

#include "game/game_state.h"
#include "game/tracks.h"
#include "geometry/spatial_grid.h"

namespace bw {

/// Finds a game's decorations, which the physics knows nothing of.
class Decorations {
public:
    Decorations() = default;
    explicit Decorations(const Board& board);

    bool isEmpty() const { return m_still.empty() && m_moving.empty(); }
    /// These give them in the order in which they are drawn.
    const std::vector<BodyId>& moving() const { return m_moving; }
    [[nodiscard]] std::vector<BodyId> stillNear(const Rect& area) const;

    /// Returns the areas in which still ones have appeared or vanished since the last call.
    [[nodiscard]] std::vector<Rect> takeChanges(const Board& board);

    /// Works out where the moving ones are, `lag` seconds before the last step.
    [[nodiscard]] static MotionPreview motionAt(const GameState& state, double lag);

private:
    struct Switched {
        Rect bounds;
        bool wasInPlay;
    };

    std::vector<BodyId> m_still;
    std::vector<Rect> m_stillBounds;
    SpatialGrid m_grid;
    std::vector<BodyId> m_moving;
    std::map<GroupId, Switched> m_switched;
};

} // namespace bw
