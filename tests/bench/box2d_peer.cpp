#include "bench/peer.h"

#include <box2d/box2d.h>

namespace bw::bench {
namespace {

constexpr double pixelsPerMetre = 50;
constexpr int fixturesPerBody = 16; // Fewer bodies take less memory, and short lists keep removal quick.

b2Vec2 metres(Vec2 point)
{
    return {static_cast<float>(point.x / pixelsPerMetre), static_cast<float>(point.y / pixelsPerMetre)};
}

class Box2dPeer : public Peer, b2ContactListener {
public:
    Box2dPeer(const Scene& scene, WithPaddle paddle) : m_settings(scene.level->settings)
    {
        m_world.SetAllowSleeping(false);
        m_world.SetAutoClearForces(false);
        m_world.SetContactListener(this);
        b2Body* fixed = addBody(b2_staticBody, {});
        for (const Rect& side : frameOf(m_settings.size))
            addPiece(fixed, Convex::box(side), Other);
        const PeerScene bodies = splitIntoBodies(*scene.level);
        int count = 0;
        for (const Object* object : bodies.fixed) {
            if (++count % fixturesPerBody == 0)
                fixed = addBody(b2_staticBody, {});
            addObject(fixed, object->shape.piece(0, object->pose()), *object);
        }
        for (const PeerBody& moving : bodies.moving) {
            b2Body* body = addBody(moving.track ? b2_kinematicBody : b2_dynamicBody, moving.position);
            for (const Object* object : moving.objects)
                addObject(body, moving.outlineOf(*object), *object);
            if (moving.track)
                m_movers.emplace_back(body, *moving.track);
            else
                body->SetLinearDamping(3);
        }
        if (paddle == WithPaddle::Yes) {
            m_paddle = addBody(b2_kinematicBody, {m_settings.size.x / 2, m_settings.paddleY()});
            addPiece(m_paddle,
                     Convex::box(Rect::around({}, Vec2{m_settings.paddleWidth, paddleThickness} / 2)),
                     PaddleRole);
        }
        for (const BallStart& start : scene.balls) {
            m_balls.push_back(addBody(b2_dynamicBody, start.position));
            addPiece(m_balls.back(), Convex::disc({}, m_settings.ballRadius), BallRole);
            m_balls.back()->SetLinearVelocity(metres(heading(start.angle) * m_settings.ballSpeed));
        }
    }

    void step(double paddleX) override
    {
        if (m_paddle)
            m_paddle->SetTransform(metres({paddleX, m_settings.paddleY()}), 0);
        for (auto& [body, track] : m_movers) {
            if (m_steps % 16 == 0) {
                body->SetLinearVelocity(
                    (stepsPerSecond / 16.0F) *
                    (metres(track.at((m_steps + 16) * stepSeconds).position) - body->GetPosition()));
                body->SetAngularVelocity(static_cast<float>(track.spin()));
            }
        }
        m_world.Step(static_cast<float>(stepSeconds), 1, 1);
        for (b2Fixture* brick : m_dead)
            brick->GetBody()->DestroyFixture(brick);
        bricksLeft -= m_dead.size();
        m_dead.clear();
        if (std::exchange(m_paddleHit, false))
            m_balls[0]->SetLinearVelocity(
                metres(aimedFrom(firstBallX() - paddleX, m_settings) * m_settings.ballSpeed));
        if (++m_steps % 16 != 0)
            return;
        for (b2Body* ball : m_balls) {
            const b2Vec2 velocity = ball->GetLinearVelocity();
            ball->SetLinearVelocity(metres(normalized({velocity.x, velocity.y}) * m_settings.ballSpeed));
        }
    }

    double firstBallX() const override { return m_balls[0]->GetPosition().x * pixelsPerMetre; }

private:
    enum Role : std::uintptr_t { Other, Brick, BallRole, PaddleRole };

    b2Body* addBody(b2BodyType type, Vec2 position)
    {
        b2BodyDef def;
        def.type = type;
        def.position = metres(position);
        def.fixedRotation = type == b2_dynamicBody;
        return m_world.CreateBody(&def);
    }

    void addObject(b2Body* body, ConvexView piece, const Object& object)
    {
        addPiece(body, piece, object.isRequired() ? Brick : Other, object.isLoose() ? 0 : 1);
        bricksLeft += object.isRequired() ? 1 : 0;
    }

    static void addPiece(b2Body* body, ConvexView piece, Role role, float restitution = 1)
    {
        b2CircleShape circle;
        b2PolygonShape polygon;
        std::vector<b2Vec2> points;
        for (const Corner& corner : piece.corners)
            points.push_back(metres(corner.point));
        b2FixtureDef def;
        if (points.size() == 1) {
            circle.m_p = points[0];
            circle.m_radius = metres({piece.radius, 0}).x;
            def.shape = &circle;
        } else {
            polygon.Set(points.data(), static_cast<int>(points.size()));
            def.shape = &polygon;
        }
        def.density = 1;
        def.friction = 0;
        def.restitution = role == BallRole ? 1 : restitution;
        def.restitutionThreshold = 0;
        def.filter.groupIndex = role == BallRole ? -1 : 0;
        def.userData.pointer = role;
        body->CreateFixture(&def);
    }

    void BeginContact(b2Contact* contact) override
    {
        for (b2Fixture* fixture : {contact->GetFixtureA(), contact->GetFixtureB()}) {
            std::uintptr_t& role = fixture->GetUserData().pointer;
            contacts += role == BallRole ? 1 : 0;
            m_paddleHit = m_paddleHit || role == PaddleRole;
            if (role == Brick) {
                role = Other;
                m_dead.push_back(fixture);
            }
        }
    }

    LevelSettings m_settings;
    b2World m_world{{0, 0}};
    std::vector<b2Body*> m_balls;
    std::vector<std::pair<b2Body*, Track>> m_movers;
    std::vector<b2Fixture*> m_dead;
    b2Body* m_paddle = nullptr;
    bool m_paddleHit = false;
    int m_steps = 0;
};

} // namespace

std::unique_ptr<Peer> box2d(const Scene& scene, WithPaddle paddle)
{
    return std::make_unique<Box2dPeer>(scene, paddle);
}

} // namespace bw::bench
