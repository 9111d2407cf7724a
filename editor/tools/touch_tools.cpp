#include "tools/touch_tools.h"

namespace bw {

QString PaintTool::hint() const
{
    return m_property.id == PropertyId::Color
               ? tr("Drag over objects to give them the palette's colour. The right button resets it.")
               : tr("Drag over bricks to give them the palette's power-up. The right button takes it away.");
}

void PaintTool::startDrawing(const Pointer& pointer)
{
    if (m_property.id == PropertyId::Drop && pointer.button == Qt::LeftButton &&
        toolSettings().current().drop == PowerUp::None) {
        document().refuse(tr("Choose a power-up in the palette first."));
        return;
    }
    begin(m_property.id == PropertyId::Color ? tr("Paint colour") : tr("Paint power-ups"));
    continueDrawing(pointer);
}

void PaintTool::continueDrawing(const Pointer& pointer)
{
    if (!edit())
        return;
    for (const ObjectId id : crossed(pointer)) {
        Object object = level().object(id);
        if (m_property.applies(object))
            m_property.set(object, pointer.button == Qt::RightButton
                                       ? m_property.defaultFor(object)
                                       : m_property.get(toolSettings().current()));
        edit()->replace(id, std::move(object));
    }
    edit()->preview();
}

void PickTool::release(const Pointer& pointer)
{
    const ObjectIds under = level().idsAt(pointer.point, grip());
    if (under.empty())
        return;
    const Object picked = level().object(under.front());
    toolSettings().pickUp(picked);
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
