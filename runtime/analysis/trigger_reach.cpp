#include "analysis/trigger_reach.h"

#include "analysis/score_bounds.h"

namespace bw {
namespace {

/// Each round explores the whole level. After this many, every trigger is taken to fire, so that what is out
/// of reach is still so for certain.
constexpr int mostRounds = 32;

bool canLoseLife(const Board& board, const Reach& reach)
{
    const auto kills = [](const Object& object) { return responseOf(object) == BallResponse::Kills; };
    return board.settings().floor == Floor::Open || reach.drops.contains(PowerUp::LoseLife) ||
           reach.drops.contains(PowerUp::Random) || std::ranges::any_of(board.level()->objects, kills);
}

/// Judges the causes of triggers by one reach. It works out only what is asked for, and that once.
class Causes {
public:
    Causes(const Board& board, const Reach& reach) : m_board(board), m_reach(reach) {}

    bool canComeAbout(const Trigger& trigger)
    {
        switch (trigger.cause) {
        case TriggerCause::Hit:
            return m_reach.touchedGroups[m_board.groups().at(trigger.source).index];
        case TriggerCause::Cleared:
            return canBeCleared(m_board.groups().at(trigger.source));
        case TriggerCause::Score:
            if (!m_ceiling)
                m_ceiling = findScoreBounds(m_board, m_reach).ceiling;
            return trigger.score <= *m_ceiling;
        case TriggerCause::LifeLost:
            if (!m_canLoseLife)
                m_canLoseLife = canLoseLife(m_board, m_reach);
            return *m_canLoseLife;
        case TriggerCause::Start:
            break;
        }
        return true;
    }

private:
    bool canBeCleared(const GroupNode& group)
    {
        const auto [verdict, isNew] = m_clearable.try_emplace(group.id);
        if (isNew)
            verdict->second =
                group.clearable > 0 && std::ranges::all_of(group.members, [this](std::size_t i) {
                    return !m_board.level()->objects[i].isClearable() || m_reach.access[i] != Access::None;
                });
        return verdict->second;
    }

    const Board& m_board;
    const Reach& m_reach;
    std::optional<double> m_ceiling;
    std::optional<bool> m_canLoseLife;
    std::map<GroupId, bool> m_clearable;
};

Reach findFixedPoint(const Board& board, Outlook outlook, MovingParts moving, GateUse gates,
                     TaskControl& control)
{
    const std::vector<Trigger>& triggers = board.level()->logic.triggers;
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        if (triggers[i].cause == TriggerCause::Start)
            outlook.allow(i);
    }
    for (int round = 1;; ++round) {
        Reach reach = explore(board, outlook, moving, gates, control);
        Causes causes(board, reach);
        std::vector<std::size_t> waiting;
        bool anyNew = false;
        for (std::size_t i = 0; i < triggers.size(); ++i) {
            if (outlook.canFire(i))
                continue;
            const bool fires = causes.canComeAbout(triggers[i]);
            anyNew = anyNew || fires;
            if (fires || round == mostRounds)
                waiting.push_back(i);
        }
        if (!anyNew)
            return reach;
        for (const std::size_t i : waiting)
            outlook.allow(i);
    }
}

} // namespace

Reach findReach(const Board& board, MovingParts moving, GateUse gates, TaskControl& control)
{
    return findFixedPoint(board, Outlook(board), moving, gates, control);
}

Reach findReachFrom(const Board& board, Outlook outlook, TaskControl& control)
{
    return findFixedPoint(board, std::move(outlook), MovingParts::GiveWay, GateUse::AnyTouch, control);
}

bool isCauseWithinReach(const Board& board, const Reach& reach, std::size_t trigger)
{
    return Causes(board, reach).canComeAbout(board.level()->logic.triggers[trigger]);
}

} // namespace bw
