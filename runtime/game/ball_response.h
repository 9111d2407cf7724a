#pragma once

#include "level/object.h"

namespace bw {

/// Says what an object does to a ball that meets it. The game, the trace, the bots and the check all go by
/// this. Switch on it without a default, so that the compiler finds every place that a new response must be
/// handled.
enum class BallResponse : std::uint8_t {
    Bounces,   ///< The ball bounces, and the object stays as it is.
    Scatters,  ///< The ball leaves in a random direction.
    Damages,   ///< The ball bounces, and the object takes a hit.
    Pierces,   ///< The ball destroys the object, and flies on.
    Boosts,    ///< The ball bounces, and gains speed.
    Shoves,    ///< The ball bounces, and pushes the object if that is loose.
    OneWay,    ///< The ball passes along the object's direction, and bounces otherwise.
    Teleports, ///< The ball comes out of the object's partner.
    Kills,     ///< The ball is lost.
    Paces,     ///< The ball has another speed while it is inside.
    Collects,  ///< The ball takes the object, and flies on.
    Ignores,
};

enum class BallType : bool { Plain, Energy };

constexpr BallResponse responseOf(Kind kind, BrickType type, BallType ball)
{
    switch (kind) {
    case Kind::Brick:
        if (ball == BallType::Energy)
            return BallResponse::Pierces;
        if (type == BrickType::Chaotic)
            return BallResponse::Scatters;
        return info(type).breakable ? BallResponse::Damages : BallResponse::Bounces;
    case Kind::Wall:
        return BallResponse::Bounces;
    case Kind::Bumper:
        return BallResponse::Boosts;
    case Kind::Crate:
        return BallResponse::Shoves;
    case Kind::Gate:
        return BallResponse::OneWay;
    case Kind::Portal:
        return BallResponse::Teleports;
    case Kind::Hazard:
        return BallResponse::Kills;
    case Kind::Zone:
        return BallResponse::Paces;
    case Kind::Pickup:
        return BallResponse::Collects;
    case Kind::Marker:
    case Kind::Decoration:
        break;
    }
    return BallResponse::Ignores;
}

inline BallResponse responseOf(const Object& object, BallType ball = BallType::Plain)
{
    return responseOf(object.kind, object.type, ball);
}

} // namespace bw
