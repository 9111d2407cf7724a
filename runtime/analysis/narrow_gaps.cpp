#include "analysis/narrow_gaps.h"

#include "geometry/tolerances.h"

#include <set>

namespace bw {
namespace {

constexpr std::size_t maxNarrowGaps = 20;

/// Returns the piece's side that faces against `normal`: x runs along the gap, and y along `normal`.
Rect facingSide(ConvexView piece, Vec2 normal)
{
    double nearest = infinity;
    for (const Corner& corner : piece.corners)
        nearest = std::min(nearest, dot(corner.point, normal));
    Rect side;
    for (const Corner& corner : piece.corners) {
        if (dot(corner.point, normal) < nearest + tolerance::touch)
            side = side.united(Vec2{dot(corner.point, perpendicular(normal)), nearest - piece.radius});
    }
    return side;
}

class GapFinder {
public:
    explicit GapFinder(const Board& board) : m_board(board) {}

    std::vector<Problem> run(TaskControl& control) &&
    {
        const Vec2 size = m_settings.size;
        const std::array frame{Convex::capsule({}, {0, size.y}, 0), Convex::capsule({}, {size.x, 0}, 0),
                               Convex::capsule({size.x, 0}, size, 0)};
        for (std::size_t i = 0; i < m_objects.size() && m_gapsSeen.size() < maxNarrowGaps; ++i) {
            const Object& object = m_objects[i];
            for (std::size_t index = 0;
                 isPermanent(object) && index < object.shape.pieceCount() && m_gapTestsLeft > 0; ++index) {
                const Convex piece = object.shape.piece(index, object.pose());
                control.check();
                const Rect near = piece.view().bounds().grown(2 * m_settings.ballRadius);
                for (const Convex& side : frame) {
                    if (side.view().bounds().meets(near))
                        considerGap({i}, piece, side);
                }
                m_board.world().forEachPiece(near, [&](BodyId body, ConvexView other) {
                    if (--m_gapTestsLeft > 0 && indexOf(body) > i && isPermanent(m_board.object(body)))
                        considerGap({i, indexOf(body)}, piece, other);
                });
            }
        }
        return std::move(m_problems);
    }

private:
    bool isPermanent(const Object& object) const
    {
        return object.isSolid() && !object.isRequired() && object.kind != Kind::Crate &&
               object.kind != Kind::Gate && !m_board.groups().moves(object) &&
               !m_board.groups().isSwitched(object);
    }

    /// Looks for a gap that looks open, at least two thirds of the ball's width, with nothing else in it.
    void considerGap(std::vector<std::size_t> objects, ConvexView piece, ConvexView across)
    {
        const double ball = 2 * m_settings.ballRadius;
        const Gap gap = gapBetween(piece, across);
        if (gap.distance >= ball - tolerance::touch || gap.distance < ball * 2 / 3 ||
            m_gapsSeen.size() >= maxNarrowGaps || m_gapsSeen.contains(objects))
            return;
        const Rect own = facingSide(piece, gap.normal);
        const Rect facing = facingSide(across, -gap.normal);
        const double along = (std::max(own.min.x, -facing.max.x) + std::min(own.max.x, -facing.min.x)) / 2;
        const Vec2 spot = perpendicular(gap.normal) * along + gap.normal * (own.min.y - gap.distance / 2);
        bool plugged = !m_settings.field().contains(spot);
        m_board.world().forEachPiece(Rect::around(spot, ball), [&](BodyId body, ConvexView other) {
            --m_gapTestsLeft;
            plugged = plugged || (isPermanent(m_board.object(body)) &&
                                  gapBetween(spot, other).distance < gap.distance / 2 - tolerance::touch);
        });
        if (plugged)
            return;
        m_gapsSeen.insert(objects);
        m_problems.push_back(
            {ProblemCode::NarrowGap, Severity::Warning, std::move(objects), gap.distance, ball, spot});
    }

    const Board& m_board;
    const LevelSettings& m_settings = m_board.settings();
    const std::vector<Object>& m_objects = m_board.level()->objects;
    std::set<std::vector<std::size_t>> m_gapsSeen;
    /// Thousands of walls on one spot would otherwise take their number squared.
    std::ptrdiff_t m_gapTestsLeft = 500'000 + 30 * std::ssize(m_objects);
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> findNarrowGaps(const Board& board, TaskControl& control)
{
    return GapFinder(board).run(control);
}

} // namespace bw
