#include "bench/peer.h"

#include <chipmunk/chipmunk.h>

namespace bw::bench {
namespace {

cpVect vect(Vec2 point)
{
    return {point.x, point.y};
}

class ChipmunkPeer : public Peer {
public:
    ChipmunkPeer(const Scene& scene, WithPaddle paddle, bool hashed)
        : m_settings(scene.level->settings), m_space(cpSpaceNew())
    {
        const std::vector<Object>& objects = scene.level->objects;
        cpSpaceSetIterations(m_space, 1);
        if (hashed)
            cpSpaceUseSpatialHash(m_space, 40, static_cast<int>(2 * objects.size() + 100));
        cpCollisionHandler* handler = cpSpaceAddWildcardHandler(m_space, BallRole);
        handler->userData = this;
        handler->beginFunc = begin;
        cpBody* fixed = cpSpaceGetStaticBody(m_space);
        for (const Rect& side : frameOf(m_settings.size))
            addPiece(fixed, Convex::box(side), Other);
        // In a scattered order: rows that are added one after another make its tree a list.
        const PeerScene bodies = splitIntoBodies(*scene.level);
        const auto scattered = [](const auto& all, std::size_t i) -> auto&
        {
            return all[i * 1'000'003 % all.size()];
        };
        for (std::size_t i = 0; i < bodies.fixed.size(); ++i) {
            const Object& object = *scattered(bodies.fixed, i);
            addObject(fixed, object.shape.piece(0, object.pose()), object);
        }
        for (std::size_t i = 0; i < bodies.moving.size(); ++i) {
            const PeerBody& moving = scattered(bodies.moving, i);
            cpBody* body =
                addBody(moving.track ? cpBodyNewKinematic() : cpBodyNew(8, INFINITY), moving.position);
            for (std::size_t each = 0; each < moving.objects.size(); ++each) {
                const Object& object = *scattered(moving.objects, each);
                addObject(body, moving.outlineOf(object), object);
            }
            if (moving.track)
                m_movers.emplace_back(body, *moving.track);
            else
                m_crates.push_back(body);
        }
        if (paddle == WithPaddle::Yes) {
            m_paddle = addBody(cpBodyNewKinematic(), {m_settings.size.x / 2, m_settings.paddleY()});
            addPiece(m_paddle,
                     Convex::box(Rect::around({}, Vec2{m_settings.paddleWidth, paddleThickness} / 2)),
                     PaddleRole);
        }
        for (const BallStart& start : scene.balls) {
            m_balls.push_back(addBody(cpBodyNew(1, INFINITY), start.position));
            addPiece(m_balls.back(), Convex::disc({}, m_settings.ballRadius), BallRole);
            cpBodySetVelocity(m_balls.back(), vect(heading(start.angle) * m_settings.ballSpeed));
        }
    }

    ~ChipmunkPeer() override
    {
        cpSpaceFree(m_space);
        std::for_each(m_shapes.begin(), m_shapes.end(), cpShapeFree);
        std::for_each(m_bodies.begin(), m_bodies.end(), cpBodyFree);
    }

    void step(double paddleX) override
    {
        if (m_paddle)
            cpBodySetPosition(m_paddle, {paddleX, m_settings.paddleY()});
        cpSpaceStep(m_space, stepSeconds);
        for (cpShape* brick : m_dead)
            cpSpaceRemoveShape(m_space, brick);
        bricksLeft -= m_dead.size();
        m_dead.clear();
        if (std::exchange(m_paddleHit, false))
            cpBodySetVelocity(m_balls[0],
                              vect(aimedFrom(firstBallX() - paddleX, m_settings) * m_settings.ballSpeed));
        if (m_steps++ % 16 != 0)
            return;
        for (cpBody* ball : m_balls)
            cpBodySetVelocity(ball, cpvmult(cpvnormalize(cpBodyGetVelocity(ball)), m_settings.ballSpeed));
        for (cpBody* crate : m_crates)
            cpBodySetVelocity(crate, cpvmult(cpBodyGetVelocity(crate), 0.67));
        for (auto& [body, track] : m_movers) {
            cpBodySetVelocity(body, cpvmult(cpvsub(vect(track.at((m_steps + 16) * stepSeconds).position),
                                                   cpBodyGetPosition(body)),
                                            stepsPerSecond / 16.0));
            cpBodySetAngularVelocity(body, track.spin());
        }
    }

    double firstBallX() const override { return cpBodyGetPosition(m_balls[0]).x; }

private:
    enum Role : cpCollisionType { Other, Brick, BallRole, PaddleRole };

    cpBody* addBody(cpBody* body, Vec2 position)
    {
        cpBodySetPosition(body, vect(position));
        return m_bodies.emplace_back(cpSpaceAddBody(m_space, body));
    }

    void addObject(cpBody* body, ConvexView piece, const Object& object)
    {
        addPiece(body, piece, object.isRequired() ? Brick : Other);
        bricksLeft += object.isRequired() ? 1 : 0;
    }

    void addPiece(cpBody* body, ConvexView piece, Role role)
    {
        std::vector<cpVect> points;
        for (const Corner& corner : piece.corners)
            points.push_back(vect(corner.point));
        // A static body's list of shapes is linked both ways, so one body serves all at no cost.
        cpShape* shape = points.size() == 1
                             ? cpCircleShapeNew(body, piece.radius, points[0])
                             : cpPolyShapeNewRaw(body, static_cast<int>(points.size()), points.data(), 0);
        cpShapeSetElasticity(shape, 1);
        cpShapeSetCollisionType(shape, role);
        if (role == BallRole)
            cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        m_shapes.push_back(cpSpaceAddShape(m_space, shape));
    }

    static cpBool begin(cpArbiter* arbiter, cpSpace* /*space*/, void* data)
    {
        auto& self = *static_cast<ChipmunkPeer*>(data);
        cpShape* ball = nullptr;
        cpShape* other = nullptr;
        cpArbiterGetShapes(arbiter, &ball, &other);
        ++self.contacts;
        self.m_paddleHit = self.m_paddleHit || cpShapeGetCollisionType(other) == PaddleRole;
        if (cpShapeGetCollisionType(other) == Brick) {
            cpShapeSetCollisionType(other, Other);
            self.m_dead.push_back(other);
        }
        return cpTrue;
    }

    LevelSettings m_settings;
    cpSpace* m_space;
    std::vector<cpShape*> m_shapes;
    std::vector<cpBody*> m_bodies;
    std::vector<cpBody*> m_balls;
    std::vector<cpBody*> m_crates;
    std::vector<std::pair<cpBody*, Track>> m_movers;
    std::vector<cpShape*> m_dead;
    cpBody* m_paddle = nullptr;
    bool m_paddleHit = false;
    int m_steps = 0;
};

} // namespace

std::unique_ptr<Peer> chipmunkTree(const Scene& scene, WithPaddle paddle)
{
    return std::make_unique<ChipmunkPeer>(scene, paddle, false);
}

std::unique_ptr<Peer> chipmunkHash(const Scene& scene, WithPaddle paddle)
{
    return std::make_unique<ChipmunkPeer>(scene, paddle, true);
}

} // namespace bw::bench
