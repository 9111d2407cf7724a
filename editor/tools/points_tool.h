#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Moves, adds and removes the corners of a polygon.
class PointsTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(PointsTool)

public:
    using EditTool::EditTool;

    ToolInfo info() const override { return {ToolId::Points, "points", tr("Edit corners"), "N"}; }
    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { finish(); }
    void paint(QPainter& painter) const override;

private:
    /// Returns null unless one polygon is selected.
    const Object* subject() const;
    void store();

    Points m_local;
    Pose m_frame;
    std::size_t m_held = 0;
};

} // namespace bw
