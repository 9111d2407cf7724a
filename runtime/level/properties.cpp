#include "level/properties.h"

#include "level/property_rows.h"

namespace bw {
namespace {

using namespace rows;

template <auto Member>
Row<Object> detail(PropertyId id, std::string_view key)
{
    return Row<Object>(
               id, key, [](const Object& object) { return toValue((*object.details).*Member); },
               [](Object& object, const PropertyValue& value) {
                   auto& target = object.details.edit().*Member;
                   target = fromValue<std::remove_reference_t<decltype(target)>>(value);
               })
        .is(Presence::Detail);
}

template <Kind... Wanted>
bool isKind(const Object& object)
{
    return ((object.kind == Wanted) || ...);
}

bool hasImage(const Object& object)
{
    return static_cast<bool>(object.image());
}

template <ShapeType... Wanted>
bool isShape(const Object& object)
{
    return ((object.shape.type() == Wanted) || ...);
}

template <double Vec2::*Axis>
Row<Object> side(PropertyId id, std::string_view key)
{
    return Row<Object>(
               id, key, [](const Object& object) { return toValue(object.shape.size().*Axis); },
               [](Object& object, const PropertyValue& value) {
                   Vec2 size = object.shape.size();
                   size.*Axis = std::get<double>(value);
                   object.shape = Shape::box(size).converted(object.shape.type());
               })
        .range(limits::smallestSize, limits::coordinate)
        .is(Presence::Required)
        .when(isShape<ShapeType::Box, ShapeType::Capsule>);
}

constexpr Rect allowedPlaces = Rect::around({}, limits::coordinate);

bool arePointsAllowed(const Points& points)
{
    return points.size() <= limits::points && std::all_of(points.begin(), points.end(), [](Vec2 point) {
               return allowedPlaces.contains(point);
           });
}

} // namespace

template <>
const std::vector<PropertyInfo<Object>>& propertiesOf()
{
    using enum Presence;
    using O = Object;
    static const std::vector<PropertyInfo<Object>> properties = withMovement<Object>(
        {
            Row<O>(
                PropertyId::Kind, "kind", [](const O& o) { return toValue(o.kind); },
                [](O& o, const PropertyValue& value) { o.setKind(fromValue<Kind>(value)); })
                .rowOf(kinds)
                .is(Required),
            Row<O>(
                PropertyId::Shape, "shape", [](const O& o) { return toValue(o.shape.type()); },
                [](O& o, const PropertyValue& value) {
                    o.shape = o.shape.converted(fromValue<ShapeType>(value));
                })
                .oneOf<ShapeType>({{ShapeType::Box, "box"},
                                   {ShapeType::Circle, "circle"},
                                   {ShapeType::Capsule, "capsule"},
                                   {ShapeType::Polygon, "polygon"}})
                .is(Required),
            member<&O::position, &Vec2::x>(PropertyId::X, "x").coordinate().is(Required),
            member<&O::position, &Vec2::y>(PropertyId::Y, "y").coordinate().is(Required),
            side<&Vec2::x>(PropertyId::Width, "width"),
            side<&Vec2::y>(PropertyId::Height, "height"),
            Row<O>(
                PropertyId::Radius, "radius", [](const O& o) { return toValue(o.shape.cornerRadius()); },
                [](O& o, const PropertyValue& value) { o.shape = Shape::circle(std::get<double>(value)); })
                .range(limits::smallestSize / 2, limits::coordinate)
                .is(Required)
                .when(isShape<ShapeType::Circle>),
            Row<O>(
                PropertyId::Points, "points",
                [](const O& o) {
                    return toValue(o.shape.asPolygon() ? o.shape.asPolygon()->points() : Points{});
                },
                [](O& o, const PropertyValue& value) { o.shape = Shape::polygon(std::get<Points>(value)); })
                .coordinate()
                .is(Required)
                .when(isShape<ShapeType::Polygon>),
            member<&O::rotation>(PropertyId::Rotation, "rotation").range(-36'000, 36'000),
            member<&O::type>(PropertyId::Type, "type").rowOf(brickTypes).when(isKind<Kind::Brick>),
            derived<&O::ownColor, &O::defaultColor>(PropertyId::Color, "color"),
            member<&O::hits>(PropertyId::Hits, "hits").range(1, 99).when(isKind<Kind::Brick>),
            derived<&O::ownScore, &O::defaultScore>(PropertyId::Score, "score")
                .range(0, 1'000'000)
                .when(isKind<Kind::Brick, Kind::Bumper, Kind::Pickup>),
            member<&O::drop>(PropertyId::Drop, "drop").rowOf(powerUps).when([](const O& o) {
                return o.canHoldDrop();
            }),
            detail<&Details::direction>(PropertyId::Direction, "direction")
                .range(-360, 360)
                .when(isKind<Kind::Gate>),
            detail<&Details::link>(PropertyId::Link, "link").range(1, 1'000'000).when(isKind<Kind::Portal>),
            detail<&Details::factor>(PropertyId::Factor, "factor").range(0.1, 5).when(isKind<Kind::Zone>),
            detail<&Details::boost>(PropertyId::Boost, "boost").range(0, 2000).when(isKind<Kind::Bumper>),
            Row<O>(
                PropertyId::Image, "image", [](const O& o) { return toValue(o.image()); },
                [](O& o, const PropertyValue& value) { o.setImage(std::get<Asset>(value)); })
                .is(Detail),
            detail<&Details::imageFlipX>(PropertyId::ImageFlipX, "image_flip_x").when(hasImage),
            detail<&Details::imageFlipY>(PropertyId::ImageFlipY, "image_flip_y").when(hasImage),
        },
        {
            detail<&Details::group>(PropertyId::Group, "group").range(0, limits::groupId),
            detail<&Details::locked>(PropertyId::Locked, "locked"),
            detail<&Details::hidden>(PropertyId::Hidden, "hidden_in_editor"),
            detail<&Details::properties>(PropertyId::Properties, "properties"),
        });
    return properties;
}

template <>
const std::vector<PropertyInfo<LevelSettings>>& propertiesOf()
{
    using enum Presence;
    using R = LevelSettings;
    static const std::vector<PropertyInfo<LevelSettings>> properties{
        member<&R::name>(PropertyId::Name, "name").is(Usual),
        member<&R::author>(PropertyId::Author, "author"),
        member<&R::hint>(PropertyId::Hint, "hint"),
        member<&R::theme>(PropertyId::Theme, "theme")
            .oneOf<Theme>({{Theme::Midnight, "midnight"},
                           {Theme::Ocean, "ocean"},
                           {Theme::Forest, "forest"},
                           {Theme::Ember, "ember"},
                           {Theme::Dusk, "dusk"},
                           {Theme::Slate, "slate"}}),
        member<&R::background>(PropertyId::Background, "background"),
        member<&R::backgroundShade>(PropertyId::BackgroundShade, "background_shade").range(0, 90),
        member<&R::music>(PropertyId::Music, "music").sound(),
        member<&R::musicVolume>(PropertyId::MusicVolume, "music_volume").range(0, 100),
        member<&R::size, &Vec2::x>(PropertyId::FieldWidth, "width")
            .range(80, limits::coordinate)
            .is(Required),
        member<&R::size, &Vec2::y>(PropertyId::FieldHeight, "height")
            .range(80, limits::coordinate)
            .is(Required),
        member<&R::floor>(PropertyId::Floor, "floor")
            .oneOf<Floor>({{Floor::Open, "open"}, {Floor::Closed, "closed"}})
            .is(Usual),
        member<&R::lives>(PropertyId::Lives, "lives").range(1, limits::lives).is(Usual),
        member<&R::ballRadius>(PropertyId::BallRadius, "ball.radius").range(0.5, 1000).is(Usual),
        member<&R::ballSpeed>(PropertyId::BallSpeed, "ball.speed").range(10, limits::ballSpeed).is(Usual),
        member<&R::ballAngle>(PropertyId::BallAngle, "ball.angle").range(-85, 85).is(Usual),
        member<&R::speedRamp>(PropertyId::SpeedRamp, "ball.ramp").range(0, 1000),
        derived<&R::ownTopSpeed, &R::defaultTopSpeed>(PropertyId::TopSpeed, "ball.top_speed")
            .range(10, 2 * limits::ballSpeed),
        member<&R::slowPercent>(PropertyId::SlowPercent, "ball.slow_percent").range(10, 100),
        member<&R::ballImage>(PropertyId::BallImage, "ball.image"),
        member<&R::paddleWidth>(PropertyId::PaddleWidth, "paddle.width")
            .range(paddleThickness, limits::coordinate)
            .is(Usual),
        derived<&R::ownPaddleY, &R::defaultPaddleY>(PropertyId::PaddleY, "paddle.y")
            .range(0, limits::coordinate)
            .is(Usual),
        member<&R::paddleImage>(PropertyId::PaddleImage, "paddle.image"),
        member<&R::goal>(PropertyId::Goal, "goal.type")
            .oneOf<Goal>({{Goal::AllBricks, "all"}, {Goal::Share, "share"}, {Goal::Score, "score"}}),
        member<&R::goalPercent>(PropertyId::GoalPercent, "goal.percent").range(1, 100),
        member<&R::goalScore>(PropertyId::GoalScore, "goal.score").range(1, 1'000'000'000),
        member<&R::moveOnPercent>(PropertyId::MoveOnPercent, "goal.move_on_percent").range(1, 100),
        member<&R::timeLimit>(PropertyId::TimeLimit, "time_limit").range(0, 86'400),
        member<&R::par>(PropertyId::Par, "par").range(0, 86'400),
        member<&R::dropPercent>(PropertyId::DropPercent, "drops.percent").range(0, 100),
        member<&R::dropTable>(PropertyId::DropTable, "drops.table").range(1, 1000).rowOf(powerUps),
        derived<&R::ownDropSpeed, &R::defaultDropSpeed>(PropertyId::DropSpeed, "drops.speed")
            .range(10, limits::coordinate),
        member<&R::showDrops>(PropertyId::ShowDrops, "show_drops"),
        derived<&R::ownShotSpeed, &R::defaultShotSpeed>(PropertyId::ShotSpeed, "shot_speed")
            .range(10, limits::coordinate),
        member<&R::grid, &Vec2::x>(PropertyId::GridWidth, "grid.width").range(1, 10'000),
        member<&R::grid, &Vec2::y>(PropertyId::GridHeight, "grid.height").range(1, 10'000),
        member<&R::properties>(PropertyId::Properties, "properties"),
    };
    return properties;
}

template <>
const std::vector<PropertyInfo<PackHeader>>& propertiesOf()
{
    static const std::vector<PropertyInfo<PackHeader>> properties{
        member<&PackHeader::title>(PropertyId::Title, "title").is(Presence::Usual),
        member<&PackHeader::author>(PropertyId::Author, "author"),
        member<&PackHeader::description>(PropertyId::Description, "description"),
        member<&PackHeader::cover>(PropertyId::Cover, "cover"),
        member<&PackHeader::ending>(PropertyId::Ending, "ending"),
        member<&PackHeader::properties>(PropertyId::Properties, "properties"),
    };
    return properties;
}

std::optional<SettingsFault> findFault(const LevelSettings& settings)
{
    if (settings.paddleWidth > settings.size.x)
        return SettingsFault::PaddleTooWide;
    if (settings.paddleY() > settings.size.y || settings.paddleY() < paddleThickness)
        return SettingsFault::PaddleOutsideField;
    if (2 * settings.ballRadius >= std::min(settings.size.x, settings.paddleY() - paddleThickness / 2))
        return SettingsFault::BallTooLarge;
    return std::nullopt;
}

bool isGroupWithinLimits(const Group& group)
{
    return allowedPlaces.contains(Vec2{group.ownPivotX.value_or(0), group.ownPivotY.value_or(0)}) &&
           arePointsAllowed(group.path) && allowedPlaces.contains(group.pattern.position) &&
           arePointsAllowed(group.pattern.points);
}

bool isWithinLimits(const Object& object)
{
    if (!allowedPlaces.contains(object.position) ||
        (object.details.isSet() && !arePointsAllowed(object.details->path)))
        return false;
    if (const Polygon* polygon = object.shape.asPolygon())
        return arePointsAllowed(polygon->points());
    const Vec2 size = object.shape.size();
    const double largest = limits::coordinate * (object.shape.type() == ShapeType::Circle ? 2 : 1);
    return std::min(size.x, size.y) >= limits::smallestSize && std::max(size.x, size.y) <= largest;
}

} // namespace bw
