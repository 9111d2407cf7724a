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

} // namespace

template <>
const std::vector<PropertyInfo<Group>>& propertiesOf()
{
    static const std::vector<PropertyInfo<Group>> properties = withMovement<Group>(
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
        });
    return properties;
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
