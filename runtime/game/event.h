#pragma once

#include "level/power_ups.h"
#include "physics/world.h"

namespace bw {

enum class EventType : std::uint8_t {
    Launched,
    Bounced, ///< Off something that does not mind.
    PaddleHit,
    BumperHit,
    CrateHit,
    BrickDamaged,
    BrickDestroyed,
    BrickExploded, ///< Follows its BrickDestroyed.
    BrickHealed,
    BrickGrown,
    BrickRevealed,
    PickupCollected,
    Teleported,
    DropReleased,
    DropCaught,
    ShotFired,
    BallNudged,
    BallReturned, ///< Stalled or crushed; it costs nothing.
    BallLost,
    LifeLost,
};

/// Something that happened in a step. Score, sound, particles and statistics read these.
struct Event {
    EventType type;
    Vec2 position;
    BodyId body = BodyId::Frame; ///< An object's place in the level; grown bricks come after those.
    Vec2 normal = {};            ///< Of a contact.
    PowerUp powerUp = PowerUp::None;
    int points = 0; ///< What it paid, filled in by the end of the step.
};

enum class Outcome : std::uint8_t { Playing, Cleared, OutOfLives, OutOfTime };

} // namespace bw
