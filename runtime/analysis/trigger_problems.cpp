#include "analysis/trigger_problems.h"

#include "analysis/shut_out.h"

namespace bw {
namespace {

/// Each of these questions explores the level again, so only this many triggers are asked them.
constexpr int mostQuestions = 16;
/// A level of generated triggers could otherwise list thousands.
constexpr std::size_t mostProblems = 100;

bool opensTheWay(TriggerAction action)
{
    return action == TriggerAction::Vanish || action == TriggerAction::Toggle ||
           action == TriggerAction::Start || action == TriggerAction::Break;
}

class TriggerChecker {
public:
    TriggerChecker(const Board& board, const Reach& reach, TaskControl& control)
        : m_board(board), m_reach(reach), m_control(control)
    {
        for (const Trigger& trigger : m_triggers)
            m_actions.emplace(trigger.target, trigger.action);
    }

    std::vector<Problem> run() &&
    {
        for (const GroupNode& group : m_board.groups().nodes()) {
            if (!group.members.empty() && !m_reach.outlook.mayBeInPlay(&group) &&
                m_reach.outlook.mayBeInPlay(group.outer))
                m_problems.push_back({.code = ProblemCode::NeverAppears,
                                      .severity = severityOf(group.required > 0),
                                      .objects = group.members,
                                      .group = group.id});
        }
        for (std::size_t i = 0; i < m_triggers.size() && m_problems.size() < mostProblems; ++i) {
            m_control.check();
            if (!m_reach.outlook.canFire(i))
                checkSilent(i);
            else if (!hasEffect(m_triggers[i]))
                report(ProblemCode::NoEffect, Severity::Warning, i, m_triggers[i].target);
            else if (m_shutOutQuestions > 0 && mayShutOut(m_board, i))
                checkShutOut(i);
        }
        return std::move(m_problems);
    }

private:
    Severity severityOf(bool leavesBricks) const
    {
        return leavesBricks && m_board.settings().goal == Goal::AllBricks && !canBeWonOutright(m_reach)
                   ? Severity::Error
                   : Severity::Warning;
    }

    void report(ProblemCode code, Severity severity, std::size_t trigger, GroupId shown)
    {
        const GroupNode* group = m_board.groups().find(shown);
        m_problems.push_back({.code = code,
                              .severity = severity,
                              .objects = group ? group->members : std::vector<std::size_t>(),
                              .trigger = trigger});
    }

    void checkSilent(std::size_t index)
    {
        const Trigger& trigger = m_triggers[index];
        if (needsSource(trigger.cause) && opensTheWay(trigger.action) && m_keyQuestions-- > 0) {
            Outlook opened = m_reach.outlook;
            opened.allow(index);
            const Reach behind = findReachFrom(m_board, opened, m_control);
            if (isCauseWithinReach(m_board, behind, index))
                return report(ProblemCode::KeyBehindDoor, severityOf(leavesBricks()), index, trigger.source);
        }
        // With nothing to break, only a trigger can end the level.
        const bool isOnlyWayToWin = trigger.action == TriggerAction::Win && m_board.requiredTotal() == 0 &&
                                    m_board.settings().goal != Goal::Score && !canBeWonOutright(m_reach);
        report(ProblemCode::NeverFires, isOnlyWayToWin ? Severity::Error : Severity::Warning, index,
               trigger.source);
        if (trigger.cause == TriggerCause::Cleared)
            m_problems.back().need = static_cast<double>(m_board.groups().at(trigger.source).clearable);
    }

    bool leavesBricks() const
    {
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].isRequired() && m_reach.access[i] == Access::None)
                return true;
        }
        return false;
    }

    bool hasEffect(const Trigger& trigger) const
    {
        if (!needsTarget(trigger.action))
            return trigger.action == TriggerAction::Say ? !trigger.text.empty()
                                                        : trigger.drop != PowerUp::None;
        const GroupNode& target = m_board.groups().at(trigger.target);
        const auto isDoneToo = [&](TriggerAction action) {
            return m_actions.contains({trigger.target, action});
        };
        const auto movesWithIt = [&](std::size_t i) {
            return m_objects[i].group() == target.id && m_objects[i].isMover();
        };
        const auto hasMovement = [&] {
            return target.moves() || std::ranges::any_of(target.members, movesWithIt);
        };
        switch (trigger.action) {
        case TriggerAction::Appear:
            return !target.present || isDoneToo(TriggerAction::Vanish) || isDoneToo(TriggerAction::Toggle);
        case TriggerAction::Vanish:
            return target.present || isDoneToo(TriggerAction::Appear) || isDoneToo(TriggerAction::Toggle);
        case TriggerAction::Start:
            return target.isHalted && hasMovement();
        case TriggerAction::Stop:
            return (target.moving || isDoneToo(TriggerAction::Start)) && hasMovement();
        case TriggerAction::Break:
            return m_board.groupStates().of(target).bricksLeft > 0;
        default:
            return true;
        }
    }

    void checkShutOut(std::size_t index)
    {
        --m_shutOutQuestions;
        std::vector<std::size_t> bricks = bricksShutOutBy(m_board, m_reach, index, m_control);
        if (!bricks.empty())
            m_problems.push_back({.code = ProblemCode::ShutsOut,
                                  .severity = Severity::Warning,
                                  .objects = std::move(bricks),
                                  .trigger = index});
    }

    const Board& m_board;
    const Reach& m_reach;
    TaskControl& m_control;
    const std::vector<Object>& m_objects = m_board.level()->objects;
    const std::vector<Trigger>& m_triggers = m_board.level()->logic.triggers;
    std::set<std::pair<GroupId, TriggerAction>> m_actions;
    int m_keyQuestions = mostQuestions;
    int m_shutOutQuestions = mostQuestions;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> findTriggerProblems(const Board& board, const Reach& reach, TaskControl& control)
{
    return TriggerChecker(board, reach, control).run();
}

} // namespace bw
