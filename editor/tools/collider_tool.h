#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Draws one object in the palette's shape: at its usual size with a click, or at any size with a drag.
class ColliderTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(ColliderTool)

public:
    using DrawTool::DrawTool;

    ToolInfo info() const override { return {ToolId::Collider, "collider", tr("Collider"), "C"}; }
    void prepare() override { toolSettings().setCurrent(toolSettings().colliderKind()); }
    QString hint() const override;
    void hover(const Pointer& pointer) override;

private:
    void startDrawing(const Pointer& pointer) override;
    void continueDrawing(const Pointer& pointer) override;
    Object objectBetween(Vec2 start, const Pointer& pointer) const;

    Vec2 m_start;
    Vec2 m_pressed; ///< This is the pressed point before snapping.
};

} // namespace bw
