#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Draws a polygon of the palette's current kind, corner by corner.
class PolygonTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(PolygonTool)

public:
    using DrawTool::DrawTool;

    ToolInfo info() const override { return {ToolId::Polygon, "polygon", tr("Polygon"), "G"}; }
    bool suits(const Object& model) const override { return model.kind == Kind::Brick; }
    QString hint() const override;
    void hover(const Pointer& pointer) override;
    bool doubleClick(const Pointer& /*pointer*/) override { return endChain(); }
    bool takesUndo() const override { return !m_corners.empty(); }
    bool key(const QKeyEvent& event) override;
    bool cancel() override;
    void paint(QPainter& painter) const override;

private:
    void startDrawing(const Pointer& pointer) override;
    void continueDrawing(const Pointer& /*pointer*/) override {}
    bool endChain() override;
    Vec2 nextPoint(const Pointer& pointer) const;
    /// Says whether the edge from the last corner would cross an earlier one.
    bool wouldCross(Vec2 next) const;
    Object polygonOf(Points corners) const;

    Points m_corners;
    Vec2 m_next;
};

} // namespace bw
