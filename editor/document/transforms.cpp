#include "document/transforms.h"

#include "geometry/tolerances.h"
#include "level/properties.h"

namespace bw {
namespace {

bool coincide(const Object& a, const Object& b)
{
    constexpr double slack = tolerance::invisible;
    const auto corners = [](const Object& object) {
        std::vector<Vec2> points;
        const Convex piece = object.shape.piece(0, {});
        for (const Corner& corner : piece.view().corners)
            points.push_back(corner.point);
        if (const Polygon* polygon = object.shape.asPolygon())
            points = polygon->points();
        for (Vec2& point : points)
            point = object.pose().toWorld(point);
        return points;
    };
    if (length(a.bounds().centre() - b.bounds().centre()) > slack)
        return false;
    const std::vector<Vec2> own = corners(a);
    const std::vector<Vec2> other = corners(b);
    return std::all_of(own.begin(), own.end(), [&](Vec2 point) {
        return std::any_of(other.begin(), other.end(),
                           [&](Vec2 match) { return length(match - point) < slack; });
    });
}

void flipAs(Object& object, const Pattern& frame)
{
    if (frame.flipX)
        flip(object, Axis::Horizontal, {});
    if (frame.flipY)
        flip(object, Axis::Vertical, {});
}

Vec2 flippedAs(Vec2 point, const Pattern& frame)
{
    return scaled(point, {frame.flipX ? -1.0 : 1.0, frame.flipY ? -1.0 : 1.0});
}

void stretch(Pattern& pattern, Vec2 factors)
{
    if (pattern.isInstance()) {
        pattern = {};
        return;
    }
    const double mean = std::sqrt(factors.x * factors.y);
    for (Vec2& point : pattern.points)
        point = tidy(scaled(point, factors));
    if (pattern.type == PatternType::Array || pattern.type == PatternType::Text)
        pattern.step = tidy(scaled(pattern.step, factors));
    if (pattern.isCurve() || pattern.type == PatternType::Wedges)
        pattern.thickness = tidy(pattern.thickness * mean);
    if (pattern.type == PatternType::Run)
        pattern.brickLength = tidy(pattern.brickLength * mean);
    if (pattern.isRound())
        pattern.radius = tidy(pattern.radius * mean);
    pattern = withinLimits(std::move(pattern));
}

/// A gate that spins shows all that a transform does: any flip reverses its spin, and only a vertical one its
/// direction.
void transformPattern(Pattern& pattern, const Transform& transform)
{
    constexpr Vec2 size{1000, 1000};
    Object standIn{Shape::box(size), pattern.position, pattern.rotation, Kind::Gate};
    standIn.details.edit().spin = 1;
    transform(standIn);
    const bool isFlippedVertically = std::abs(standIn.details->direction) > 90;
    pattern.flipY = pattern.flipY != isFlippedVertically;
    pattern.flipX = pattern.flipX != ((standIn.details->spin < 0) != isFlippedVertically);
    pattern.position = standIn.position;
    pattern.rotation = standIn.rotation;
    if (standIn.shape.size() != size)
        stretch(pattern, standIn.shape.size() / size.x);
}

} // namespace

double tidy(double value)
{
    // Adding and taking away 2^52 × 1.5 rounds to a whole number, without a call into the C library.
    constexpr double rounder = 0x1.8p52;
    return (value * 1e6 + rounder - rounder) / 1e6;
}

Vec2 tidy(Vec2 point)
{
    return {tidy(point.x), tidy(point.y)};
}

void flip(Object& object, Axis axis, Vec2 centre)
{
    const Vec2 signs = axis == Axis::Horizontal ? Vec2{-1, 1} : Vec2{1, -1};
    object.position = tidy(centre + scaled(object.position - centre, signs));
    object.rotation = wrappedDegrees(-object.rotation);
    object.shape = object.shape.stretched(signs);
    if (object.image()) {
        Details& own = object.details.edit();
        bool& isFlipped = axis == Axis::Horizontal ? own.imageFlipX : own.imageFlipY;
        isFlipped = !isFlipped;
    }
    if (object.kind != Kind::Gate && !object.isMover())
        return;
    Details& details = object.details.edit();
    if (object.kind == Kind::Gate)
        details.direction = wrappedDegrees((axis == Axis::Horizontal ? 0 : 180) - details.direction);
    details.spin = 0 - details.spin;
    for (Vec2& offset : details.path)
        offset = tidy(scaled(offset, signs));
}

void turn(Object& object, double degrees, Vec2 centre)
{
    const Rotation rotation = Rotation::degrees(degrees);
    object.position = tidy(centre + rotation(object.position - centre));
    object.rotation = tidy(wrappedDegrees(object.rotation + degrees));
    if (object.details->path.empty())
        return;
    for (Vec2& offset : object.details.edit().path)
        offset = tidy(rotation(offset));
}

void stretch(Object& object, const Pose& frame, Vec2 factors)
{
    object.position = tidy(frame.toWorld(scaled(frame.toLocal(object.position), factors)));
    const auto along = [&](Vec2 axis) {
        return std::round(length(scaled(frame.rotation.inverse()(object.pose().rotation(axis)), factors)) *
                          1e12) /
               1e12;
    };
    object.shape = object.shape.stretched({along({1, 0}), along({0, 1})});
    if (!object.shape.asPolygon())
        object.shape = Shape::box(tidy(object.shape.size())).converted(object.shape.type());
}

void stretchPath(Object& object, const Pose& frame, Vec2 factors)
{
    if (object.details->path.empty())
        return;
    for (Vec2& offset : object.details.edit().path)
        offset = tidy(frame.rotation(scaled(frame.rotation.inverse()(offset), factors)));
}

void transformGroup(Group& group, const Transform& transform)
{
    assert(group.ownPivotX.has_value() == group.ownPivotY.has_value());
    if (group.pattern.type != PatternType::None)
        transformPattern(group.pattern, transform);
    Object standIn;
    standIn.position = {group.ownPivotX.value_or(0), group.ownPivotY.value_or(0)};
    static_cast<Movement&>(standIn.details.edit()) = group;
    transform(standIn);
    static_cast<Movement&>(group) = *standIn.details;
    if (group.ownPivotX) {
        group.ownPivotX = standIn.position.x;
        group.ownPivotY = standIn.position.y;
    }
}

Group transformable(const GroupNode& group)
{
    Group entry = static_cast<const Group&>(group);
    if (entry.ownPivotX || entry.ownPivotY) {
        entry.ownPivotX = group.pivot.x;
        entry.ownPivotY = group.pivot.y;
    }
    return entry;
}

void toLevel(Object& object, const Pattern& frame)
{
    flipAs(object, frame);
    if (frame.rotation != 0)
        turn(object, frame.rotation, {});
    object.position = tidy(object.position + frame.position);
}

void toPattern(Object& object, const Pattern& frame)
{
    object.position = tidy(object.position - frame.position);
    if (frame.rotation != 0)
        turn(object, -frame.rotation, {});
    flipAs(object, frame);
}

Vec2 toLevel(Vec2 point, const Pattern& frame)
{
    return tidy(frame.position + Rotation::degrees(frame.rotation)(flippedAs(point, frame)));
}

Vec2 toPattern(Vec2 point, const Pattern& frame)
{
    return tidy(flippedAs(Rotation::degrees(-frame.rotation)(point - frame.position), frame));
}

Vec2 Symmetry::centreOf(const LevelSettings& settings)
{
    const double halfCell = settings.grid.y / 2;
    return {settings.size.x / 2, std::round(settings.paddleY() * 0.42 / halfCell) * halfCell};
}

std::vector<Transform> Symmetry::transforms(const LevelSettings& settings) const
{
    using enum SymmetryMode;
    const Vec2 centre = centreOf(settings);
    std::vector<Transform> all;
    if (mode == LeftRight || mode == Both)
        all.emplace_back([centre](Object& image) { flip(image, Axis::Horizontal, centre); });
    if (mode == UpDown || mode == Both)
        all.emplace_back([centre](Object& image) { flip(image, Axis::Vertical, centre); });
    if (mode == Both)
        all.emplace_back([centre](Object& image) {
            flip(image, Axis::Horizontal, centre);
            flip(image, Axis::Vertical, centre);
        });
    for (int way = 1; mode == Radial && way < ways; ++way)
        all.emplace_back(
            [centre, degrees = 360.0 * way / ways](Object& image) { turn(image, degrees, centre); });
    return all;
}

std::vector<Object> Symmetry::images(const Object& object, const LevelSettings& settings) const
{
    std::vector<Object> result{object};
    for (const Transform& transform : transforms(settings)) {
        Object image = object;
        transform(image);
        if (std::none_of(result.begin(), result.end(),
                         [&](const Object& other) { return coincide(image, other); }))
            result.push_back(std::move(image));
    }
    return result;
}

std::vector<Vec2> Symmetry::images(Vec2 point, const LevelSettings& settings) const
{
    Object dot;
    dot.shape = Shape::circle(1);
    dot.position = point;
    std::vector<Vec2> points;
    for (const Object& image : images(dot, settings))
        points.push_back(image.position);
    return points;
}

} // namespace bw
