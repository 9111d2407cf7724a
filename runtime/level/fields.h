#pragma once

#include "level/level.h"

#include <variant>

namespace bw {

/// Every value that a file or the inspector can set.
enum class FieldId : std::uint8_t {
    // Objects
    Kind,
    Shape,
    X,
    Y,
    Width,
    Height,
    Radius,
    Points,
    Rotation,
    Type,
    Color,
    Hits,
    Score,
    Drop,
    Direction,
    Link,
    Factor,
    Boost,
    Spin,
    Path,
    PathSpeed,
    PathMode,
    Group,
    Locked,
    Hidden,
    Properties,
    // Levels and packs
    Title,
    Name,
    Author,
    Hint,
    Theme,
    FieldWidth,
    FieldHeight,
    Floor,
    Lives,
    BallRadius,
    BallSpeed,
    BallAngle,
    SpeedRamp,
    TopSpeed,
    SlowPercent,
    PaddleWidth,
    PaddleY,
    Goal,
    GoalPercent,
    GoalScore,
    MoveOnPercent,
    TimeLimit,
    DropPercent,
    DropTable,
    DropSpeed,
    ShowDrops,
    ShotSpeed,
    GridWidth,
    GridHeight,
};

/// An index into a field's choices, which follow the order of their enum.
enum class Choice : int {};

using Points = std::vector<Vec2>;
using FieldValue = std::variant<double, int, bool, Choice, Color, std::string, Points, DropTable, Properties>;

/// In the order of FieldValue.
enum class FieldType : std::uint8_t {
    Number,
    Integer,
    Flag,
    Choice,
    Color,
    Text,
    Points,
    DropTable,
    Properties
};

enum class Presence : std::uint8_t {
    Required, ///< A file must state it.
    Usual,    ///< Always written.
    Optional, ///< Written where it differs from its default.
    Detail,   ///< The same, and kept in an object's Details.
};

/// Describes one value once, for the reader, the writer, the inspector and the manual.
template <class Owner>
struct Field {
    FieldId id;
    std::string_view group; ///< The JSON object that holds it, or empty.
    std::string_view key;
    FieldType type;
    Presence presence;
    FieldValue (*get)(const Owner&);
    void (*set)(Owner&, const FieldValue&);
    double min = 0;
    double max = 0;
    std::vector<std::string_view> choices = {};
    bool (*applies)(const Owner&) = [](const Owner&) { return true; };
    /// For a default that depends on earlier fields; otherwise null.
    FieldValue (*derivedDefault)(const Owner&) = nullptr;

    /// Such as "ball.speed".
    std::string path() const { return (group.empty() ? "" : std::string(group) + '.') + std::string(key); }
    FieldValue defaultFor(const Owner& owner) const
    {
        static const Owner plain;
        return derivedDefault ? derivedDefault(owner) : get(plain);
    }
};

/// In the order in which they are written and applied.
template <class Owner>
const std::vector<Field<Owner>>& fieldsOf();
template <>
const std::vector<Field<Object>>& fieldsOf();
template <>
const std::vector<Field<Rules>>& fieldsOf();
template <>
const std::vector<Field<PackHeader>>& fieldsOf();

/// The owner must have it.
template <class Owner>
const Field<Owner>& fieldOf(FieldId id)
{
    const auto& fields = fieldsOf<Owner>();
    return *std::find_if(fields.begin(), fields.end(), [id](const auto& field) { return field.id == id; });
}

/// Calls visit(field, value) for the fields that a file states.
template <class Owner, class Visit>
void forEachStatedField(const Owner& owner, const Visit& visit)
{
    for (const Field<Owner>& field : fieldsOf<Owner>()) {
        if constexpr (std::is_same_v<Owner, Object>) {
            if (field.presence == Presence::Detail && !owner.details.isSet())
                return; // Details come last.
        }
        if (!field.applies(owner))
            continue;
        const FieldValue value = field.get(owner);
        if (field.presence == Presence::Required || field.presence == Presence::Usual ||
            value != field.defaultFor(owner))
            visit(field, value);
    }
}

/// Values that are each in range but cannot be played together.
enum class RulesFault { BallTooLarge, PaddleOutsideField, PaddleTooWide };

[[nodiscard]] std::optional<RulesFault> findFault(const Rules& rules);

/// Whether a file could hold this object: its place, size and points are within the limits.
[[nodiscard]] bool isWithinLimits(const Object& object);

} // namespace bw
