#include "tools/wall_tool.h"

#include "document/placing.h"

namespace bw {

QString WallTool::hint() const
{
    return m_chaining ? tr("Click the next corner. Double-click, right-click or Esc ends the chain.")
                      : tr("Drag a wall, or click to start a chain. Shift keeps to 15° steps. Ctrl leaves "
                           "the grid.");
}

Object WallTool::wallBetween(Vec2 from, Vec2 to) const
{
    Object wall = toolSettings().model(Kind::Wall);
    const bool square = wall.shape.type() == ShapeType::Box;
    const double thickness = wall.shape.thickness();
    wall.layBetween(from, to, square || wall.shape.type() == ShapeType::Capsule ? thickness : 8);
    const Vec2 size = tidy(wall.shape.size());
    wall.shape = square ? Shape::box(size) : Shape::capsule(size);
    wall.rotation = tidy(wall.rotation);
    return wall;
}

void WallTool::hover(const Pointer& pointer)
{
    const Vec2 end = m_chaining ? lineEnd(m_start, pointer) : snapped(pointer);
    canvas().ghost().setObjects(withImages({wallBetween(m_chaining ? m_start : end, end)}));
}

void WallTool::startDrawing(const Pointer& pointer)
{
    if (!m_chaining)
        m_start = snapped(pointer);
    begin(tr("Draw wall"));
    continueDrawing(pointer);
}

void WallTool::continueDrawing(const Pointer& pointer)
{
    if (!edit())
        return;
    edit()->rewind();
    if (const Vec2 end = lineEnd(m_start, pointer); length(end - m_start) > grip() / 2)
        edit()->flagOverlaps(addCopies(*edit(), withImages({wallBetween(m_start, end)})));
    edit()->preview();
}

void WallTool::endDrawing(const Pointer& pointer)
{
    if (!edit())
        return;
    // A click starts a chain, and a click on its end closes it.
    const bool drewNothing = edit()->isEmpty();
    m_chaining = m_chaining != drewNothing;
    m_start = lineEnd(m_start, pointer);
    finish();
}

bool WallTool::endChain()
{
    canvas().ghost().setObjects({});
    return std::exchange(m_chaining, false);
}

bool WallTool::cancel()
{
    const bool chained = endChain();
    return DrawTool::cancel() || chained;
}

} // namespace bw
