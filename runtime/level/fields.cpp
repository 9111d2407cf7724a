#include "level/fields.h"

#include "level/limits.h"

namespace bw {
namespace {

template <class T>
FieldValue toValue(const T& value)
{
    if constexpr (std::is_enum_v<T>)
        return static_cast<Choice>(value);
    else if constexpr (std::is_same_v<T, std::uint8_t>)
        return int{value};
    else
        return value;
}

template <class T>
T fromValue(const FieldValue& value)
{
    if constexpr (std::is_enum_v<T>)
        return static_cast<T>(std::get<Choice>(value));
    else if constexpr (std::is_same_v<T, std::uint8_t>)
        return static_cast<T>(std::get<int>(value));
    else
        return std::get<T>(value);
}

/// Builds a table row piece by piece.
template <class Owner>
struct Row : Field<Owner> {
    Row(FieldId fieldId, std::string_view path, FieldValue (*getter)(const Owner&),
        void (*setter)(Owner&, const FieldValue&))
        : Field<Owner>{fieldId, {}, path, FieldType::Number, Presence::Optional, getter, setter}
    {
        this->type = static_cast<FieldType>(getter(Owner{}).index());
        if (const auto dot = path.find('.'); dot != std::string_view::npos) {
            this->group = path.substr(0, dot);
            this->key = path.substr(dot + 1);
        }
    }
    Row& range(double low, double high)
    {
        this->min = low;
        this->max = high;
        return *this;
    }
    Row& coordinate() { return range(-limits::coordinate, limits::coordinate); }
    Row& is(Presence how)
    {
        this->presence = how;
        return *this;
    }
    Row& when(bool (*condition)(const Owner&))
    {
        this->applies = condition;
        return *this;
    }
    Row& oneOf(std::initializer_list<std::string_view> keys)
    {
        this->choices = keys;
        return *this;
    }
    template <class Table>
    Row& rowOf(const Table& table)
    {
        for (const auto& entry : table)
            this->choices.push_back(entry.key);
        return *this;
    }
};

template <class Owner, class T>
Owner ownerOf(T Owner::*);

/// A data member, or a member of one.
template <auto Outer, auto... Inner>
auto member(FieldId id, std::string_view path)
{
    using Owner = decltype(ownerOf(Outer));
    return Row<Owner>(
        id, path, [](const Owner& owner) { return toValue(((owner.*Outer).*....*Inner)); },
        [](Owner& owner, const FieldValue& value) {
            auto& target = ((owner.*Outer).*....*Inner);
            target = fromValue<std::remove_reference_t<decltype(target)>>(value);
        });
}

/// An optional member that follows a derived default while it is unset.
template <auto Own, auto Default>
auto derived(FieldId id, std::string_view path)
{
    using Owner = decltype(ownerOf(Own));
    Row<Owner> row(
        id, path, [](const Owner& owner) { return toValue((owner.*Own).value_or((owner.*Default)())); },
        [](Owner& owner, const FieldValue& value) {
            const auto wanted = fromValue<decltype((owner.*Default)())>(value);
            owner.*Own = wanted == (owner.*Default)() ? std::nullopt : std::optional(wanted);
        });
    row.derivedDefault = [](const Owner& owner) { return toValue((owner.*Default)()); };
    return row;
}

template <auto Member>
Row<Object> detail(FieldId id, std::string_view key)
{
    return Row<Object>(
               id, key, [](const Object& object) { return toValue((*object.details).*Member); },
               [](Object& object, const FieldValue& value) {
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

template <ShapeType... Wanted>
bool isShape(const Object& object)
{
    return ((object.shape.type() == Wanted) || ...);
}

template <double Vec2::*Axis>
Row<Object> side(FieldId id, std::string_view key)
{
    return Row<Object>(
               id, key, [](const Object& object) { return toValue(object.shape.size().*Axis); },
               [](Object& object, const FieldValue& value) {
                   Vec2 size = object.shape.size();
                   size.*Axis = std::get<double>(value);
                   object.shape = Shape::box(size).converted(object.shape.type());
               })
        .range(limits::smallestSize, limits::coordinate)
        .is(Presence::Required)
        .when(isShape<ShapeType::Box, ShapeType::Capsule>);
}

} // namespace

template <>
const std::vector<Field<Object>>& fieldsOf()
{
    using enum Presence;
    using O = Object;
    static const std::vector<Field<Object>> fields{
        Row<O>(
            FieldId::Kind, "kind", [](const O& o) { return toValue(o.kind); },
            [](O& o, const FieldValue& value) { o.setKind(fromValue<Kind>(value)); })
            .rowOf(kinds)
            .is(Required),
        Row<O>(
            FieldId::Shape, "shape", [](const O& o) { return toValue(o.shape.type()); },
            [](O& o, const FieldValue& value) { o.shape = o.shape.converted(fromValue<ShapeType>(value)); })
            .oneOf({"box", "circle", "capsule", "polygon"})
            .is(Required),
        member<&O::position, &Vec2::x>(FieldId::X, "x").coordinate().is(Required),
        member<&O::position, &Vec2::y>(FieldId::Y, "y").coordinate().is(Required),
        side<&Vec2::x>(FieldId::Width, "width"),
        side<&Vec2::y>(FieldId::Height, "height"),
        Row<O>(
            FieldId::Radius, "radius", [](const O& o) { return toValue(o.shape.cornerRadius()); },
            [](O& o, const FieldValue& value) { o.shape = Shape::circle(std::get<double>(value)); })
            .range(limits::smallestSize / 2, limits::coordinate)
            .is(Required)
            .when(isShape<ShapeType::Circle>),
        Row<O>(
            FieldId::Points, "points",
            [](const O& o) {
                return toValue(o.shape.asPolygon() ? o.shape.asPolygon()->points() : Points{});
            },
            [](O& o, const FieldValue& value) { o.shape = Shape::polygon(std::get<Points>(value)); })
            .coordinate()
            .is(Required)
            .when(isShape<ShapeType::Polygon>),
        member<&O::rotation>(FieldId::Rotation, "rotation").range(-36'000, 36'000),
        member<&O::type>(FieldId::Type, "type").rowOf(brickTypes).when(isKind<Kind::Brick>),
        derived<&O::ownColor, &O::defaultColor>(FieldId::Color, "color"),
        member<&O::hits>(FieldId::Hits, "hits").range(1, 99).when(isKind<Kind::Brick>),
        derived<&O::ownScore, &O::defaultScore>(FieldId::Score, "score")
            .range(0, 1'000'000)
            .when(isKind<Kind::Brick, Kind::Bumper, Kind::Pickup>),
        member<&O::drop>(FieldId::Drop, "drop").rowOf(powerUps).when([](const O& o) {
            return o.canHoldDrop();
        }),
        detail<&Details::direction>(FieldId::Direction, "direction")
            .range(-360, 360)
            .when(isKind<Kind::Gate>),
        detail<&Details::link>(FieldId::Link, "link").range(1, 1'000'000).when(isKind<Kind::Portal>),
        detail<&Details::factor>(FieldId::Factor, "factor").range(0.1, 5).when(isKind<Kind::Zone>),
        detail<&Details::boost>(FieldId::Boost, "boost").range(0, 2000).when(isKind<Kind::Bumper>),
        detail<&Details::spin>(FieldId::Spin, "spin").range(-1440, 1440),
        detail<&Details::path>(FieldId::Path, "path").coordinate(),
        detail<&Details::pathSpeed>(FieldId::PathSpeed, "path_speed").range(1, 4000),
        detail<&Details::pathMode>(FieldId::PathMode, "path_mode").oneOf({"back-and-forth", "loop"}),
        detail<&Details::group>(FieldId::Group, "group").range(0, 1'000'000'000),
        detail<&Details::locked>(FieldId::Locked, "locked"),
        detail<&Details::hidden>(FieldId::Hidden, "hidden_in_editor"),
        detail<&Details::properties>(FieldId::Properties, "properties"),
    };
    return fields;
}

template <>
const std::vector<Field<Rules>>& fieldsOf()
{
    using enum Presence;
    using R = Rules;
    static const std::vector<Field<Rules>> fields{
        member<&R::name>(FieldId::Name, "name").is(Usual),
        member<&R::author>(FieldId::Author, "author"),
        member<&R::hint>(FieldId::Hint, "hint"),
        member<&R::theme>(FieldId::Theme, "theme")
            .oneOf({"midnight", "ocean", "forest", "ember", "dusk", "slate"}),
        member<&R::size, &Vec2::x>(FieldId::FieldWidth, "width").range(80, limits::coordinate).is(Required),
        member<&R::size, &Vec2::y>(FieldId::FieldHeight, "height").range(80, limits::coordinate).is(Required),
        member<&R::floor>(FieldId::Floor, "floor").oneOf({"open", "closed"}).is(Usual),
        member<&R::lives>(FieldId::Lives, "lives").range(1, limits::lives).is(Usual),
        member<&R::ballRadius>(FieldId::BallRadius, "ball.radius").range(0.5, 1000).is(Usual),
        member<&R::ballSpeed>(FieldId::BallSpeed, "ball.speed").range(10, limits::ballSpeed).is(Usual),
        member<&R::ballAngle>(FieldId::BallAngle, "ball.angle").range(-85, 85).is(Usual),
        member<&R::speedRamp>(FieldId::SpeedRamp, "ball.ramp").range(0, 1000),
        derived<&R::ownTopSpeed, &R::defaultTopSpeed>(FieldId::TopSpeed, "ball.top_speed")
            .range(10, 2 * limits::ballSpeed),
        member<&R::slowPercent>(FieldId::SlowPercent, "ball.slow_percent").range(10, 100),
        member<&R::paddleWidth>(FieldId::PaddleWidth, "paddle.width")
            .range(paddleThickness, limits::coordinate)
            .is(Usual),
        derived<&R::ownPaddleY, &R::defaultPaddleY>(FieldId::PaddleY, "paddle.y")
            .range(0, limits::coordinate)
            .is(Usual),
        member<&R::goal>(FieldId::Goal, "goal.type").oneOf({"all", "share", "score"}),
        member<&R::goalPercent>(FieldId::GoalPercent, "goal.percent").range(1, 100),
        member<&R::goalScore>(FieldId::GoalScore, "goal.score").range(1, 1'000'000'000),
        member<&R::moveOnPercent>(FieldId::MoveOnPercent, "goal.move_on_percent").range(1, 100),
        member<&R::timeLimit>(FieldId::TimeLimit, "time_limit").range(0, 86'400),
        member<&R::dropPercent>(FieldId::DropPercent, "drops.percent").range(0, 100),
        member<&R::dropTable>(FieldId::DropTable, "drops.table").range(1, 1000).rowOf(powerUps),
        derived<&R::ownDropSpeed, &R::defaultDropSpeed>(FieldId::DropSpeed, "drops.speed")
            .range(10, limits::coordinate),
        member<&R::showDrops>(FieldId::ShowDrops, "show_drops"),
        derived<&R::ownShotSpeed, &R::defaultShotSpeed>(FieldId::ShotSpeed, "shot_speed")
            .range(10, limits::coordinate),
        member<&R::grid, &Vec2::x>(FieldId::GridWidth, "grid.width").range(1, 10'000),
        member<&R::grid, &Vec2::y>(FieldId::GridHeight, "grid.height").range(1, 10'000),
        member<&R::properties>(FieldId::Properties, "properties"),
    };
    return fields;
}

template <>
const std::vector<Field<PackHeader>>& fieldsOf()
{
    static const std::vector<Field<PackHeader>> fields{
        member<&PackHeader::title>(FieldId::Title, "title").is(Presence::Usual),
        member<&PackHeader::author>(FieldId::Author, "author"),
        member<&PackHeader::properties>(FieldId::Properties, "properties"),
    };
    return fields;
}

std::optional<RulesFault> findFault(const Rules& rules)
{
    if (rules.paddleWidth > rules.size.x)
        return RulesFault::PaddleTooWide;
    if (rules.paddleY() > rules.size.y || rules.paddleY() < paddleThickness)
        return RulesFault::PaddleOutsideField;
    if (2 * rules.ballRadius >= std::min(rules.size.x, rules.paddleY() - paddleThickness / 2))
        return RulesFault::BallTooLarge;
    return std::nullopt;
}

bool isWithinLimits(const Object& object)
{
    constexpr Rect allowed = Rect::around({}, limits::coordinate);
    const auto fit = [&](const Points& points) {
        return points.size() <= limits::points &&
               std::all_of(points.begin(), points.end(), [&](Vec2 point) { return allowed.contains(point); });
    };
    if (!allowed.contains(object.position) || (object.details.isSet() && !fit(object.details->path)))
        return false;
    if (const Polygon* polygon = object.shape.asPolygon())
        return fit(polygon->points());
    const Vec2 size = object.shape.size();
    const double largest = limits::coordinate * (object.shape.type() == ShapeType::Circle ? 2 : 1);
    return std::min(size.x, size.y) >= limits::smallestSize && std::max(size.x, size.y) <= largest;
}

} // namespace bw
