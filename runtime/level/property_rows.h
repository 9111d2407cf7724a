#pragma once

#include "level/limits.h"
#include "level/properties.h"

/// These build the tables of properties.
namespace bw::rows {

template <class T>
PropertyValue toValue(const T& value)
{
    if constexpr (std::is_same_v<T, GroupId>)
        return static_cast<int>(value);
    else if constexpr (std::is_enum_v<T>)
        return static_cast<Choice>(value);
    else if constexpr (std::is_same_v<T, std::uint8_t>)
        return int{value};
    else
        return value;
}

template <class T>
T fromValue(const PropertyValue& value)
{
    if constexpr (std::is_same_v<T, std::uint8_t> || std::is_same_v<T, GroupId>)
        return static_cast<T>(std::get<int>(value));
    else if constexpr (std::is_enum_v<T>)
        return static_cast<T>(std::get<Choice>(value));
    else
        return std::get<T>(value);
}

struct TypeOf {
    PropertyType operator()(double) const { return PropertyType::Number; }
    PropertyType operator()(int) const { return PropertyType::Integer; }
    PropertyType operator()(bool) const { return PropertyType::Flag; }
    PropertyType operator()(Choice) const { return PropertyType::Choice; }
    PropertyType operator()(Color) const { return PropertyType::Color; }
    PropertyType operator()(const std::string&) const { return PropertyType::Text; }
    PropertyType operator()(const Points&) const { return PropertyType::Points; }
    PropertyType operator()(const Numbers&) const { return PropertyType::Numbers; }
    PropertyType operator()(const DropTable&) const { return PropertyType::DropTable; }
    PropertyType operator()(const CustomProperties&) const { return PropertyType::Properties; }
    PropertyType operator()(const Asset&) const { return PropertyType::Picture; }
};

/// Builds a table row piece by piece.
template <class Owner>
struct Row : PropertyInfo<Owner> {
    Row(PropertyId propertyId, std::string_view path, PropertyValue (*getter)(const Owner&),
        void (*setter)(Owner&, const PropertyValue&))
        : PropertyInfo<Owner>{propertyId, {}, path, PropertyType::Number, Presence::Optional, getter, setter}
    {
        this->type = std::visit(TypeOf(), getter(Owner{}));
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
    Row& sound()
    {
        this->type = PropertyType::Sound;
        return *this;
    }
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
    template <class Enum>
    Row& oneOf(std::initializer_list<Named<Enum>> names)
    {
        return rowOf(names);
    }
    template <class Table>
    Row& rowOf(const Table& table)
    {
        this->choices.resize(table.size());
        for (const auto& entry : table)
            this->choices.at(static_cast<std::size_t>(entry.id)) = entry.key;
        return *this;
    }
};

template <class Owner, class T>
Owner ownerOf(T Owner::*);

/// Makes the row for a data member, or for a member of one.
template <auto Outer, auto... Inner>
auto member(PropertyId id, std::string_view path)
{
    using Owner = decltype(ownerOf(Outer));
    return Row<Owner>(
        id, path, [](const Owner& owner) { return toValue(((owner.*Outer).*....*Inner)); },
        [](Owner& owner, const PropertyValue& value) {
            auto& target = ((owner.*Outer).*....*Inner);
            target = fromValue<std::remove_reference_t<decltype(target)>>(value);
        });
}

/// Makes the row for an optional member that follows a derived default while it is unset.
template <auto Own, auto Default>
auto derived(PropertyId id, std::string_view path)
{
    using Owner = decltype(ownerOf(Own));
    Row<Owner> row(
        id, path, [](const Owner& owner) { return toValue((owner.*Own).value_or((owner.*Default)())); },
        [](Owner& owner, const PropertyValue& value) {
            const auto wanted = fromValue<decltype((owner.*Default)())>(value);
            owner.*Own = wanted == (owner.*Default)() ? std::nullopt : std::optional(wanted);
        });
    row.derivedDefault = [](const Owner& owner) { return toValue((owner.*Default)()); };
    return row;
}

inline const Movement& movementOf(const Object& object)
{
    return *object.details;
}
inline Movement& movementOf(Object& object)
{
    return object.details.edit();
}
inline const Movement& movementOf(const Group& group)
{
    return group;
}
inline Movement& movementOf(Group& group)
{
    return group;
}

template <class Owner, auto Member>
Row<Owner> movementMember(PropertyId id, std::string_view key)
{
    return Row<Owner>(
               id, key, [](const Owner& owner) { return toValue(movementOf(owner).*Member); },
               [](Owner& owner, const PropertyValue& value) {
                   auto& target = movementOf(owner).*Member;
                   target = fromValue<std::remove_reference_t<decltype(target)>>(value);
               })
        .is(std::is_same_v<Owner, Object> ? Presence::Detail : Presence::Optional);
}

/// Returns a table that has the rows for moving, which objects and groups share, between the others.
template <class Owner>
std::vector<PropertyInfo<Owner>> withMovement(std::vector<PropertyInfo<Owner>> before,
                                              const std::vector<PropertyInfo<Owner>>& after)
{
    using M = Movement;
    before.insert(
        before.end(),
        {
            movementMember<Owner, &M::spin>(PropertyId::Spin, "spin").range(-1440, 1440),
            movementMember<Owner, &M::path>(PropertyId::Path, "path").coordinate(),
            movementMember<Owner, &M::pathSpeed>(PropertyId::PathSpeed, "path_speed").range(1, 4000),
            movementMember<Owner, &M::pathMode>(PropertyId::PathMode, "path_mode")
                .template oneOf<PathMode>({{PathMode::BackAndForth, "back-and-forth"},
                                           {PathMode::Loop, "loop"},
                                           {PathMode::Once, "once"}}),
            movementMember<Owner, &M::pathSmooth>(PropertyId::PathSmooth, "path_smooth"),
            movementMember<Owner, &M::pathEasing>(PropertyId::PathEasing, "path_easing")
                .template oneOf<Easing>({{Easing::None, "none"},
                                         {Easing::InOut, "in-out"},
                                         {Easing::In, "in"},
                                         {Easing::Out, "out"}}),
            movementMember<Owner, &M::pathWaits>(PropertyId::PathWaits, "path_waits")
                .range(0, limits::seconds),
        });
    before.insert(before.end(), after.begin(), after.end());
    return before;
}

} // namespace bw::rows
