#pragma once

#include "level/object.h"
#include "level/pattern.h"

namespace bw {

/// Holds what a group has beyond its members, which name it. It moves them as one rigid body.
struct Group : Movement {
    GroupId id = GroupId::None;
    std::string name;
    GroupId parent = GroupId::None; ///< This is the group that it lies in, and moves with.
    /// These place the pivot. By default it is in the middle of the members' bounds.
    std::optional<double> ownPivotX;
    std::optional<double> ownPivotY;
    bool moving = true;  ///< Otherwise it stands until a trigger starts it.
    bool present = true; ///< Otherwise it is out of play until a trigger makes it appear.
    Pattern pattern;
    /// In a prefab and its instances, this number tells which of the prefab's groups it is. Elsewhere it is
    /// 0.
    int part = 0;

    friend bool operator==(const Group&, const Group&) = default;
};

enum class TriggerCause : std::uint8_t { Start, Hit, Cleared, Score, LifeLost };
enum class TriggerAction : std::uint8_t { Appear, Vanish, Toggle, Start, Stop, Break, Drop, Say, Win };

constexpr bool needsSource(TriggerCause cause)
{
    return cause == TriggerCause::Hit || cause == TriggerCause::Cleared;
}
constexpr bool needsTarget(TriggerAction action)
{
    return action != TriggerAction::Drop && action != TriggerAction::Say && action != TriggerAction::Win;
}
constexpr bool changesPresence(TriggerAction action)
{
    return action == TriggerAction::Appear || action == TriggerAction::Vanish ||
           action == TriggerAction::Toggle;
}

/// Makes something happen in a level. The values that its cause and action do not use keep their defaults.
struct Trigger {
    TriggerCause cause = TriggerCause::Start;
    GroupId source = GroupId::None;
    int score = 1000; ///< These points count from the start of the level.
    TriggerAction action = TriggerAction::Say;
    GroupId target = GroupId::None;
    PowerUp drop = PowerUp::Random;
    std::string text = {};
    double delay = 0; ///< Seconds.
    bool repeat = false;

    /// These forget the values that the new choice has no use for.
    void setCause(TriggerCause newCause);
    void setAction(TriggerAction newAction);
    /// Returns whether it can act more than once. Bricks never come back, and a timer needs a delay.
    bool repeats() const
    {
        return repeat && cause != TriggerCause::Cleared && (cause != TriggerCause::Start || delay > 0);
    }

    friend bool operator==(const Trigger&, const Trigger&) = default;
};

/// Holds what makes a level change as it is played.
struct Logic {
    std::vector<Group> groups; ///< A group that has no entry here has the default values.
    std::vector<Trigger> triggers;

    bool isEmpty() const { return groups.empty() && triggers.empty(); }
    bool hasWinTrigger() const
    {
        return std::ranges::count(triggers, TriggerAction::Win, &Trigger::action) > 0;
    }
    /// Adds the entry if there is none.
    Group& entryOf(GroupId id);
    /// Returns false if the groups only hold their members together, and so leave the game as it is.
    bool affectsPlay() const
    {
        const auto acts = [](const Group& group) { return group.moves() || !group.moving || !group.present; };
        return !triggers.empty() || std::ranges::any_of(groups, acts);
    }

    friend bool operator==(const Logic&, const Logic&) = default;
};

/// Says why groups and triggers cannot be played.
struct LogicFault {
    enum class Type { RepeatedId, Cycle, TooDeep, UnknownSource, UnknownTarget };

    Type type;
    std::size_t index; ///< This is the place of the group, or else of the trigger, in its list.
    GroupId group;     ///< This is the number that is wrong.
};

[[nodiscard]] std::optional<LogicFault> findFault(const Logic& logic, std::span<const Object> objects);
/// Removes the triggers that name no group, and returns how many those were.
std::size_t dropDanglingTriggers(Logic& logic, std::span<const Object> objects);
/// Looks only at how the groups lie in each other.
[[nodiscard]] std::optional<LogicFault> findFault(std::span<const Group> groups);

} // namespace bw
