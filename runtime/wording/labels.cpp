#include "wording/labels.h"

#include "wording/game_words.h"
#include "wording/label_context.h"

namespace bw {
namespace {

template <class Enum>
QString pick(Enum value, std::initializer_list<std::pair<Enum, QString>> names)
{
    const auto found = std::ranges::find(names, value, &std::pair<Enum, QString>::first);
    assert(found != names.end());
    return found->second;
}

} // namespace

Label label(TriggerCause cause)
{
    switch (cause) {
    case TriggerCause::Hit:
        return {Labels::tr("A group is hit"), Labels::tr("A ball touches one of its members.")};
    case TriggerCause::Cleared:
        return {Labels::tr("A group is cleared"),
                Labels::tr("All its breakable bricks and pickups are gone.")};
    case TriggerCause::Score:
        return {Labels::tr("A score is reached"), Labels::tr("Only the points of this level count.")};
    case TriggerCause::LifeLost:
        return {Labels::tr("A life is lost"),
                Labels::tr("The last ball is gone, or a power-up takes a life.")};
    case TriggerCause::Start:
        break;
    }
    return {Labels::tr("At the start"), Labels::tr("The level begins, even before the first launch.")};
}

Label label(TriggerAction action)
{
    switch (action) {
    case TriggerAction::Appear:
        return {Labels::tr("Appear"),
                Labels::tr("The group comes into play. During a delay, the player sees it coming.")};
    case TriggerAction::Vanish:
        return {Labels::tr("Vanish"),
                Labels::tr("The group goes out of play. Its bricks still count toward the goal.")};
    case TriggerAction::Toggle:
        return {Labels::tr("Toggle"),
                Labels::tr("The group vanishes if it is there, and appears if it is not.")};
    case TriggerAction::Start:
        return {Labels::tr("Start moving"), Labels::tr("The group goes on along its path, and spins.")};
    case TriggerAction::Stop:
        return {Labels::tr("Stop moving"), Labels::tr("The group stands where it is.")};
    case TriggerAction::Break:
        return {Labels::tr("Break"),
                Labels::tr("All the group's bricks are destroyed, metal ones too, and pay their score.")};
    case TriggerAction::Drop:
        return {Labels::tr("Drop a power-up"),
                Labels::tr("Falls from the source, or from the top if there is none.")};
    case TriggerAction::Say:
        return {Labels::tr("Say something"), Labels::tr("Shown to the player for a few seconds.")};
    case TriggerAction::Win:
        break;
    }
    return {Labels::tr("Win"), Labels::tr("The level is cleared, whatever is left of it.")};
}

Label label(Kind kind)
{
    switch (kind) {
    case Kind::Brick:
        return {Labels::tr("Brick"), Labels::tr("The ball bounces off it and damages it.")};
    case Kind::Wall:
        return {Labels::tr("Wall"), Labels::tr("The ball bounces off it. Nothing breaks it.")};
    case Kind::Bumper:
        return {Labels::tr("Bumper"), Labels::tr("Scores, and gives the ball a burst of speed.")};
    case Kind::Crate:
        return {Labels::tr("Crate"), Labels::tr("Slides when a ball, a mover or another crate shoves it.")};
    case Kind::Gate:
        return {Labels::tr("Gate"),
                Labels::tr("Lets the ball through along its arrows, and bounces it the other way.")};
    case Kind::Portal:
        return {Labels::tr("Portal"), Labels::tr("The ball comes out of the portal with the same number.")};
    case Kind::Hazard:
        return {Labels::tr("Hazard"), Labels::tr("Takes the ball that touches it.")};
    case Kind::Zone:
        return {Labels::tr("Speed zone"), Labels::tr("The ball goes faster or slower inside it.")};
    case Kind::Pickup:
        return {Labels::tr("Pickup"), Labels::tr("The ball collects its score by passing through.")};
    case Kind::Marker:
        return {Labels::tr("Marker"),
                Labels::tr("Unseen in play. A brick that grows here gets its power-up.")};
    case Kind::Decoration:
        return {Labels::tr("Decoration"), Labels::tr("Only drawn. It never changes a game.")};
    }
    return {};
}

Label label(BrickType type)
{
    switch (type) {
    case BrickType::Normal:
        return {Labels::tr("Normal"), Labels::tr("Breaks after its number of hits.")};
    case BrickType::Metal:
        return {Labels::tr("Metal"), Labels::tr("Only an energy ball breaks it. It need not go.")};
    case BrickType::Chaotic:
        return {Labels::tr("Chaotic"), Labels::tr("Metal that sends the ball off in a random direction.")};
    case BrickType::Hidden:
        return {Labels::tr("Hidden"), Labels::tr("Solid, but unseen until it is hit.")};
    case BrickType::Regenerating:
        return {Labels::tr("Regenerating"), Labels::tr("Heals one hit every four seconds, up to three.")};
    case BrickType::Explosive:
        return {Labels::tr("Explosive"),
                Labels::tr("Takes its neighbours with it, and sets off other explosives.")};
    case BrickType::Growing:
        return {Labels::tr("Growing"),
                Labels::tr("When it breaks, bricks grow in the free places round it.")};
    }
    return {};
}

Label label(PowerUp powerUp)
{
    const QString name = toQString(nameOfPowerUp(powerUp));
    switch (powerUp) {
    case PowerUp::None:
        return {name, Labels::tr("No power-up.")};
    case PowerUp::Points200:
    case PowerUp::Points500:
    case PowerUp::Points1000:
    case PowerUp::Points2000:
    case PowerUp::Points5000:
    case PowerUp::Points10000:
        return {name, Labels::tr("Adds to the score.")};
    case PowerUp::GoldShower:
        return {name, Labels::tr("Bricks without a power-up drop 1,000 points.")};
    case PowerUp::Wide:
        return {name, Labels::tr("The paddle grows by a quarter.")};
    case PowerUp::Narrow:
        return {name, Labels::tr("The paddle shrinks by a quarter.")};
    case PowerUp::ExtraLife:
        return {name, Labels::tr("One more life.")};
    case PowerUp::Sticky:
        return {name, Labels::tr("Balls stay on the paddle until you launch them.")};
    case PowerUp::Energy:
        return {name, Labels::tr("Balls go straight through bricks, metal too.")};
    case PowerUp::ExtraBall:
        return {name, Labels::tr("Another ball leaves the paddle.")};
    case PowerUp::Floor:
        return {name, Labels::tr("Closes the bottom of the field.")};
    case PowerUp::Freeze:
        return {name, Labels::tr("The paddle cannot move.")};
    case PowerUp::Gun:
        return {name, Labels::tr("Hold the launch button to shoot at bricks.")};
    case PowerUp::Random:
        return {name, Labels::tr("Another power-up, good or bad.")};
    case PowerUp::Fast:
        return {name, Labels::tr("Balls go at the level's top speed.")};
    case PowerUp::Slow:
        return {name, Labels::tr("Balls go slower than at the start.")};
    case PowerUp::Joker:
        return {name, Labels::tr("Gives every falling good power-up twice, and removes the bad ones.")};
    case PowerUp::Darkness:
        return {name, Labels::tr("Hides all but the paddle, the balls and the power-ups.")};
    case PowerUp::Chaos:
        return {name, Labels::tr("Balls bounce off bricks and walls in random directions.")};
    case PowerUp::Ghost:
        return {name, Labels::tr("The paddle is only there while it moves.")};
    case PowerUp::Cancel:
        return {name, Labels::tr("Ends every timed effect.")};
    case PowerUp::Extend:
        return {name, Labels::tr("Every timed effect lasts seven seconds longer.")};
    case PowerUp::Explosive:
        return {name, Labels::tr("Every brick that a ball hits explodes.")};
    case PowerUp::GoodMagnet:
        return {name, Labels::tr("Good power-ups drift towards the paddle.")};
    case PowerUp::BadMagnet:
        return {name, Labels::tr("Bad power-ups drift towards the paddle.")};
    case PowerUp::Weak:
        return {name, Labels::tr("Two hits in five do no damage.")};
    case PowerUp::Split:
        return {name, Labels::tr("Every ball becomes three.")};
    case PowerUp::LoseLife:
        return {name, Labels::tr("Costs a life at once.")};
    case PowerUp::NextLevel:
        return {name, Labels::tr("Clears the level at once.")};
    case PowerUp::Reveal:
        return {name, Labels::tr("Shows all hidden bricks.")};
    }
    return {};
}

QString nameOf(ShapeType shape)
{
    return pick(shape, {{ShapeType::Box, Labels::tr("Box")},
                        {ShapeType::Circle, Labels::tr("Circle")},
                        {ShapeType::Capsule, Labels::tr("Capsule")},
                        {ShapeType::Polygon, Labels::tr("Polygon")}});
}

QString nameOf(PatternType type)
{
    return pick(type, {{PatternType::None, Labels::tr("Group")},
                       {PatternType::Prefab, Labels::tr("Prefab")},
                       {PatternType::Rail, Labels::tr("Rail")},
                       {PatternType::Run, Labels::tr("Run of bricks")},
                       {PatternType::Text, Labels::tr("Text")},
                       {PatternType::Array, Labels::tr("Array")},
                       {PatternType::Ring, Labels::tr("Ring")},
                       {PatternType::Wedges, Labels::tr("Wedges")}});
}

QString nameOf(Difficulty difficulty)
{
    return toQString(nameOfDifficulty(difficulty));
}

QString nameOf(Skill skill)
{
    return pick(skill, {{Skill::Novice, Labels::tr("Novice")},
                        {Skill::Average, Labels::tr("Average")},
                        {Skill::Expert, Labels::tr("Expert")}});
}

QString nameOf(Outcome outcome)
{
    return pick(outcome, {{Outcome::Playing, Labels::tr("Unfinished")},
                          {Outcome::Cleared, Labels::tr("Cleared")},
                          {Outcome::OutOfLives, Labels::tr("Out of lives")},
                          {Outcome::OutOfTime, Labels::tr("Out of time")}});
}

Label choiceLabel(PropertyId property, Choice choice)
{
    switch (property) {
    case PropertyId::Kind:
        return label(static_cast<Kind>(choice));
    case PropertyId::Shape:
        return {nameOf(static_cast<ShapeType>(choice))};
    case PropertyId::Type:
        return label(static_cast<BrickType>(choice));
    case PropertyId::Drop:
    case PropertyId::TriggerDrop:
        return label(static_cast<PowerUp>(choice));
    case PropertyId::PathMode:
        return {pick(static_cast<PathMode>(choice), {{PathMode::BackAndForth, Labels::tr("Back and forth")},
                                                     {PathMode::Loop, Labels::tr("Loop")},
                                                     {PathMode::Once, Labels::tr("One way")}})};
    case PropertyId::PathEasing:
        return {pick(static_cast<Easing>(choice), {{Easing::None, Labels::tr("Steady")},
                                                   {Easing::InOut, Labels::tr("Gentle at both ends")},
                                                   {Easing::In, Labels::tr("Speeds up")},
                                                   {Easing::Out, Labels::tr("Slows down")}})};
    case PropertyId::Cause:
        return label(static_cast<TriggerCause>(choice));
    case PropertyId::Action:
        return label(static_cast<TriggerAction>(choice));
    case PropertyId::PatternType:
        return {nameOf(static_cast<PatternType>(choice))};
    case PropertyId::Floor:
        return {pick(static_cast<Floor>(choice), {{Floor::Open, Labels::tr("Open", "floor")},
                                                  {Floor::Closed, Labels::tr("Closed", "floor")}})};
    case PropertyId::Goal:
        return {pick(static_cast<Goal>(choice), {{Goal::AllBricks, Labels::tr("All bricks")},
                                                 {Goal::Share, Labels::tr("A share of bricks")},
                                                 {Goal::Score, Labels::tr("A score")}})};
    case PropertyId::Theme:
        return {pick(static_cast<Theme>(choice), {{Theme::Midnight, Labels::tr("Midnight")},
                                                  {Theme::Ocean, Labels::tr("Ocean")},
                                                  {Theme::Forest, Labels::tr("Forest")},
                                                  {Theme::Ember, Labels::tr("Ember")},
                                                  {Theme::Dusk, Labels::tr("Dusk")},
                                                  {Theme::Slate, Labels::tr("Slate")}})};
    default:
        return {};
    }
}

QString levelTitle(const LevelSettings& settings, std::size_t index)
{
    const QString name = toQString(settings.name).simplified();
    return name.isEmpty() ? Labels::tr("Level %1").arg(index + 1) : name;
}

QString clockText(double seconds)
{
    return toQString(minutesAndSeconds(seconds));
}

} // namespace bw
