#pragma once

#include "geometry/shape.h"
#include "physics/track.h"

#include <cstdint>
#include <optional>

namespace bw {

/// Bodies count from 0 in the order in which they are added. The named ones are in every world.
enum class BodyId : std::uint32_t {
    Frame = 0xfffffff0, ///< This is the sides, the top and a closed floor.
    Pit,                ///< This is where a ball has wholly left through an open floor.
    Paddle,
};

constexpr std::size_t indexOf(BodyId body)
{
    return static_cast<std::size_t>(body);
}
constexpr bool isAdded(BodyId body)
{
    return body < BodyId::Frame;
}

/// A carrier moves driven bodies, and other carriers, as one. Carriers count from 0.
enum class CarrierId : std::uint32_t {};

enum class Surface : std::uint8_t {
    Solid,
    Gate,   ///< It is solid to a ball that goes against its direction.
    Sensor, ///< Reports a ball and lets it through.
    None,   ///< Only queries find it.
};

constexpr bool stopsCrates(Surface surface)
{
    return surface == Surface::Solid || surface == Surface::Gate;
}

enum class Mobility : std::uint8_t { Fixed, Driven, Loose };

struct BodyDef {
    Figure figure;
    Surface surface = Surface::Solid;
    Mobility mobility = Mobility::Fixed;
    Vec2 passDirection = {}; ///< This is the way through a gate, before the pose's rotation.

    // A driven body has a track, a carrier or both. On a carrier, the track runs on the carrier's clock, and
    // says where the body would be if the carrier stood at its start.
    std::optional<Track> track = {};
    std::optional<CarrierId> carrier = {};
    double topSpeed = 0; ///< No point of a driven body is faster, in px/s.
    /// A placeholder only takes up a number. It is fixed, has no pieces, and never exists.
    bool isPlaceholder = false;
};

/// Says where a body that is not fixed is, and how it moves.
struct Placement {
    Pose pose;
    Vec2 velocity = {}; ///< px/s
    double spin = 0;    ///< Radians a second.

    Vec2 velocityAt(Vec2 point) const { return velocity + perpendicular(point - pose.position) * spin; }
};

/// Says how deep something is in a body.
struct Overlap {
    BodyId body;
    Gap gap;
};

} // namespace bw
