#pragma once

#include "level/power_ups.h"
#include "physics/world.h"

namespace bw {

enum class EventType : std::uint8_t {
    Launched,
    Bounced, ///< The ball bounced off something that the hit does not affect.
    PaddleHit,
    BumperHit,
    CrateHit,
    BrickDamaged,
    BrickDestroyed,
    BrickExploded, ///< It follows its BrickDestroyed.
    BrickHealed,
    BrickGrown,
    BrickRevealed,
    PickupCollected,
    Teleported,
    DropReleased,
    DropCaught,
    ShotFired,
    BallNudged,
    BallReturned, ///< The ball was stalled or crushed. This costs nothing.
    BallLost,
    LifeLost,
    TriggerFired, ///< A trigger's cause has come about. Its action follows after its delay.
    TriggerActed,
    Appeared, ///< A body came into play with its group.
    Vanished,
};

/// Describes something that happened in a step. Score, sound, particles and statistics read these.
struct Event {
    EventType type;
    Vec2 position;
    BodyId body = BodyId::Frame; ///< This is an object's place in the level; grown bricks come after those.
    Vec2 normal = {};            ///< This is the normal of a contact.
    PowerUp powerUp = PowerUp::None;
    std::uint16_t trigger = 0; ///< This is the place in the level of the trigger that fired or acted.
    int points = 0;            ///< Says what the event paid. It is filled in by the end of the step.
};

enum class Outcome : std::uint8_t { Playing, Cleared, OutOfLives, OutOfTime };

} // namespace bw
