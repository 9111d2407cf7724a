#include "level/property_rows.h"

namespace bw {
namespace {

using namespace rows;

template <std::optional<double> Group::*Member>
Row<Group> pivot(PropertyId id, std::string_view key)
{
    Row<Group> row(
        id, key, [](const Group& group) { return toValue((group.*Member).value_or(0)); },
        [](Group& group, const PropertyValue& value) { group.*Member = std::get<double>(value); });
    row.isSet = [](const Group& group) { return (group.*Member).has_value(); };
    return row.coordinate();
}

template <PatternType... Wanted>
bool hasPattern(const Group& group)
{
    return sizeof...(Wanted) == 0 ? group.pattern.type != PatternType::None
                                  : ((group.pattern.type == Wanted) || ...);
}

template <auto... Members>
Row<Group> ofPattern(PropertyId id, std::string_view path)
{
    return member<&Group::pattern, Members...>(id, path).when(hasPattern<>);
}

std::vector<PropertyInfo<Group>> withPattern(std::vector<PropertyInfo<Group>> properties)
{
    using P = Pattern;
    using Id = PropertyId;
    using T = PatternType;
    constexpr auto isCurve = hasPattern<T::Rail, T::Run>;
    constexpr auto isRound = hasPattern<T::Ring, T::Wedges>;
    constexpr auto isArray = hasPattern<T::Array>;
    constexpr auto hasStep = hasPattern<T::Array, T::Text>;
    properties.insert(
        properties.end(),
        {
            member<&Group::pattern, &P::type>(Id::PatternType, "pattern.type")
                .oneOf<T>({{T::None, "none"},
                           {T::Prefab, "prefab"},
                           {T::Rail, "rail"},
                           {T::Run, "run"},
                           {T::Text, "text"},
                           {T::Array, "array"},
                           {T::Ring, "ring"},
                           {T::Wedges, "wedges"}}),
            ofPattern<&P::prefab>(Id::PatternPrefab, "pattern.prefab").when(hasPattern<T::Prefab>),
            ofPattern<&P::position, &Vec2::x>(Id::PatternX, "pattern.x").coordinate(),
            ofPattern<&P::position, &Vec2::y>(Id::PatternY, "pattern.y").coordinate(),
            ofPattern<&P::rotation>(Id::PatternRotation, "pattern.rotation").range(-360, 360),
            ofPattern<&P::flipX>(Id::FlipX, "pattern.flip_x"),
            ofPattern<&P::flipY>(Id::FlipY, "pattern.flip_y"),
            ofPattern<&P::text>(Id::PatternText, "pattern.text").when(hasPattern<T::Text>),
            ofPattern<&P::points>(Id::CurvePoints, "pattern.points").coordinate().when(isCurve),
            ofPattern<&P::closed>(Id::Closed, "pattern.closed").when(isCurve),
            ofPattern<&P::thickness>(Id::Thickness, "pattern.thickness")
                .range(1, 1000)
                .when(hasPattern<T::Rail, T::Run, T::Wedges>),
            ofPattern<&P::brickLength>(Id::BrickLength, "pattern.brick_length")
                .range(2, 10'000)
                .when(hasPattern<T::Run>),
            ofPattern<&P::step, &Vec2::x>(Id::StepX, "pattern.step_x").range(1, 100'000).when(hasStep),
            ofPattern<&P::step, &Vec2::y>(Id::StepY, "pattern.step_y").range(1, 100'000).when(hasStep),
            ofPattern<&P::columns>(Id::Columns, "pattern.columns").range(1, 1000).when(isArray),
            ofPattern<&P::rows>(Id::Rows, "pattern.rows").range(1, 1000).when(isArray),
            ofPattern<&P::staggered>(Id::Staggered, "pattern.staggered").when(isArray),
            ofPattern<&P::count>(Id::Count, "pattern.count").range(1, limits::patternObjects).when(isRound),
            ofPattern<&P::radius>(Id::RingRadius, "pattern.radius")
                .range(1, limits::coordinate)
                .when(isRound),
            ofPattern<&P::start>(Id::StartAngle, "pattern.start").range(-360, 360).when(isRound),
            ofPattern<&P::sweep>(Id::Sweep, "pattern.sweep").range(-360, 360).when(isRound),
            ofPattern<&P::turning>(Id::Turning, "pattern.turning").when(hasPattern<T::Ring>),
        });
    return properties;
}

} // namespace

template <>
const std::vector<PropertyInfo<Group>>& propertiesOf()
{
    static const std::vector<PropertyInfo<Group>> properties = withPattern(withMovement<Group>(
        {
            member<&Group::id>(PropertyId::GroupNumber, "id")
                .range(1, limits::groupId)
                .is(Presence::Required),
            member<&Group::name>(PropertyId::GroupName, "name"),
            member<&Group::parent>(PropertyId::Parent, "group").range(0, limits::groupId),
            pivot<&Group::ownPivotX>(PropertyId::PivotX, "x"),
            pivot<&Group::ownPivotY>(PropertyId::PivotY, "y"),
        },
        {
            member<&Group::moving>(PropertyId::Moving, "moving"),
            member<&Group::present>(PropertyId::Present, "present"),
            member<&Group::part>(PropertyId::Part, "part").range(0, limits::groupId),
        }));
    return properties;
}

Pattern withinLimits(Pattern pattern)
{
    // With no sweep, all copies would stand on one spot and could not be told apart.
    pattern.sweep = std::copysign(std::max(std::abs(pattern.sweep), 1.0), pattern.sweep);
    Group group;
    group.pattern = std::move(pattern);
    for (const PropertyInfo<Group>& row : propertiesOf<Group>()) {
        if (row.group.empty())
            continue;
        if (row.type == PropertyType::Number)
            row.set(group, std::clamp(std::get<double>(row.get(group)), row.min, row.max));
        if (row.type == PropertyType::Integer)
            row.set(group,
                    static_cast<int>(std::clamp<double>(std::get<int>(row.get(group)), row.min, row.max)));
    }
    return std::move(group.pattern);
}

template <>
const std::vector<PropertyInfo<Trigger>>& propertiesOf()
{
    using enum Presence;
    using T = Trigger;
    static const std::vector<PropertyInfo<Trigger>> properties{
        Row<T>(
            PropertyId::Cause, "when", [](const T& t) { return toValue(t.cause); },
            [](T& t, const PropertyValue& value) { t.setCause(fromValue<TriggerCause>(value)); })
            .oneOf<TriggerCause>({{TriggerCause::Start, "start"},
                                  {TriggerCause::Hit, "hit"},
                                  {TriggerCause::Cleared, "cleared"},
                                  {TriggerCause::Score, "score"},
                                  {TriggerCause::LifeLost, "life-lost"}})
            .is(Required),
        member<&T::source>(PropertyId::Source, "source")
            .range(1, limits::groupId)
            .is(Required)
            .when([](const T& t) { return needsSource(t.cause); }),
        member<&T::score>(PropertyId::TriggerScore, "score")
            .range(1, 1'000'000'000)
            .is(Required)
            .when([](const T& t) { return t.cause == TriggerCause::Score; }),
        Row<T>(
            PropertyId::Action, "do", [](const T& t) { return toValue(t.action); },
            [](T& t, const PropertyValue& value) { t.setAction(fromValue<TriggerAction>(value)); })
            .oneOf<TriggerAction>({{TriggerAction::Appear, "appear"},
                                   {TriggerAction::Vanish, "vanish"},
                                   {TriggerAction::Toggle, "toggle"},
                                   {TriggerAction::Start, "start"},
                                   {TriggerAction::Stop, "stop"},
                                   {TriggerAction::Break, "break"},
                                   {TriggerAction::Drop, "drop"},
                                   {TriggerAction::Say, "say"},
                                   {TriggerAction::Win, "win"}})
            .is(Required),
        member<&T::target>(PropertyId::Target, "target")
            .range(1, limits::groupId)
            .is(Required)
            .when([](const T& t) { return needsTarget(t.action); }),
        member<&T::drop>(PropertyId::TriggerDrop, "drop").rowOf(powerUps).is(Usual).when([](const T& t) {
            return t.action == TriggerAction::Drop;
        }),
        member<&T::text>(PropertyId::Text, "text").is(Usual).when([](const T& t) {
            return t.action == TriggerAction::Say;
        }),
        member<&T::delay>(PropertyId::Delay, "delay").range(0, limits::seconds),
        member<&T::repeat>(PropertyId::Repeat, "repeat"),
    };
    return properties;
}

} // namespace bw
