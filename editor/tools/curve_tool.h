#pragma once

#include "tools/reshape_tool.h"

namespace bw {

/// Draws a smooth curve, point by point. It carries a run of the palette's bricks, or a rail of any other
/// kind.
class CurveTool : public ReshapeTool {
    Q_DECLARE_TR_FUNCTIONS(CurveTool)

public:
    using ReshapeTool::ReshapeTool;

    ToolInfo info() const override { return {ToolId::Curve, "curve", tr("Curve"), "D"}; }
    bool suits(const Object& /*model*/) const override { return true; }
    QString hint() const override;
    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool takesUndo() const override { return !m_points.empty(); }
    bool key(const QKeyEvent& event) override;
    bool cancel() override;
    void paint(QPainter& painter) const override;

private:
    bool closesAt(const Pointer& pointer) const;
    Object model() const;
    Pattern curveThrough(Points points, bool closed) const;
    void finishCurve(bool closed);

    Points m_points;
};

} // namespace bw
