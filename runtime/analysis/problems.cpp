#include "analysis/problems.h"

#include "analysis/narrow_gaps.h"
#include "analysis/score_bounds.h"
#include "analysis/trial.h"
#include "analysis/trigger_problems.h"
#include "geometry/box_tree.h"

namespace bw {
namespace {

/// Anything thinner than this many pixels may not show at all.
constexpr double thinnestVisible = 1;

bool isTooThin(const Shape& shape)
{
    const Polygon* polygon = shape.asPolygon();
    if (!polygon)
        return shape.thickness() < thinnestVisible;
    // Twice the area over the perimeter is the width of a long strip, however it is bent or turned.
    double doubleArea = 0;
    double perimeter = 0;
    Vec2 previous = polygon->points().back();
    for (const Vec2 point : polygon->points()) {
        doubleArea += cross(previous, point);
        perimeter += length(point - previous);
        previous = point;
    }
    return std::abs(doubleArea) / perimeter < thinnestVisible && 2 * polygon->innerDepth() < thinnestVisible;
}

class Checker {
public:
    Checker(const std::shared_ptr<const Level>& level, TaskControl& control)
        : m_control(control), m_board(level, Board::Motion::Frozen, Board::Waves::AllIn),
          m_settings(level->settings), m_objects(level->objects),
          m_reach(findReach(m_board, MovingParts::GiveWay, GateUse::AnyTouch, m_control))
    {
    }

    std::vector<Problem> run() &&
    {
        m_problems = findTriggerProblems(m_board, m_reach, m_control);
        checkReach();
        checkGates();
        checkGoal();
        checkPaddle();
        checkPlacement();
        std::ranges::move(findNarrowGaps(m_board, m_control), std::back_inserter(m_problems));
        report(ProblemCode::DropNeverFalls, Severity::Note, [&](std::size_t i) {
            return m_objects[i].drop != PowerUp::None && m_reach.access[i] == Access::None;
        });
        if (m_settings.dropPercent > 0 && m_settings.dropTable.empty())
            m_problems.push_back({ProblemCode::EmptyDropTable, Severity::Note});
        const auto rankOf = [](const Problem& problem) {
            return std::ranges::find(severities, problem.severity, &Named<Severity>::id);
        };
        std::ranges::stable_sort(m_problems, {}, rankOf);
        return std::move(m_problems);
    }

private:
    /// Reports one problem for all the objects that have it.
    template <class Predicate>
    Problem* report(ProblemCode code, Severity severity, const Predicate& hasIt)
    {
        Problem problem{code, severity};
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            m_control.check();
            if (!m_objects[i].isDecoration() && hasIt(i))
                problem.objects.push_back(i);
        }
        return problem.objects.empty() ? nullptr : &m_problems.emplace_back(std::move(problem));
    }

    bool isRequiredWith(std::size_t i, Access access) const
    {
        return m_objects[i].isRequired() && m_reach.access[i] == access;
    }

    bool canBeSkipped() const { return canBeWonOutright(m_reach); }

