#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Erases with either button.
class EraseTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(EraseTool)

public:
    using DrawTool::DrawTool;
    ToolInfo info() const override { return {ToolId::Erase, "erase", tr("Erase"), "E"}; }
    QString hint() const override { return tr("Drag over objects to erase them."); }

private:
    bool erasesWith(Qt::MouseButton /*button*/) const override { return true; }
    void startDrawing(const Pointer& /*pointer*/) override {}
    void continueDrawing(const Pointer& /*pointer*/) override {}
};

/// Paints the palette's colour, or its power-up, onto what is there. The right button takes it off again.
class PaintTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    PaintTool(ToolContext context, PropertyId property)
        : DrawTool(std::move(context)), m_property(propertyOf<Object>(property))
    {
    }
    ToolInfo info() const override
    {
        if (m_property.id == PropertyId::Color)
            return {ToolId::PaintColor, "paintColor", tr("Paint colour"), "T"};
        return {ToolId::PaintDrop, "paintDrop", tr("Paint power-ups"), "U"};
    }
    void prepare() override
    {
        if (m_property.id == PropertyId::Drop)
            toolSettings().setCurrent(Kind::Brick);
    }
    bool suits(const Object& model) const override
    {
        return m_property.id == PropertyId::Color || model.kind == Kind::Brick;
    }
    QString hint() const override;

private:
    bool erasesWith(Qt::MouseButton /*button*/) const override { return false; }
    void startDrawing(const Pointer& pointer) override;
    void continueDrawing(const Pointer& pointer) override;

    const PropertyInfo<Object>& m_property;
};

/// This is the eyedropper.
class PickTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(PickTool)

public:
    using EditTool::EditTool;
    ToolInfo info() const override { return {ToolId::Pick, "pick", tr("Eyedropper"), "I"}; }
    QString hint() const override { return tr("Click an object to draw more like it."); }
    QCursor cursor(const Pointer& /*pointer*/) const override { return Qt::PointingHandCursor; }
    void release(const Pointer& pointer) override;
};

/// Returns the tool that draws this object.
[[nodiscard]] ToolId toolFor(const Object& model);

} // namespace bw
