#include "analysis/problems.h"

#include "analysis/narrow_gaps.h"
#include "analysis/reach.h"
#include "game/start.h"

namespace bw {
namespace {

class Checker {
public:
    explicit Checker(const std::shared_ptr<const Level>& level)
        : m_board(level, Board::Motion::Frozen), m_rules(level->rules), m_objects(level->objects),
          m_reach(findReach(m_board, MovingParts::GiveWay))
    {
    }

    std::vector<Problem> run() &&
    {
        checkReach();
        checkGoal();
        checkPaddle();
        checkPlacement();
        std::ranges::move(findNarrowGaps(m_board), std::back_inserter(m_problems));
        report(ProblemCode::DropNeverFalls, Severity::Note, [&](std::size_t i) {
            return m_objects[i].drop != PowerUp::None && m_reach.access[i] == Access::None;
        });
        if (m_rules.dropPercent > 0 && m_rules.dropTable.empty())
            m_problems.push_back({ProblemCode::EmptyDropTable, Severity::Note});
        std::stable_sort(m_problems.begin(), m_problems.end(),
                         [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
        return std::move(m_problems);
    }

private:
    /// One problem for all the objects that have it.
    template <class Predicate>
    Problem* report(ProblemCode code, Severity severity, const Predicate& hasIt)
    {
        Problem problem{code, severity};
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (hasIt(i))
                problem.objects.push_back(i);
        }
        return problem.objects.empty() ? nullptr : &m_problems.emplace_back(std::move(problem));
    }

    bool isRequiredWith(std::size_t i, Access access) const
    {
        return m_objects[i].isRequired() && m_reach.access[i] == access;
    }

    bool canBeSkipped() const { return m_reach.drops.contains(PowerUp::NextLevel); }

    void checkReach()
    {
        report(ProblemCode::Unreachable,
               m_rules.goal == Goal::AllBricks && !canBeSkipped() ? Severity::Error : Severity::Warning,
               [&](std::size_t i) { return isRequiredWith(i, Access::None); });
        if (Problem* problem = report(ProblemCode::NeedsPowerUp, Severity::Warning,
                                      [&](std::size_t i) { return isRequiredWith(i, Access::WithPowerUp); }))
            problem->powerUps.assign(m_reach.keys.begin(), m_reach.keys.end());

        const auto mayBlock = [](const Object& object) {
            return (object.isMover() || object.isLoose()) && !object.isRequired();
        };
        if (!m_reach.leansOnGrowth && std::none_of(m_objects.begin(), m_objects.end(), mayBlock))
            return;
        const Reach still = findReach(m_board, MovingParts::StandStill);
        report(ProblemCode::MaybeUnreachable, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].isRequired() && m_reach.access[i] != Access::None &&
                   still.access[i] == Access::None;
        });
    }

    /// More than any game can score: every brick at the top combo and every drop doubled, on Hard.
    double scoreCeiling() const
    {
        constexpr double bestDrop = 2.0 * info(PowerUp::Points10000).points;
        bool anyBrickMayDrop = m_rules.dropPercent > 0 && !m_rules.dropTable.empty();
        double points = 0;
        double bricks = 0;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            const Object& object = m_objects[i];
            if (m_reach.access[i] == Access::None)
                continue;
            if (object.kind == Kind::Bumper && object.score() > 0)
                return infinity;
            const double grown = object.type == BrickType::Growing ? 8 : 0;
            bricks += 1 + grown;
            points +=
                (object.score() + grown * info(Kind::Brick).score) * (object.kind == Kind::Brick ? 5 : 1) +
                2.0 * info(object.drop).points;
            anyBrickMayDrop =
                anyBrickMayDrop || object.drop == PowerUp::GoldShower || object.drop == PowerUp::Random;
        }
        return (points + (anyBrickMayDrop ? bricks * bestDrop : 0)) * info(Difficulty::Hard).scorePercent /
               100;
    }

