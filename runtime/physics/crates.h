#pragma once

#include "physics/world.h"

namespace bw {

/// Slides a world's loose bodies, and frees them from what pushes into them. A crate at rest costs nothing,
/// and a sliding one is tested against other things only when it could have reached one.
class Crates {
public:
    static constexpr double topSpeed = 240; // px/s

    /// Crates stay inside `area`.
    Crates(const World& world, const Rect& area);

    /// A crate slides at most `stride` pixels in a substep, and a mover pushes it at most `longestShove`.
    void setLimits(double stride, double longestShove);

    bool isAnyActive() const { return !m_active.empty(); }
    /// Makes this substep of each sliding crate. `heedChanges` is called when one may have disturbed others.
    void slide(World& world, const std::function<void()>& heedChanges);
    /// Call this when something may be in a sliding crate's way sooner than it expects.
    void wake(PartId crate) { m_states[indexOf(crate)].nextTest = 0; }

    struct Shove {
        bool succeeded;
        bool changedAnything;
        Rect examined; ///< Nothing outside this made a difference.
    };
    /// Frees these crates from a driven part. If one is wedged, it leaves them all where they were.
    Shove shove(World& world, std::span<const PartId> crates);

    /// Call this when a ball with this velocity has hit a crate where its surface faces `normal`.
    void strike(World& world, BodyId crate, Vec2 ballVelocity, Vec2 normal);
    void moveTo(World& world, BodyId crate, Vec2 position);
    /// Moves a crate to the nearest place where it overlaps nothing. It stays if there is none.
    void free(World& world, BodyId crate);
    void stop(World& world, BodyId crate);

private:
    struct State {
        BodyId body = BodyId::Frame;
        bool isActive = false;
        bool isTouched = false;
        Substep nextTest = 0;        ///< It slides without any test before this substep.
        Substep lastDisturbed = -99; ///< Says when it last did anything but slide freely.
        Rect announced = {};         ///< The others were told that it stays in here.
        Vec2 lastNormal{0, -1};      ///< This is the normal of its latest contact.
    };
    struct Before {
        PartId crate;
        Vec2 position;
        Vec2 velocity = {};
    };

    void slide(World& world, PartId crate);
    bool settle(World& world, PartId crate);
    std::optional<Overlap> deepestObstruction(const World& world, PartId crate);
    void stopApproach(World& world, PartId crate, BodyId other, Vec2 normal, bool otherYields);
    void setVelocity(World& world, PartId crate, Vec2 velocity);
    void shift(World& world, PartId crate, Vec2 offset);
    void undoShifts(World& world, std::size_t keep);

    void touch(const World& world, PartId crate);
    bool reportDisturbances(World& world);
    void disturb(World& world, PartId crate);
    void makeSteady(World& world, PartId crate);
    void followPushed(World& world, PartId crate);
    void announce(World& world, PartId crate, const Rect& region, const std::optional<Speeds>& speeds);

    Rect m_area;
    double m_stride = infinity;
    double m_longestShove = infinity;
    std::vector<State> m_states;  ///< It is indexed by part.
    std::vector<PartId> m_active; ///< Lists the crates that slide or are not steady, in rising order.
    std::size_t m_nextActive = 0; ///< This one of them slides next.

    // These track one shove and all that it causes.
    std::vector<Before> m_touched;
    std::vector<Before> m_shifts;
    std::vector<PartId> m_unyielding; ///< Lists the crates that are pushing, or that were found to be wedged.
    Rect m_examined;
};

} // namespace bw
