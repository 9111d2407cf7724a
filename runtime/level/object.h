#pragma once

#include "geometry/movement.h"
#include "geometry/shape.h"
#include "level/asset.h"
#include "level/power_ups.h"

#include <string>

namespace bw {

/// Holds one of the designer's own keys and values. We keep them, and a game never reads them.
struct CustomProperty {
    enum class Form { Text, Json };

    std::string name;
    std::string value; ///< Holds the text itself, or any other value as compact JSON, digit for digit.
    Form form = Form::Text;

    friend bool operator==(const CustomProperty&, const CustomProperty&) = default;
};
/// They are sorted by name, so that the order in a file makes no difference.
using CustomProperties = std::vector<CustomProperty>;

inline void sortByName(CustomProperties& properties)
{
    std::sort(properties.begin(), properties.end(),
              [](const CustomProperty& a, const CustomProperty& b) { return a.name < b.name; });
}

/// Names a group within its level.
enum class GroupId : int { None = 0 };

/// Holds the values that few objects set.
struct Details : Movement {
    double direction = 0; ///< This is the way through a gate, in degrees before the object's own rotation.
    int link = 1;         ///< Two portals with the same number are partners.
    double factor = 1.5;  ///< A zone multiplies the ball's speed by this.
    double boost = 120;   ///< A bumper adds this many px/s to the ball's speed, and they then fade.
    GroupId group = GroupId::None;
    Asset image; ///< It is drawn in place of the shaded body.
    bool imageFlipX = false;
    bool imageFlipY = false;
    bool locked = false; ///< The editor's tools leave a locked object alone.
    bool hidden = false; ///< The editor does not draw a hidden object on the canvas. It still plays.
    CustomProperties properties;

    friend bool operator==(const Details&, const Details&) = default;
};

/// Holds details that cost a plain brick one null pointer, and are copied on writing.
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

/// An object can be of any kind and have any shape.
struct Object {
    Shape shape;
    Vec2 position = {};
    double rotation = 0; ///< Degrees clockwise about `position`.
    Kind kind = Kind::Brick;
    BrickType type = BrickType::Normal;
    PowerUp drop = PowerUp::None;
    std::uint8_t hits = 1;
    std::optional<Color> ownColor = {};
    std::optional<int> ownScore = {};
    SharedDetails details = {};

    Pose pose() const { return {position, rotation == 0 ? Rotation{} : Rotation::degrees(rotation)}; }
    Figure figure() const { return {shape, pose()}; }
    Rect bounds() const { return shape.bounds(pose()); }

    Color defaultColor() const { return kind == Kind::Brick ? info(type).color : info(kind).color; }
    Color color() const { return ownColor ? *ownColor : defaultColor(); }
    int defaultScore() const;
    int score() const { return ownScore ? *ownScore : defaultScore(); }

    bool isSolid() const { return info(kind).solid; }
    /// Walls and gates are built by running them into each other and into the frame, so they may overlap.
    bool isStructure() const { return kind == Kind::Wall || kind == Kind::Gate; }
    /// Returns whether it is a brick that must go for the level to be cleared.
    bool isRequired() const { return kind == Kind::Brick && info(type).breakable; }
    bool canHoldDrop() const { return kind == Kind::Brick || kind == Kind::Marker; }
    /// Returns whether a ball can make it go. A group is cleared when all such members are gone.
    bool isClearable() const { return isRequired() || kind == Kind::Pickup; }
    GroupId group() const { return details.isSet() ? details->group : GroupId::None; }
    void setGroup(GroupId id);
    const Asset& image() const { return details->image; }
    /// Taking the picture away forgets its flips.
    void setImage(const Asset& image);
    /// Returns whether it is only drawn. A game goes exactly as it would without it.
    bool isDecoration() const { return kind == Kind::Decoration; }
    /// Returns whether it spins or travels by itself. GroupTree knows whether a group moves it.
    bool isMover() const { return details.isSet() && details->moves(); }
    /// Returns whether it is moved by what hits it, unless a group moves it.
    bool isLoose() const { return kind == Kind::Crate && !isMover(); }

    /// Makes it a capsule round the line between two points.
    void layBetween(Vec2 from, Vec2 to, double thickness);
    /// Changes the kind, and forgets the values that the new one has no use for.
    void setKind(Kind newKind);

    friend bool operator==(const Object&, const Object&) = default;
};

/// Returns the bounds that hold the object at every waypoint.
[[nodiscard]] Rect travelBounds(const Object& object);
/// Returns the bounds of all that it covers as it travels and spins.
[[nodiscard]] Rect roamingBounds(const Object& object);
/// Returns convex pieces that together cover all that it passes over. A spinning object counts as its whole
/// circle.
[[nodiscard]] std::vector<Convex> sweptPieces(const Object& object);
[[nodiscard]] Rect boundsOf(std::span<const Object> objects);

} // namespace bw
