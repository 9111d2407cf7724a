#pragma once

#include "level/level.h"

#include <variant>

namespace bw {

/// Names every value that a file or the inspector can set.
enum class PropertyId : std::uint8_t {
    // These belong to objects.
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
    Image,
    ImageFlipX,
    ImageFlipY,
    Spin,
    Path,
    PathSpeed,
    PathMode,
    PathSmooth,
    PathEasing,
    PathWaits,
    Group,
    Locked,
    Hidden,
    Properties,
    // These belong to levels and packs.
    Title,
    Name,
    Author,
    Hint,
    Description,
    Cover,
    Ending,
    Theme,
    Background,
    BackgroundShade,
    Music,
    MusicVolume,
    BallImage,
    PaddleImage,
    Par,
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
    // These belong to groups, which also have an object's values for moving.
    GroupNumber,
    GroupName,
    Parent,
    PivotX,
    PivotY,
    Moving,
    Present,
    Part,
    // These belong to a group's pattern.
    PatternType,
    PatternPrefab,
    PatternX,
    PatternY,
    PatternRotation,
    FlipX,
    FlipY,
    PatternText,
    CurvePoints,
    Closed,
    Thickness,
    BrickLength,
    StepX,
    StepY,
    Columns,
    Rows,
    Staggered,
    Count,
    RingRadius,
    StartAngle,
    Sweep,
    Turning,
    // These belong to triggers.
    Cause,
    Source,
    TriggerScore,
    Action,
    Target,
    TriggerDrop,
    Text,
    Delay,
    Repeat,
};

/// Returns whether it says what an object is or where it lies, and not how it looks or behaves.
constexpr bool isKindOrGeometry(PropertyId id)
{
    using enum PropertyId;
    return id == Kind || id == Shape || id == X || id == Y || id == Width || id == Height || id == Radius ||
           id == Points || id == Rotation;
}

constexpr bool isOfImage(PropertyId id)
{
    return id == PropertyId::Image || id == PropertyId::ImageFlipX || id == PropertyId::ImageFlipY;
}

constexpr bool isOfPath(PropertyId id)
{
    using enum PropertyId;
    return id == PathSpeed || id == PathMode || id == PathSmooth || id == PathEasing || id == PathWaits;
}

constexpr bool isOfMovement(PropertyId id)
{
    return id == PropertyId::Spin || id == PropertyId::Path || isOfPath(id);
}

/// Holds the value of any enum. A property's choices have each name at the place of its value.
enum class Choice : int {};

using Points = std::vector<Vec2>;
using Numbers = std::vector<double>;
using PropertyValue = std::variant<double, int, bool, Choice, Color, std::string, Points, Numbers, DropTable,
                                   CustomProperties, Asset>;

/// Says which alternative of PropertyValue a property holds.
enum class PropertyType : std::uint8_t {
    Number,
    Integer,
    Flag,
    Choice,
    Color,
    Text,
    Points,
    Numbers,
    DropTable,
    Properties,
    Picture,
    Sound,
};

constexpr bool isAsset(PropertyType type)
{
    return type == PropertyType::Picture || type == PropertyType::Sound;
}

/// The type must be an asset's.
constexpr Medium mediumOf(PropertyType type)
{
    return type == PropertyType::Sound ? Medium::Sound : Medium::Picture;
}

enum class Presence : std::uint8_t {
    Required, ///< A file must state it.
    Usual,    ///< It is always written.
    Optional, ///< It is written where it differs from its default.
    Detail,   ///< It is written like an optional one, and is kept in an object's Details.
};

/// Describes one value once, for the reader, the writer, the inspector and the manual.
template <class Owner>
struct PropertyInfo {
    PropertyId id;
    std::string_view group; ///< Names the JSON object that holds it, or is empty.
    std::string_view key;
    PropertyType type;
    Presence presence;
    PropertyValue (*get)(const Owner&);
    void (*set)(Owner&, const PropertyValue&);
    double min = 0;
    double max = 0;
    std::vector<std::string_view> choices = {};
    bool (*applies)(const Owner&) = [](const Owner&) { return true; };
    /// Gives a default that depends on earlier fields. It is null for any other default.
    PropertyValue (*derivedDefault)(const Owner&) = nullptr;
    /// Says whether the value is written, where its default depends on more than its owner.
    bool (*isSet)(const Owner&) = nullptr;

    /// Returns the full name, such as "ball.speed".
    std::string path() const { return (group.empty() ? "" : std::string(group) + '.') + std::string(key); }
    PropertyValue defaultFor(const Owner& owner) const
    {
        static const Owner plain;
        return derivedDefault ? derivedDefault(owner) : get(plain);
    }
};

/// Returns the properties in the order in which they are written and applied.
template <class Owner>
const std::vector<PropertyInfo<Owner>>& propertiesOf();
template <>
const std::vector<PropertyInfo<Object>>& propertiesOf();
template <>
const std::vector<PropertyInfo<LevelSettings>>& propertiesOf();
template <>
const std::vector<PropertyInfo<PackHeader>>& propertiesOf();
template <>
const std::vector<PropertyInfo<Group>>& propertiesOf();
template <>
const std::vector<PropertyInfo<Trigger>>& propertiesOf();

/// The owner must have this property.
template <class Owner>
const PropertyInfo<Owner>& propertyOf(PropertyId id)
{
    const auto& properties = propertiesOf<Owner>();
    const auto found = std::ranges::find(properties, id, &PropertyInfo<Owner>::id);
    assert(found != properties.end());
    return *found;
}

/// Calls visit(field, value) for the fields that a file states.
template <class Owner, class Visit>
void forEachStatedProperty(const Owner& owner, const Visit& visit)
{
    for (const PropertyInfo<Owner>& property : propertiesOf<Owner>()) {
        if constexpr (std::is_same_v<Owner, Object>) {
            if (property.presence == Presence::Detail && !owner.details.isSet())
                return; // Details come last.
        }
        if (!property.applies(owner))
            continue;
        const PropertyValue value = property.get(owner);
        if (property.presence == Presence::Required || property.presence == Presence::Usual ||
            (property.isSet ? property.isSet(owner) : value != property.defaultFor(owner)))
            visit(property, value);
    }
}

/// Names values that are each in range but cannot be played together.
enum class SettingsFault { BallTooLarge, PaddleOutsideField, PaddleTooWide };

[[nodiscard]] std::optional<SettingsFault> findFault(const LevelSettings& settings);

/// Returns whether a file could hold this object: its place, size and points are within the limits.
[[nodiscard]] bool isWithinLimits(const Object& object);
[[nodiscard]] bool isGroupWithinLimits(const Group& group);
/// Returns the pattern with each number in the range that a file allows.
[[nodiscard]] Pattern withinLimits(Pattern pattern);

} // namespace bw