    void checkReach()
    {
        report(ProblemCode::Unreachable,
               m_settings.goal == Goal::AllBricks && !canBeSkipped() ? Severity::Error : Severity::Warning,
               [&](std::size_t i) {
                   return isRequiredWith(i, Access::None) && m_reach.outlook.mayBeInPlay(m_objects[i]);
               });
        if (Problem* problem = report(ProblemCode::NeedsPowerUp, Severity::Warning,
                                      [&](std::size_t i) { return isRequiredWith(i, Access::WithPowerUp); }))
            problem->powerUps.assign(m_reach.keys.begin(), m_reach.keys.end());

        const auto mayBlock = [this](const Object& object) {
            return (m_groups.moves(object) || object.isLoose()) && !object.isRequired() &&
                   !object.isDecoration();
        };
        if (!m_reach.leansOnGrowth && std::none_of(m_objects.begin(), m_objects.end(), mayBlock))
            return;
        const Reach still = findReach(m_board, MovingParts::StandStill, GateUse::AnyTouch, m_control);
        report(ProblemCode::MaybeUnreachable, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].isRequired() && m_reach.access[i] != Access::None &&
                   still.access[i] == Access::None;
        });
    }

    void checkGates()
    {
        const auto isFixedGate = [this](const Object& object) {
            return object.kind == Kind::Gate && !m_groups.moves(object);
        };
        if (std::none_of(m_objects.begin(), m_objects.end(), isFixedGate))
            return;
        const Reach square = findReach(m_board, MovingParts::GiveWay, GateUse::Squarely, m_control);
        report(ProblemCode::AgainstGate, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].isRequired() && m_reach.access[i] != Access::None &&
                   square.access[i] == Access::None;
        });
    }

    void checkGoal()
    {
        const auto total = static_cast<double>(m_board.requiredTotal());
        const auto impossible = [&](double have, double need) {
            if (have < need && !canBeSkipped())
                m_problems.push_back(
                    {ProblemCode::GoalImpossible, Severity::Error, {}, std::floor(have), need});
        };
        if (m_settings.goal == Goal::Score) {
            const ScoreBounds score = findScoreBounds(m_board, m_reach);
            const double goal = m_settings.goalScore;
            impossible(score.ceiling, goal);
            if (score.sure < goal && (goal <= score.ceiling || canBeSkipped()))
                m_problems.push_back({ProblemCode::GoalNeedsLuck, Severity::Warning, {}, score.sure, goal});
        } else if (total == 0) {
            if (!m_board.level()->logic.hasWinTrigger())
                m_problems.push_back({ProblemCode::NothingToBreak, Severity::Warning});
        } else if (m_settings.goal == Goal::Share) {
            double reached = 0;
            double grown = 0;
            for (std::size_t i = 0; i < m_objects.size(); ++i) {
                if (m_objects[i].isRequired() && m_reach.access[i] != Access::None) {
                    ++reached;
                    grown += static_cast<double>(mostGrownBy(m_board, static_cast<BodyId>(i)));
                }
            }
            impossible(100 * (reached + grown) / (total + grown), m_settings.goalPercent);
        }
    }

    void checkPaddle()
    {
        const Lane lane = m_board.lane();
        const Shape strip = Shape::box({m_settings.size.x, paddleThickness});
        const Figure laneFigure{strip, {{m_settings.size.x / 2, m_settings.paddleY()}, {}}};
        report(ProblemCode::LaneBlocked, Severity::Warning, [&](std::size_t i) {
            const Object& object = m_objects[i];
            if (!object.isSolid() || !m_groups.moves(object))
                return object.isSolid() && overlaps(object.figure(), laneFigure);
            return m_groups.roamingBounds(object).meets(laneFigure.bounds()) &&
                   std::ranges::any_of(m_groups.sweptPieces(object), [&](const Convex& piece) {
                       return gapBetween(piece, Convex::box(laneFigure.bounds())).distance < -touchingDepth;
                   });
        });

        report(ProblemCode::BelowPaddle, Severity::Warning, [&](std::size_t i) {
            const Object& object = m_objects[i];
            return m_settings.floor == Floor::Open && object.isRequired() &&
                   m_reach.access[i] != Access::None &&
                   m_groups.roamingBounds(object).min.y >=
                       m_settings.paddleY() + paddleThickness / 2 - touchingDepth;
        });
        const Shape ball = Shape::circle(m_settings.ballRadius);
        const Figure served{ball, {{(lane.left + lane.right) / 2, m_settings.serveY()}, {}}};
        report(ProblemCode::LaunchBlocked, Severity::Warning, [&](std::size_t i) {
            return (m_objects[i].isSolid() || m_objects[i].kind == Kind::Hazard) &&
                   overlaps(m_objects[i].figure(), served);
        });
    }

    std::vector<bool> findOverlapping() const
    {
        std::vector<BoxTree::Item> solids;
        for (std::size_t i = 0; i < m_objects.size(); ++i) {
            if (m_objects[i].isSolid())
                solids.push_back({TurnedBox::around(m_objects[i].figure()), i});
        }
        const BoxTree tree(std::move(solids));
        std::vector<bool> overlapping(m_objects.size());
        for (const BoxTree::Item& item : tree.items()) {
            const Object& object = m_objects[item.id];
            if (overlapping[item.id] || object.isStructure())
                continue;
            m_control.check();
            tree.forEach(item.box, touchingDepth / 2, [&](std::size_t other) {
                if (other != item.id && m_groups.areInPlayTogether(object, m_objects[other]) &&
                    overlaps(object.figure(), m_objects[other].figure()))
                    overlapping[item.id] = overlapping[other] = true;
            });
        }
        return overlapping;
    }

    void checkPlacement()
    {
        const std::vector<bool> overlapping = findOverlapping();
        report(ProblemCode::Overlap, Severity::Warning, [&](std::size_t i) { return bool(overlapping[i]); });
        const Rect field = m_settings.field().grown(touchingDepth);
        report(ProblemCode::OutsideField, Severity::Warning, [&](std::size_t i) {
            const Object& object = m_objects[i];
            return !object.isStructure() || m_groups.spins(object)
                       ? !field.contains(m_groups.roamingBounds(object))
                       : !field.meets(object.bounds());
        });
        report(ProblemCode::PortalUnpaired, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].kind == Kind::Portal && !m_board.partnerOf(static_cast<BodyId>(i));
        });
        report(ProblemCode::PortalCovered, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].kind == Kind::Portal && isCovered(static_cast<BodyId>(i));
        });
        report(ProblemCode::TooThin, Severity::Warning, [&](std::size_t i) {
            return m_objects[i].kind != Kind::Marker && isTooThin(m_objects[i].shape);
        });
    }

    /// A portal may be set into the side of a wall, as long as its middle, where balls come out, stays clear.
    bool isCovered(BodyId portal) const
    {
        const Figure figure = m_board.figure(portal);
        const std::vector<BodyId> near = m_board.world().bodiesNear(figure.bounds());
        return std::any_of(near.begin(), near.end(), [&](BodyId body) {
            const Object& other = m_board.object(body);
            if (!m_groups.areInPlayTogether(m_board.object(portal), other))
                return false;
            if (other.kind == Kind::Brick)
                return overlaps(figure, other.figure());
            return other.isSolid() && other.kind != Kind::Gate &&
                   distanceBetween(m_board.middleOf(portal), other.figure()) < -touchingDepth;
        });
    }

    TaskControl& m_control;
    Board m_board;
    const GroupTree& m_groups = m_board.groups();
    const LevelSettings& m_settings;
    const std::vector<Object>& m_objects;
    Reach m_reach;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> findLayoutProblems(const std::shared_ptr<const Level>& level, TaskControl& control)
{
    return Checker(level, control).run();
}

std::vector<Problem> findProblems(const std::shared_ptr<const Level>& level, TaskControl& control)
{
    std::vector<Problem> problems = findLayoutProblems(level, control);
    if (hasError(problems))
        return problems;
    if (std::optional<Problem> failure = tryToWin(level, control))
        problems.insert(problems.begin(), std::move(*failure));
    else if (level->settings.goal == Goal::AllBricks) // The bot has found a way that the samples missed.
        std::erase_if(problems,
                      [](const Problem& problem) { return problem.code == ProblemCode::AgainstGate; });
    return problems;
}

} // namespace bw
