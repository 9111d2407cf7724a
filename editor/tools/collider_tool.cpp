#include "tools/collider_tool.h"

#include "document/placing.h"
#include "wording/labels.h"

namespace bw {

QString ColliderTool::hint() const
{
    return toolSettings().current().shape.type() == ShapeType::Circle
               ? tr("Click to place it, or drag from its centre. Ctrl leaves the grid.")
               : tr("Click to place it, or drag from corner to corner. Ctrl leaves the grid.");
}

Object ColliderTool::objectBetween(Vec2 start, const Pointer& pointer) const
{
    Object object = toolSettings().current();
    object.position = start;
    const Vec2 end = snapped(pointer);
    if (length(pointer.point - m_pressed) <= grip() || end == start)
        return object;
    if (object.shape.type() == ShapeType::Circle) {
        object.shape = Shape::circle(std::max(rounded(length(end - start)), 1.0));
        return object;
    }
    // A drag along one line keeps the usual thickness.
    const Rect box = Rect::between(start, end);
    const double usual = object.shape.thickness();
    object.shape = shapeFilling(object.shape.type(), {box.size().x > 0 ? box.size().x : usual,
                                                      box.size().y > 0 ? box.size().y : usual});
    object.position = box.centre();
    object.rotation = 0;
    return object;
}

void ColliderTool::hover(const Pointer& pointer)
{
    m_pressed = pointer.point;
    canvas().ghost().setObjects(withImages({objectBetween(snapped(pointer), pointer)}));
}

void ColliderTool::startDrawing(const Pointer& pointer)
{
    m_pressed = pointer.point;
    m_start = snapped(pointer);
    begin(tr("Draw: %1").arg(label(toolSettings().current().kind).name));
    continueDrawing(pointer);
}

void ColliderTool::continueDrawing(const Pointer& pointer)
{
    if (!edit())
        return;
    edit()->rewind();
    edit()->flagOverlaps(addCopies(*edit(), withImages({objectBetween(m_start, pointer)})));
    edit()->preview();
}

} // namespace bw
