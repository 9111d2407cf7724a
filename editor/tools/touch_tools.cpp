#include "tools/touch_tools.h"

namespace bw {

QString PaintTool::hint() const
{
    return m_field.id == FieldId::Color
               ? tr("Drag over objects to give them the palette's colour. The right button resets it.")
               : tr("Drag over bricks to give them the palette's power-up. The right button takes it away.");
}

void PaintTool::startDrawing(const Pointer& pointer)
{
    if (m_field.id == FieldId::Drop && pointer.button == Qt::LeftButton &&
        drawing().current().drop == PowerUp::None) {
        emit document().refused(tr("Choose a power-up in the palette first."));
        return;
    }
    begin(m_field.id == FieldId::Color ? tr("Paint colour") : tr("Paint power-ups"));
    continueDrawing(pointer);
}

void PaintTool::continueDrawing(const Pointer& pointer)
{
    if (!edit())
        return;
    for (const ObjectId id : crossed(pointer)) {
        Object object = sheet().object(id);
        if (m_field.applies(object))
            m_field.set(object, pointer.button == Qt::RightButton ? m_field.defaultFor(object)
                                                                  : m_field.get(drawing().current()));
        edit()->replace(id, std::move(object));
    }
    edit()->preview();
}

void PickTool::release(const Pointer& pointer)
{
    const ObjectIds under = sheet().idsAt(pointer.point, grip());
    if (under.empty())
        return;
    const Object picked = sheet().object(under.front());
    drawing().pickUp(picked);
    switchTo(picked.kind != Kind::Brick && picked.shape.asPolygon() ? ToolId::Collider : toolFor(picked));
}

ToolId toolFor(const Object& model)
{
    if (model.kind == Kind::Brick)
        return ToolId::Brush;
    if (model.shape.type() == ShapeType::Polygon)
        return ToolId::Polygon;
    return model.kind == Kind::Wall && model.shape.type() != ShapeType::Circle ? ToolId::Wall
                                                                               : ToolId::Collider;
}

} // namespace bw
