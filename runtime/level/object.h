#pragma once

#include "geometry/shape.h"
#include "level/power_ups.h"

#include <string>

namespace bw {

/// One of the designer's own keys and values. We keep them and never read them.
struct CustomProperty {
    enum class Form { Text, Json };

    std::string name;
    std::string value; ///< The text itself, or any other value as compact JSON, digit for digit.
    Form form = Form::Text;

    friend bool operator==(const CustomProperty&, const CustomProperty&) = default;
};
/// Sorted by name, so that the order in a file makes no difference.
using CustomProperties = std::vector<CustomProperty>;

inline void sortByName(CustomProperties& properties)
{
    std::sort(properties.begin(), properties.end(),
              [](const CustomProperty& a, const CustomProperty& b) { return a.name < b.name; });
}

enum class PathMode : std::uint8_t { BackAndForth, Loop };

/// What few objects set.
struct Details {
    double direction = 0;   ///< Gate: the way through, in degrees before the object's own rotation.
    int link = 1;           ///< Portal: the two with the same number are partners.
    double factor = 1.5;    ///< Zone: times the ball's speed.
    double boost = 120;     ///< Bumper: px/s on top of the ball's speed, fading.
    double spin = 0;        ///< Degrees a second.
    std::vector<Vec2> path; ///< Waypoints after the start, as offsets from the object's position.
    double pathSpeed = 60;  ///< px/s
    PathMode pathMode = PathMode::BackAndForth;
    int group = 0;       ///< Editor: objects with the same number, other than 0, are selected together.
    bool locked = false; ///< Editor: tools leave it alone.
    bool hidden = false; ///< Editor: not drawn on the canvas. It still plays.
    CustomProperties properties;

    friend bool operator==(const Details&, const Details&) = default;
};

/// Details that cost a plain brick one null pointer, and are copied on writing.
class SharedDetails {
public:
    bool isSet() const { return m_details != nullptr; }
    const Details& operator*() const { return m_details ? *m_details : defaults(); }
    const Details* operator->() const { return &**this; }
    Details& edit();

    friend bool operator==(const SharedDetails& a, const SharedDetails& b)
    {
        return a.m_details == b.m_details || *a == *b;
    }

private:
    static const Details& defaults();

    std::shared_ptr<Details> m_details;
};

/// Any kind in any shape.
struct Object {
    Shape shape;
    Vec2 position;
    double rotation = 0; ///< Degrees clockwise about `position`.
    Kind kind = Kind::Brick;
    BrickType type = BrickType::Normal;
    PowerUp drop = PowerUp::None;
    std::uint8_t hits = 1;
    std::optional<Color> ownColor;
    std::optional<int> ownScore;
    SharedDetails details;

    Pose pose() const { return {position, rotation == 0 ? Rotation{} : Rotation::degrees(rotation)}; }
    Figure figure() const { return {shape, pose()}; }
    Rect bounds() const { return shape.bounds(pose()); }

    Color defaultColor() const { return kind == Kind::Brick ? info(type).color : info(kind).color; }
    Color color() const { return ownColor ? *ownColor : defaultColor(); }
    int defaultScore() const;
    int score() const { return ownScore ? *ownScore : defaultScore(); }

    bool isSolid() const { return info(kind).solid; }
    /// A brick that must go for the level to be cleared.
    bool isRequired() const { return kind == Kind::Brick && info(type).breakable; }
    bool canHoldDrop() const { return kind == Kind::Brick || kind == Kind::Marker; }
    /// Spins or travels by itself.
    bool isMover() const { return details.isSet() && (details->spin != 0 || !details->path.empty()); }
    /// Is moved by what hits it.
    bool isLoose() const { return kind == Kind::Crate && !isMover(); }

    /// Makes it a capsule round the line between two points.
    void layBetween(Vec2 from, Vec2 to, double thickness);
    /// Changes the kind, and forgets the values that the new one has no use for.
    void setKind(Kind newKind);

    friend bool operator==(const Object&, const Object&) = default;
};

/// Its bounds at every waypoint.
[[nodiscard]] Rect travelBounds(const Object& object);
/// All that it covers as it travels and spins.
[[nodiscard]] Rect roamingBounds(const Object& object);
/// Convex pieces that together cover all that it passes over. A spinning object counts as its whole circle.
[[nodiscard]] std::vector<Convex> sweptPieces(const Object& object);
[[nodiscard]] Rect boundsOf(std::span<const Object> objects);

} // namespace bw
