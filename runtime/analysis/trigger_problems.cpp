#include "analysis/trigger_problems.h"

#include "analysis/shut_out.h"

namespace bw {
namespace {

/// Each of these questions explores the level again, so only this many triggers are asked them.
constexpr int mostQuestions = 16;
/// A level of generated triggers could otherwise list thousands.
constexpr std::ptrdiff_t mostProblems = 100;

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
                                      .group = group.id});
        }
        for (std::size_t i = 0; i < m_triggers.size(); ++i) {
            m_control.check();
            if (!m_reach.outlook.canFire(i))
                checkSilent(i);
            else if (const auto flaw = flawOf(m_triggers[i]))
                report(*flaw, Severity::Warning, i, m_triggers[i].target);
            else if (m_shutOutQuestions > 0 && mayShutOut(m_board, i))
                checkShutOut(i);
        }
        std::stable_partition(m_problems.begin(), m_problems.end(),
                              [](const Problem& problem) { return problem.severity == Severity::Error; });
        m_problems.erase(m_problems.begin() + std::min(std::ssize(m_problems), mostProblems),
                         m_problems.end());
        // The objects are listed last, since many triggers may share one large group.
        for (Problem& problem : m_problems) {
            if (problem.code != ProblemCode::ShutsOut && problem.group != GroupId::None)
                problem.objects = m_board.groups().at(problem.group).members;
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
        m_problems.push_back({.code = code, .severity = severity, .trigger = trigger, .group = shown});
    }

    void checkSilent(std::size_t index)
    {
        const Trigger& trigger = m_triggers[index];
        if (needsSource(trigger.cause) && opensTheWay(trigger.action) && m_keyQuestions > 0) {
            --m_keyQuestions;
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

    /// Says what is wrong with the action of a trigger that can fire.
    std::optional<ProblemCode> flawOf(const Trigger& trigger) const
    {
        const auto unless = [](bool isFine, ProblemCode code) {
            return isFine ? std::nullopt : std::optional(code);
        };
        const GroupNode* target = m_board.groups().find(trigger.target);
        const auto isDoneToo = [&](TriggerAction action) {
            return m_actions.contains({trigger.target, action});
        };
        switch (trigger.action) {
        case TriggerAction::Appear:
            return unless(!target->present || isDoneToo(TriggerAction::Vanish) ||
                              isDoneToo(TriggerAction::Toggle),
                          ProblemCode::TargetNotWaiting);
        case TriggerAction::Vanish:
            return unless(target->present || isDoneToo(TriggerAction::Appear) ||
                              isDoneToo(TriggerAction::Toggle),
                          ProblemCode::NoEffect);
        case TriggerAction::Start:
            return hasMovement(*target) ? unless(target->isHalted, ProblemCode::TargetNotWaiting)
                                        : ProblemCode::NoEffect;
        case TriggerAction::Stop:
            return unless((target->moving || isDoneToo(TriggerAction::Start)) && hasMovement(*target),
                          ProblemCode::NoEffect);
        case TriggerAction::Break:
            return unless(m_board.groupStates().of(*target).bricksLeft > 0, ProblemCode::NoEffect);
        case TriggerAction::Drop:
            return unless(trigger.drop != PowerUp::None, ProblemCode::NoEffect);
        case TriggerAction::Say:
            return unless(!trigger.text.empty(), ProblemCode::NoEffect);
        case TriggerAction::Win:
            return unless(trigger.cause != TriggerCause::Start || trigger.delay > 0, ProblemCode::WonAtOnce);
        case TriggerAction::Toggle:
            break;
        }
        return std::nullopt;
    }

    bool hasMovement(const GroupNode& group) const
    {
        const auto movesOnItsClock = [&](std::size_t i) {
            return m_objects[i].group() == group.id && m_objects[i].isMover();
        };
        return group.moves() || std::ranges::any_of(group.members, movesOnItsClock);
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
