#include "tools/brick_tool.h"

#include "document/placing.h"
#include "level/limits.h"
#include "render/qt_types.h"

#include <QPainter>
#include <QSet>

namespace bw {
namespace {

constexpr std::size_t mostGhosts = 3000;
constexpr std::size_t mostDragged = 10'000; // This limits the cells that are laid anew with every move.

std::vector<QPoint> cellsOnLine(QPoint from, QPoint to)
{
    const int steps = std::max(std::abs(to.x() - from.x()), std::abs(to.y() - from.y()));
    std::vector<QPoint> cells{from};
    for (int i = 1; i <= steps; ++i)
        cells.push_back(from + (QPointF(to - from) * i / steps).toPoint());
    return cells;
}

/// Holds the columns from `first` to `last` of one row. It is empty if they are in the wrong order.
struct Run {
    int first = std::numeric_limits<int>::max();
    int last = std::numeric_limits<int>::min();
};

/// Finds the cells of a row whose centres lie in the box, or in the ellipse that fills it.
Run runOf(const QRect& box, bool ellipse, int row)
{
    if (row < box.top() || row > box.bottom())
        return {};
    const double y = (2.0 * (row - box.top()) + 1) / box.height() - 1;
    const int inset =
        ellipse ? static_cast<int>(std::ceil(((1 - std::sqrt(1 - y * y)) * box.width() - 1) / 2)) : 0;
    return {box.left() + inset, box.right() - inset};
}

} // namespace

ToolInfo BrickTool::info() const
{
    switch (m_mode) {
    case ToolId::Line:
        return {m_mode, "line", tr("Line of bricks"), "L"};
    case ToolId::Rectangle:
        return {m_mode, "rectangle", tr("Rectangle of bricks"), "R"};
    case ToolId::Ellipse:
        return {m_mode, "ellipse", tr("Ellipse of bricks"), "O"};
    case ToolId::Fill:
        return {m_mode, "fill", tr("Fill with bricks"), "F"};
    default:
        return {ToolId::Brush, "brush", tr("Brick brush"), "B"};
    }
}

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
        bricksIn(m_mode == ToolId::Fill ? region(pointer.point, mostGhosts, TaskControl::none())
                                        : Cells{cellAt(pointer.point)});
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
        const std::vector<Object> images = withImages({brick});
        m_obstacle = layBrick(*edit(), images.front());
        m_hasLaid = m_hasLaid || m_obstacle == Obstacle::None;
        for (const Object& image : std::span(images).subspan(1))
            layBrick(*edit(), image);
    }
    edit()->preview();
}

void BrickTool::startDrawing(const Pointer& pointer)
{
    m_anchor = cellAt(pointer.point);
    m_shown.reset();
    m_isSketch = false;
    m_hasLaid = false;
    m_obstacle = Obstacle::None;
    begin(m_mode == ToolId::Fill        ? tr("Fill")
          : m_mode == ToolId::Line      ? tr("Line of bricks")
          : m_mode == ToolId::Rectangle ? tr("Rectangle of bricks")
          : m_mode == ToolId::Ellipse   ? tr("Ellipse of bricks")
                                        : tr("Paint bricks"));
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
        const Cells cells = figureTo(wanted.first, wanted.second, mostDragged);
        m_isSketch = cells.size() > mostDragged;
        lay(m_isSketch ? std::vector<Object>() : bricksIn(cells));
    }
}

void BrickTool::endDrawing(const Pointer& /*pointer*/)
{
    if (edit() && m_mode == ToolId::Fill) {
        const Vec2 start = settings().cellCentre(m_anchor.x(), m_anchor.y());
        layMany([&](TaskControl& control) { return region(start, limits::objects, control); });
    } else if (edit() && m_shown && m_isSketch) {
        layMany([&](TaskControl&) { return figureTo(m_shown->first, m_shown->second, limits::objects); });
    } else if (edit() && !m_hasLaid && m_obstacle != Obstacle::None) {
        document().refuse(describe(m_obstacle));
    }
    finish();
}

void BrickTool::layMany(const std::function<Cells(TaskControl&)>& findCells)
{
    const auto layAll = [&](TaskControl& control) {
        const Cells cells = findCells(control);
        if (cells.empty() && m_mode == ToolId::Fill)
            document().refuse(tr("There is nothing to fill here. An empty area ends well above the paddle."));
        if (edit())
            edit()->prepareToAdd(cells.size());
        Object brick = toolSettings().brick(settings());
        // The gesture can end at any report, for instance when another handler fails.
        for (std::size_t i = 0; i < cells.size() && edit(); ++i) {
            brick.position = tidy(settings().cellCentre(cells[i].x(), cells[i].y()));
            for (const Object& image : withImages({brick}))
                layBrick(*edit(), image);
            if (i % 64 == 0)
                control.report(static_cast<double>(i) / static_cast<double>(cells.size()));
        }
    };
    if (!controller().tasks().runInSlices(tr("Laying bricks"), layAll))
        cancel();
}

void BrickTool::paint(QPainter& painter) const
{
    if (!edit() || !m_isSketch || !m_shown)
        return;
    const QPointF from = toQt(settings().cellCentre(m_anchor.x(), m_anchor.y()));
    const QPointF to = toQt(settings().cellCentre(m_shown->first.x(), m_shown->first.y()));
    painter.setPen(screenPen(painter, selectionColor, 1.5));
    painter.setBrush(m_shown->second ? QBrush() : QBrush(QColor::fromRgba(withAlpha(selectionColor, 70))));
    if (m_mode == ToolId::Line)
        painter.drawLine(from, to);
    else if (m_mode == ToolId::Ellipse)
        painter.drawEllipse(QRectF(from, to).normalized());
    else
        painter.drawRect(QRectF(from, to).normalized());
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

BrickTool::Cells BrickTool::figureTo(QPoint end, bool hollow, std::size_t most) const
{
    if (m_mode == ToolId::Line)
        return cellsOnLine(m_anchor, end);
    const QRect box = QRect::span(m_anchor, end);
    const QRect inField = box & QRect(QPoint(), cellAt(settings().size));
    const auto runAt = [&](int row) { return runOf(box, m_mode == ToolId::Ellipse, row); };
    Cells cells;
    for (int y = inField.top(); y <= inField.bottom() && cells.size() <= most; ++y) {
        const Run run = runAt(y);
        // An inner cell has all four of its neighbours in the figure.
        const Run inner = hollow ? Run{std::max({run.first + 1, runAt(y - 1).first, runAt(y + 1).first}),
                                       std::min({run.last - 1, runAt(y - 1).last, runAt(y + 1).last})}
                                 : Run{};
        for (int x = std::max(run.first, inField.left()); x <= std::min(run.last, inField.right()); ++x) {
            if (x >= inner.first && x <= inner.last)
                x = inner.last;
            else
                cells.emplace_back(x, y);
        }
    }
    return cells;
}

BrickTool::Cells BrickTool::region(Vec2 point, std::size_t most, TaskControl& control) const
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
        if (next % 64 == 0)
            control.check();
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            visit(cells[next] + step);
    }
    control.check();
    std::sort(cells.begin(), cells.end(),
              [](QPoint a, QPoint b) { return std::pair(a.y(), a.x()) < std::pair(b.y(), b.x()); });
    control.check();
    return cells;
}

} // namespace bw