    void checkGoal()
    {
        const auto total = static_cast<double>(m_board.requiredTotal());
        const auto impossible = [&](double have, double need) {
            if (have < need && !canBeSkipped())
                m_problems.push_back(
                    {ProblemCode::GoalImpossible, Severity::Error, {}, std::floor(have), need});
        };
        if (m_rules.goal == Goal::Score) {
            impossible(scoreCeiling(), m_rules.goalScore);
        } else if (total == 0) {
            m_problems.push_back({ProblemCode::NothingToBreak, Severity::Warning});
        } else if (m_rules.goal == Goal::Share) {
            double reached = 0;
            double grown = 0;
            for (std::size_t i = 0; i < m_objects.size(); ++i) {
                if (m_objects[i].isRequired() && m_reach.access[i] != Access::None) {
                    ++reached;
                    grown += m_objects[i].type == BrickType::Growing ? 8 : 0;
                }
            }
            impossible(100 * (reached + grown) / (total + grown), m_rules.goalPercent);
        }
    }

    void checkPaddle()
    {
        const Lane lane = m_board.lane();
        const Shape strip = Shape::box({m_rules.size.x, paddleThickness});
        const Figure laneFigure{strip, {{m_rules.size.x / 2, m_rules.paddleY()}, {}}};
        report(ProblemCode::LaneBlocked, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].isSolid() && overlaps(m_objects[i].figure(), laneFigure);
        });

        report(ProblemCode::BelowPaddle, Severity::Warning, [&](std::size_t i) {
            const Object& object = m_objects[i];
            return m_rules.floor == Floor::Open && object.isRequired() && m_reach.access[i] != Access::None &&
                   roamingBounds(object).min.y >= m_rules.paddleY() + paddleThickness / 2 - touchingDepth;
        });
        const Shape ball = Shape::circle(m_rules.ballRadius);
        const Figure served{ball, {{(lane.left + lane.right) / 2, m_rules.serveY()}, {}}};
        report(ProblemCode::LaunchBlocked, Severity::Warning, [&](std::size_t i) {
            return (m_objects[i].isSolid() || m_objects[i].kind == Kind::Hazard) &&
                   overlaps(m_objects[i].figure(), served);
        });
    }

    void checkPlacement()
    {
        // Walls are built by running them into each other and into the frame, so that is no problem.
        std::vector<bool> overlapping(m_objects.size());
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (overlapping[i] || !m_objects[i].isSolid() || !isLoneKind(m_objects[i]))
                continue;
            const Figure figure = m_objects[i].figure();
            for (const BodyId body : m_board.world().bodiesNear(figure.bounds().grown(-touchingDepth / 4))) {
                const Object& other = m_board.object(body);
                if (indexOf(body) != i && other.isSolid() && overlaps(figure, other.figure()))
                    overlapping[i] = overlapping[indexOf(body)] = true;
            }
        }
        report(ProblemCode::Overlap, Severity::Warning, [&](std::size_t i) { return bool(overlapping[i]); });
        const Rect field = m_rules.field().grown(touchingDepth);
        report(ProblemCode::OutsideField, Severity::Warning, [&](std::size_t i) {
            return isLoneKind(m_objects[i]) ? !field.contains(travelBounds(m_objects[i]))
                                            : !field.meets(m_objects[i].bounds());
        });
        report(ProblemCode::PortalUnpaired, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].kind == Kind::Portal && !m_board.partnerOf(static_cast<BodyId>(i));
        });
    }

    static bool isLoneKind(const Object& object)
    {
        return object.kind != Kind::Wall && object.kind != Kind::Gate;
    }
    Board m_board;
    const Rules& m_rules;
    const std::vector<Object>& m_objects;
    Reach m_reach;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> findProblems(const std::shared_ptr<const Level>& level)
{
    return Checker(level).run();
}

} // namespace bw
