#include "render/badges.h"

namespace bw {
namespace {

constexpr std::array<Rgb, 6> badgeColors{0xffffd24a, 0xff4fe3a0, 0xffff8ad8,
                                         0xff7ab8ff, 0xffff9a4d, 0xffc9a8ff};
/// A larger group that must be cleared is a wave, and no key.
constexpr std::size_t largestKey = 4;
constexpr std::size_t mostDrawn = 4; // This many members of a group show the symbol.

Symbol symbolOf(const Trigger& trigger)
{
    if (trigger.cause == TriggerCause::Hit)
        return Symbol::Switch;
    return trigger.action == TriggerAction::Break ? Symbol::Ring : Symbol::Key;
}

} // namespace

Badges::Badges(const Logic& logic, const GroupTree& groups)
{
    int pairs = 0;
    for (const Trigger& trigger : logic.triggers) {
        if (!needsSource(trigger.cause) || !needsTarget(trigger.action) || trigger.source == trigger.target)
            continue;
        const GroupNode& source = groups.at(trigger.source);
        const GroupNode& target = groups.at(trigger.target);
        const bool isKey = trigger.cause == TriggerCause::Cleared;
        const bool bringsBricks = trigger.action == TriggerAction::Appear && target.required > 0;
        if (isKey && (source.clearable > largestKey || bringsBricks))
            continue;
        m_badges.resize(groups.nodes().size());
        std::optional<Badge> badge = of(source) ? of(source) : of(target);
        if (!badge) {
            badge = {badgeColors[pairs % badgeColors.size()], symbolOf(trigger), pairs + 1};
            ++pairs;
        }
        badge->isDrawn = true;
        m_badges[source.index] = of(source).value_or(*badge);
        // A body that falls shows only the colour, so that its weak spots stand out.
        badge->isDrawn = trigger.action != TriggerAction::Break || target.members.size() <= mostDrawn;
        m_badges[target.index] = of(target).value_or(*badge);
    }
    for (std::optional<Badge>& badge : m_badges) {
        if (badge && pairs == 1)
            badge->number = 0;
    }
}

std::optional<Badge> Badges::of(const GroupTree& groups, std::size_t index, const Object& object) const
{
    for (const GroupNode* group = m_badges.empty() ? nullptr : groups.of(object); group;
         group = group->outer) {
        if (std::optional<Badge> badge = of(*group)) {
            const std::size_t spacing = (group->members.size() + mostDrawn - 1) / mostDrawn;
            bool isPicked = false;
            for (std::size_t place = spacing / 2; place < group->members.size(); place += spacing)
                isPicked = isPicked || group->members[place] == index;
            badge->isDrawn = badge->isDrawn && isPicked;
            return badge;
        }
    }
    return std::nullopt;
}

} // namespace bw
