#include "tools/brick_tool.h"

#include "document/placing.h"
#include "level/limits.h"

#include <QSet>

namespace bw {
namespace {

constexpr std::size_t mostGhosts = 3000;

std::vector<QPoint> cellsOnLine(QPoint from, QPoint to)
{
    const int steps = std::max(std::abs(to.x() - from.x()), std::abs(to.y() - from.y()));
    std::vector<QPoint> cells{from};
    for (int i = 1; i <= steps; ++i)
        cells.push_back(from + (QPointF(to - from) * i / steps).toPoint());
    return cells;
}

} // namespace

QString BrickTool::hint() const
{
    switch (m_mode) {
    case ToolId::Brush:
        return tr("Drag to paint bricks. The right button erases. Ctrl leaves the grid.");
    case ToolId::Line:
        return tr("Drag a line of bricks. Esc cancels.");
    case ToolId::Fill:
        return tr("Click to fill an empty area, or to replace bricks that are alike.");
    default:
        return tr("Drag from corner to corner. Shift draws only the outline. Esc cancels.");
    }
}

QPoint BrickTool::cellAt(Vec2 point) const
{
    point = settings().field().grown(std::max(settings().size.x, settings().size.y)).nearest(point);
    return {static_cast<int>(std::floor(point.x / settings().grid.x)),
            static_cast<int>(std::floor(point.y / settings().grid.y))};
}

std::vector<Object> BrickTool::bricksIn(const Cells& cells) const
{
    std::vector<Object> bricks(cells.size(), toolSettings().brick(settings()));
    for (std::size_t i = 0; i < cells.size(); ++i)
        bricks[i].position = tidy(settings().cellCentre(cells[i].x(), cells[i].y()));
    return bricks;
}

void BrickTool::hover(const Pointer& pointer)
{
    std::vector<Object> bricks =
        bricksIn(m_mode == ToolId::Fill ? region(pointer.point, mostGhosts) : Cells{cellAt(pointer.point)});
    if (m_mode == ToolId::Brush && !snaps(pointer))
        bricks.front().position = snapped(pointer);
    bricks = withImages(bricks);
    std::erase_if(bricks, [this](const Object& brick) {
        return !settings().field().grown(touchingDepth).contains(brick.bounds());
    });
    canvas().ghost().setObjects(std::move(bricks));
}

void BrickTool::lay(const std::vector<Object>& bricks)
{
    for (const Object& brick : bricks) {
        for (const Object& image : withImages({brick}))
            layBrick(*edit(), image);
    }
    edit()->preview();
}

void BrickTool::startDrawing(const Pointer& pointer)
{
    m_anchor = cellAt(pointer.point);
    m_shown.reset();
    begin(m_mode == ToolId::Fill        ? tr("Fill")
          : m_mode == ToolId::Line      ? tr("Line of bricks")
          : m_mode == ToolId::Rectangle ? tr("Rectangle of bricks")
          : m_mode == ToolId::Ellipse   ? tr("Ellipse of bricks")
                                        : tr("Paint bricks"));
    if (m_mode == ToolId::Fill)
        lay(bricksIn(region(pointer.point, limits::objects)));
    continueDrawing(pointer);
}

void BrickTool::continueDrawing(const Pointer& pointer)
{
    if (!edit() || m_mode == ToolId::Fill)
        return;
    if (m_mode == ToolId::Brush && !snaps(pointer))
        return brushFreely(pointer);
    const std::pair wanted(cellAt(pointer.point), pointer.shift());
    if (std::exchange(m_shown, wanted) == wanted)
        return;
    if (m_mode == ToolId::Brush) {
        lay(bricksIn(cellsOnLine(std::exchange(m_anchor, wanted.first), wanted.first)));
    } else {
        edit()->rewind();
        lay(bricksIn(figureTo(wanted.first, wanted.second)));
    }
}

/// Tries a brick at every pixel on the way; each lands where it first has room.
void BrickTool::brushFreely(const Pointer& pointer)
{
    m_anchor = cellAt(pointer.point);
    const int steps = static_cast<int>(std::min(length(pointer.point - lastPoint()), 4000.0)) + 1;
    std::vector<Object> bricks(steps, toolSettings().brick(settings()));
    for (int i = 0; i < steps; ++i)
        bricks[i].position =
            snapped({lerp(lastPoint(), pointer.point, (i + 1.0) / steps), {}, Qt::ControlModifier});
    lay(bricks);
}

BrickTool::Cells BrickTool::figureTo(QPoint end, bool hollow) const
{
    if (m_mode == ToolId::Line)
        return cellsOnLine(m_anchor, end);
    const QRect box = QRect::span(m_anchor, end);
    const auto holds = [&](int x, int y) {
        const Vec2 unit{(2.0 * (x - box.left()) + 1) / box.width() - 1,
                        (2.0 * (y - box.top()) + 1) / box.height() - 1};
        return box.contains(x, y) && (m_mode == ToolId::Rectangle || dot(unit, unit) <= 1);
    };
    const QRect inField = box & QRect(QPoint(), cellAt(settings().size));
    Cells cells;
    for (int y = inField.top(); y <= inField.bottom() && cells.size() <= limits::objects; ++y) {
        for (int x = inField.left(); x <= inField.right(); ++x) {
            const bool inner =
                hollow && holds(x - 1, y) && holds(x + 1, y) && holds(x, y - 1) && holds(x, y + 1);
            if (holds(x, y) && !inner)
                cells.emplace_back(x, y);
        }
    }
    return cells;
}

BrickTool::Cells BrickTool::region(Vec2 point, std::size_t most) const
{
    const Shape cellShape = Shape::box(settings().grid);
    const auto centreOf = [&](QPoint cell) { return settings().cellCentre(cell.x(), cell.y()); };
    const auto brickIn = [&](QPoint cell) -> const Object* {
        const ObjectIds found = level().idsAt(centreOf(cell), 0);
        return !found.empty() && level().object(found.front()).kind == Kind::Brick
                   ? &level().object(found.front())
                   : nullptr;
    };
    const Object* model = brickIn(cellAt(point));
    // An empty area ends well above the paddle, so that the ball has room.
    const Rect area = Rect{{},
                           {settings().size.x,
                            model ? settings().size.y : settings().paddleY() - 11 * settings().ballRadius}}
                          .grown(touchingDepth);
    const auto belongs = [&](QPoint cell) {
        const Figure figure{cellShape, {centreOf(cell), {}}};
        if (!area.contains(figure.bounds()))
            return false;
        if (!model)
            return !isOccupied(level(), figure);
        const Object* brick = brickIn(cell);
        return brick && brick->color() == model->color() && brick->type == model->type &&
               brick->hits == model->hits;
    };
    Cells cells;
    QSet<QPoint> seen;
    const auto visit = [&](QPoint cell) {
        if (cells.size() < most && !seen.contains(cell) && belongs(*seen.insert(cell)))
            cells.push_back(cell);
    };
    visit(cellAt(point));
    for (std::size_t next = 0; next < cells.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            visit(cells[next] + step);
    }
    std::sort(cells.begin(), cells.end(),
              [](QPoint a, QPoint b) { return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x()); });
    return cells;
}

} // namespace bw
