#pragma once

#include "bench/bench.h"

namespace bw::bench {

/// A scene in a physics library, set up at its fastest: restitution 1, no friction, no sleeping, one solver
/// iteration, balls that ignore each other, and their speed reset every 16 steps. Bricks die when they are
/// hit.
class Peer {
public:
    Peer() = default;
    virtual ~Peer() = default;
    Q_DISABLE_COPY_MOVE(Peer)

    /// The paddle exists only if it was asked for.
    virtual void step(double paddleX) = 0;
    virtual double firstBallX() const = 0;

    std::size_t bricksLeft = 0;
    long contacts = 0;
};

enum class WithPaddle { No, Yes };

std::unique_ptr<Peer> box2d(const Scene& scene, WithPaddle paddle);
/// With its tree of bounding boxes, or with its spatial hash; the faster counts.
std::unique_ptr<Peer> chipmunkTree(const Scene& scene, WithPaddle paddle);
std::unique_ptr<Peer> chipmunkHash(const Scene& scene, WithPaddle paddle);

/// Describes one body of a peer's world, with the objects that are its shapes.
struct PeerBody {
    std::vector<const Object*> objects;
    Vec2 position;
    std::optional<Track> track; ///< A crate has none.

    Convex outlineOf(const Object& object) const
    {
        return object.shape.piece(0, {object.position - position, object.pose().rotation});
    }
};

struct PeerScene {
    std::vector<const Object*> fixed;
    std::vector<PeerBody> moving; ///< A moving group is one body.
};

PeerScene splitIntoBodies(const Level& level);

/// The four sides of a closed field, as thick boxes.
inline std::array<Rect, 4> frameOf(Vec2 size)
{
    return {Rect{{-40, -40}, {0, size.y + 40}}, Rect{{size.x, -40}, {size.x + 40, size.y + 40}},
            Rect{{0, -40}, {size.x, 0}}, Rect{{0, size.y}, {size.x, size.y + 40}}};
}

/// As our paddle aims.
inline Vec2 aimedFrom(double offset, const LevelSettings& settings)
{
    return heading(std::clamp(2 * offset / settings.paddleWidth, -1.0, 1.0) * 60);
}

} // namespace bw::bench
