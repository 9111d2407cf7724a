#include "tools/snapping.h"

#include "geometry/tolerances.h"

namespace bw {
namespace {

constexpr double neighbourhood = 20; // This is measured in grips.

struct Match {
    double correction;
    double line;
    Rect other;
};

/// Something that fills whole cells lands in cells; anything else has its centre on half cells.
double ontoGrid(double low, double high, double offset, double cell)
{
    const bool fillsCells = std::abs(std::remainder(high - low, cell)) < tolerance::touch;
    const double anchor = fillsCells ? low : (low + high) / 2;
    const double step = fillsCells ? cell : cell / 2;
    return std::round((anchor + offset) / step) * step - anchor;
}

void consider(std::optional<Match>& best, double Vec2::*axis, const Rect& own, const Rect& other, double grip)
{
    const auto offer = [&](double from, double to) {
        if (std::abs(to - from) <= (best ? std::abs(best->correction) - tolerance::rounding : grip))
            best = {to - from, to, other};
    };
    offer(own.centre().*axis, other.centre().*axis);
    for (const double from : {own.min.*axis, own.max.*axis}) {
        offer(from, other.min.*axis);
        offer(from, other.max.*axis);
    }
}

} // namespace

SnappedMove snapMove(const EditableLevel& level, const Rect& bounds, const Object& grabbed, Vec2 offset,
                     const ToolSettings::Options& options, double grip)
{
    const Rect wanted = bounds.moved(offset);
    std::optional<Match> x;
    std::optional<Match> y;
    const auto meet = [&](const Rect& other) {
        consider(x, &Vec2::x, wanted, other, grip);
        consider(y, &Vec2::y, wanted, other, grip);
    };
    if (options.snapToObjects) {
        meet(level.settings().field());
        const bool few = level.selection().size() < 1000 && level.selection().size() < level.count();
        for (const ObjectId id :
             few ? level.idsNear(wanted.grown(std::min(neighbourhood * grip, 400.0))) : ObjectIds()) {
            if (!level.isSelected(id) && !level.object(id).details->hidden)
                meet(level.object(id).bounds());
        }
    }
    SnappedMove move{offset, {}};
    if (options.snapToGrid) {
        const Rect own = grabbed.bounds();
        move.offset = {ontoGrid(own.min.x, own.max.x, offset.x, level.settings().grid.x),
                       ontoGrid(own.min.y, own.max.y, offset.y, level.settings().grid.y)};
    }
    move.offset = {x ? offset.x + x->correction : move.offset.x,
                   y ? offset.y + y->correction : move.offset.y};
    if (x) {
        const Rect both = bounds.moved(move.offset).united(x->other);
        move.guides.emplace_back(x->line, both.min.y, x->line, both.max.y);
    }
    if (y) {
        const Rect both = bounds.moved(move.offset).united(y->other);
        move.guides.emplace_back(both.min.x, y->line, both.max.x, y->line);
    }
    return move;
}

} // namespace bw
