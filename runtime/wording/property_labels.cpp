#include "wording/label_context.h"
#include "wording/labels.h"

#include <algorithm>
#include <optional>

namespace bw {
namespace {

Label labelOfPattern(PropertyId property)
{
    switch (property) {
    case PropertyId::Part:
        return {Labels::tr("Part"),
                Labels::tr("In a prefab and its instances, which of the prefab's groups it is.")};
    case PropertyId::PatternType:
        return {Labels::tr("Made of"),
                Labels::tr("How the editor made the members. A game never reads this.")};
    case PropertyId::PatternPrefab:
        return {Labels::tr("Prefab"), Labels::tr("The name of the prefab that it is an instance of.")};
    case PropertyId::PatternX:
        return {Labels::tr("X"), Labels::tr("Where the pattern's own origin lies in the level.")};
    case PropertyId::PatternY:
        return {Labels::tr("Y"), Labels::tr("Where the pattern's own origin lies in the level.")};
    case PropertyId::PatternRotation:
        return {Labels::tr("Rotation"), Labels::tr("Degrees clockwise.")};
    case PropertyId::FlipX:
        return {Labels::tr("Flipped horizontally"), Labels::tr("It is flipped before it is turned.")};
    case PropertyId::FlipY:
        return {Labels::tr("Flipped vertically"), Labels::tr("It is flipped before it is turned.")};
    case PropertyId::PatternText:
        return {Labels::tr("Text"), Labels::tr("The words that the bricks spell.")};
    case PropertyId::CurvePoints:
        return {Labels::tr("Points"), Labels::tr("The points that the curve passes through.")};
    case PropertyId::Closed:
        return {Labels::tr("Closed", "curve"), Labels::tr("The curve leads back to its start.")};
    case PropertyId::Thickness:
        return {Labels::tr("Thickness"), Labels::tr("In pixels.")};
    case PropertyId::BrickLength:
        return {Labels::tr("Brick length"),
                Labels::tr("The bricks are stretched a little, to fill the curve.")};
    case PropertyId::StepX:
        return {Labels::tr("Step across"), Labels::tr("Pixels from one column to the next.")};
    case PropertyId::StepY:
        return {Labels::tr("Step down"), Labels::tr("Pixels from one row to the next.")};
    case PropertyId::Columns:
        return {Labels::tr("Columns"), Labels::tr("How many copies stand side by side.")};
    case PropertyId::Rows:
        return {Labels::tr("Rows"), Labels::tr("How many copies stand under each other.")};
    case PropertyId::Staggered:
        return {Labels::tr("Staggered"),
                Labels::tr("Every other row is shifted by half, and is one shorter.")};
    case PropertyId::Count:
        return {Labels::tr("Copies"), Labels::tr("How many stand on the ring or the arc.")};
    case PropertyId::RingRadius:
        return {Labels::tr("Radius"), Labels::tr("In pixels.")};
    case PropertyId::StartAngle:
        return {Labels::tr("Start angle"), Labels::tr("Degrees clockwise from straight up.")};
    case PropertyId::Sweep:
        return {Labels::tr("Sweep"), Labels::tr("360 degrees make a ring, and fewer an arc.")};
    default:
        assert(property == PropertyId::Turning);
        return {Labels::tr("Turn the copies"), Labels::tr("Each copy faces away from the centre.")};
    }
}

/// Returns none for a property that is not about how a pack looks and sounds.
std::optional<Label> labelOfArt(PropertyId property)
{
    switch (property) {
    case PropertyId::Image:
        return Label{Labels::tr("Picture"),
                     Labels::tr("Drawn in place of the shaded body, filling its shape.")};
    case PropertyId::ImageFlipX:
        return Label{Labels::tr("Mirror the picture"), Labels::tr("Swaps left and right.")};
    case PropertyId::ImageFlipY:
        return Label{Labels::tr("Picture upside down"), Labels::tr("Swaps top and bottom.")};
    case PropertyId::Description:
        return Label{Labels::tr("Description"), Labels::tr("Shown on the title screen.")};
    case PropertyId::Cover:
        return Label{Labels::tr("Cover"), Labels::tr("The picture of the title screen and the ending.")};
    case PropertyId::Ending:
        return Label{Labels::tr("Ending"), Labels::tr("The text after the last level.")};
    case PropertyId::Background:
        return Label{Labels::tr("Background"),
                     Labels::tr("A picture that covers the field, in place of the theme's scenery.")};
    case PropertyId::BackgroundShade:
        return Label{Labels::tr("Darken"),
                     Labels::tr("Darkens the background picture, so that the ball stands out.")};
    case PropertyId::Music:
        return Label{Labels::tr("Music"), Labels::tr("It loops while the level is played.")};
    case PropertyId::MusicVolume:
        return Label{Labels::tr("Music volume"), Labels::tr("In percent of the player's own setting.")};
    case PropertyId::BallImage:
        return Label{Labels::tr("Picture"), Labels::tr("Drawn in place of the ball.")};
    case PropertyId::PaddleImage:
        return Label{Labels::tr("Picture"), Labels::tr("Drawn in place of the paddle.")};
    case PropertyId::Par:
        return Label{
            Labels::tr("Par"),
            Labels::tr(
                "A clear within this many seconds earns three stars. With 0, it follows from the bricks.")};
    default:
        return std::nullopt;
    }
}

Label labelOfLogic(PropertyId property)
{
    switch (property) {
    case PropertyId::GroupNumber:
        return {Labels::tr("Number"),
                Labels::tr("Objects, triggers and other groups name the group by this.")};
    case PropertyId::GroupName:
        return {Labels::tr("Name"), Labels::tr("Shown in the editor.")};
    case PropertyId::Parent:
        return {Labels::tr("Group"),
                Labels::tr("The number of the group that it lies in and moves with, or 0 for none.")};
    case PropertyId::PivotX:
        return {Labels::tr("Pivot X"),
                Labels::tr("The point that it spins about. By default, the middle of its members.")};
    case PropertyId::PivotY:
        return {Labels::tr("Pivot Y"),
                Labels::tr("The point that it spins about. By default, the middle of its members.")};
    case PropertyId::Moving:
        return {Labels::tr("Moves at first"), Labels::tr("Otherwise it stands until a trigger starts it.")};
    case PropertyId::Present:
        return {Labels::tr("There at first"),
                Labels::tr("Otherwise it is out of play until a trigger makes it appear. Its bricks still "
                           "count toward the goal.")};
    case PropertyId::Cause:
        return {Labels::tr("When"), Labels::tr("What fires the trigger.")};
    case PropertyId::Source:
        return {Labels::tr("Source"), Labels::tr("The group that must be hit or cleared.")};
    case PropertyId::TriggerScore:
        return {Labels::tr("Score"), Labels::tr("The points that must be scored in this level.")};
    case PropertyId::Action:
        return {Labels::tr("Do"), Labels::tr("What happens then.")};
    case PropertyId::Target:
        return {Labels::tr("Target"), Labels::tr("The group that it happens to.")};
    case PropertyId::TriggerDrop:
        return {Labels::tr("Power-up"),
                Labels::tr("Falls from the source, or from the top if there is none.")};
    case PropertyId::Text:
        return {Labels::tr("Text"), Labels::tr("Shown to the player for a few seconds.")};
    case PropertyId::Delay:
        return {Labels::tr("Delay"), Labels::tr("Seconds between the cause and the action.")};
    case PropertyId::Repeat:
        return {
            Labels::tr("Repeat"),
            Labels::tr(
                "It fires each time, and not only once. At the start and with a delay, it makes a timer.")};
    default:
        return labelOfPattern(property);
    }
}

/// Labels the settings of a level and the title of a pack.
Label labelOfLevel(PropertyId property)
{
    switch (property) {
    case PropertyId::Title:
        return {Labels::tr("Title"), Labels::tr("Shown in the game's menu.")};
    case PropertyId::Name:
        return {Labels::tr("Name"), Labels::tr("Shown when the level starts.")};
    case PropertyId::Author:
        return {Labels::tr("Author"), Labels::tr("Who made it.")};
    case PropertyId::Hint:
        return {Labels::tr("Hint"), Labels::tr("Shown until the first launch.")};
    case PropertyId::Theme:
        return {Labels::tr("Theme"), Labels::tr("The scenery, and the colour of the frame.")};
    case PropertyId::FieldWidth:
        return {Labels::tr("Field width"), Labels::tr("In pixels.")};
    case PropertyId::FieldHeight:
        return {Labels::tr("Field height"), Labels::tr("In pixels.")};
    case PropertyId::Floor:
        return {Labels::tr("Floor"), Labels::tr("With a closed floor no ball falls out.")};
    case PropertyId::Lives:
        return {Labels::tr("Lives"), Labels::tr("When a game starts at this level.")};
    case PropertyId::BallRadius:
        return {Labels::tr("Ball radius"), Labels::tr("In pixels.")};
    case PropertyId::BallSpeed:
        return {Labels::tr("Ball speed"), Labels::tr("Pixels a second at the start.")};
    case PropertyId::BallAngle:
        return {Labels::tr("Launch angle"), Labels::tr("Degrees clockwise from straight up.")};
    case PropertyId::SpeedRamp:
        return {Labels::tr("Speed ramp"), Labels::tr("What the ball's speed gains each second.")};
    case PropertyId::TopSpeed:
        return {Labels::tr("Top speed"), Labels::tr("Where the ramp ends, in pixels a second.")};
    case PropertyId::SlowPercent:
        return {Labels::tr("Slowed speed"),
                Labels::tr("Percent of the starting speed, while the slow ball lasts.")};
    case PropertyId::PaddleWidth:
        return {Labels::tr("Paddle width"), Labels::tr("In pixels.")};
    case PropertyId::PaddleY:
        return {Labels::tr("Paddle Y"),
                Labels::tr("Pixels from the top of the field to the paddle's centre.")};
    case PropertyId::Goal:
        return {Labels::tr("Goal"), Labels::tr("What clears the level.")};
    case PropertyId::GoalPercent:
        return {Labels::tr("Share to break"), Labels::tr("Percent of the bricks, when the goal is a share.")};
    case PropertyId::GoalScore:
        return {Labels::tr("Score to reach"), Labels::tr("Points in this level, when the goal is a score.")};
    case PropertyId::MoveOnPercent:
        return {Labels::tr("Move on after"),
                Labels::tr("Once more than this percentage of the bricks is gone, the player may go on to "
                           "the next level. 100 means never.")};
    case PropertyId::TimeLimit:
        return {Labels::tr("Time limit"), Labels::tr("Seconds from the first launch, or 0 for none.")};
    case PropertyId::DropPercent:
        return {Labels::tr("Drop chance"),
                Labels::tr("Percent of the bricks without a power-up that drop one from the table.")};
    case PropertyId::DropTable:
        return {Labels::tr("Drop table"), Labels::tr("The random power-ups, each with a weight.")};
    case PropertyId::DropSpeed:
        return {Labels::tr("Drop speed"), Labels::tr("How fast power-ups fall, in pixels a second.")};
    case PropertyId::ShowDrops:
        return {Labels::tr("Show drops"), Labels::tr("Whether bricks show their power-ups in play.")};
    case PropertyId::ShotSpeed:
        return {Labels::tr("Shot speed"), Labels::tr("How fast the gun's shots fly, in pixels a second.")};
    case PropertyId::GridWidth:
        return {Labels::tr("Grid width"), Labels::tr("Of the editor's cells and of new bricks.")};
    case PropertyId::GridHeight:
        return {Labels::tr("Grid height"), Labels::tr("Of the editor's cells and of new bricks.")};
    default:
        return labelOfLogic(property);
    }
}

} // namespace

Label label(PropertyId property)
{
    if (std::optional<Label> art = labelOfArt(property))
        return std::move(*art);
    switch (property) {
    case PropertyId::Kind:
        return {Labels::tr("Kind"), Labels::tr("What it does to the ball.")};
    case PropertyId::Shape:
        return {Labels::tr("Shape"), Labels::tr("Any kind takes any shape.")};
    case PropertyId::X:
        return {Labels::tr("X"), Labels::tr("Pixels from the left of the field to its centre.")};
    case PropertyId::Y:
        return {Labels::tr("Y"), Labels::tr("Pixels from the top of the field to its centre.")};
    case PropertyId::Width:
        return {Labels::tr("Width"), Labels::tr("In pixels.")};
    case PropertyId::Height:
        return {Labels::tr("Height"), Labels::tr("In pixels.")};
    case PropertyId::Radius:
        return {Labels::tr("Radius"), Labels::tr("In pixels.")};
    case PropertyId::Points:
        return {Labels::tr("Points"), Labels::tr("A polygon's corners, measured from its position.")};
    case PropertyId::Rotation:
        return {Labels::tr("Rotation"), Labels::tr("Degrees clockwise.")};
    case PropertyId::Type:
        return {Labels::tr("Type"), Labels::tr("How the brick behaves.")};
    case PropertyId::Color:
        return {Labels::tr("Colour"), Labels::tr("Only changes how it looks.")};
    case PropertyId::Hits:
        return {Labels::tr("Hits"), Labels::tr("How many it takes to break.")};
    case PropertyId::Score:
        return {Labels::tr("Score"), Labels::tr("Points for breaking, hitting or collecting it.")};
    case PropertyId::Drop:
        return {Labels::tr("Power-up"), Labels::tr("Falls when the brick breaks.")};
    case PropertyId::Direction:
        return {Labels::tr("Direction"), Labels::tr("The way through, in degrees from the gate's own top.")};
    case PropertyId::Link:
        return {Labels::tr("Pair number"), Labels::tr("Portals with the same number lead to each other.")};
    case PropertyId::Factor:
        return {Labels::tr("Speed factor"), Labels::tr("Times the ball's speed, while it is inside.")};
    case PropertyId::Boost:
        return {Labels::tr("Boost"), Labels::tr("Pixels a second that the ball gains for a moment.")};
    case PropertyId::Spin:
        return {Labels::tr("Spin"), Labels::tr("Degrees a second, clockwise.")};
    case PropertyId::Path:
        return {Labels::tr("Path"), Labels::tr("Waypoints that it travels, measured from its position.")};
    case PropertyId::PathSpeed:
        return {Labels::tr("Path speed"), Labels::tr("Pixels a second along the path.")};
    case PropertyId::PathMode:
        return {Labels::tr("Path mode"), Labels::tr("How it goes on from the last waypoint.")};
    case PropertyId::PathSmooth:
        return {Labels::tr("Smooth"), Labels::tr("The path curves through its waypoints.")};
    case PropertyId::PathEasing:
        return {Labels::tr("Easing"), Labels::tr("How the speed changes between two stops. The ends of the "
                                                 "path are stops, and so is each wait.")};
    case PropertyId::PathWaits:
        return {Labels::tr("Waits"), Labels::tr("Seconds that it waits at the start, and at each waypoint.")};
    case PropertyId::Group:
        return {Labels::tr("Group"),
                Labels::tr("The number of the group that it belongs to, or 0 for none.")};
    case PropertyId::Locked:
        return {Labels::tr("Locked"), Labels::tr("The editor's tools leave it alone.")};
    case PropertyId::Hidden:
        return {Labels::tr("Hidden in editor"), Labels::tr("It still takes part in play.")};
    case PropertyId::Properties:
        return {Labels::tr("Custom properties"),
                Labels::tr("Your own names and values. They are kept and exported.")};
    default:
        return labelOfLevel(property);
    }
}

QString unitOf(PropertyId property)
{
    using enum PropertyId;
    const auto isAmong = [property](std::initializer_list<PropertyId> ids) {
        return std::find(ids.begin(), ids.end(), property) != ids.end();
    };
    if (isAmong({X, Y, Width, Height, Radius, FieldWidth, FieldHeight, BallRadius, PaddleWidth, PaddleY,
                 GridWidth, GridHeight, PivotX, PivotY, Thickness, BrickLength, StepX, StepY, RingRadius}))
        return "px";
    if (isAmong({TimeLimit, Par, Delay, PathWaits}))
        return "s";
    if (isAmong({Boost, PathSpeed, BallSpeed, TopSpeed, DropSpeed, ShotSpeed}))
        return "px/s";
    if (isAmong({Rotation, Direction, BallAngle, StartAngle, Sweep, PatternRotation}))
        return "°";
    if (isAmong({GoalPercent, DropPercent, SlowPercent, MoveOnPercent, MusicVolume, BackgroundShade}))
        return "%";
    return property == Spin ? "°/s" : property == SpeedRamp ? "px/s²" : property == Factor ? "×" : "";
}

} // namespace bw
