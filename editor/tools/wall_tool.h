#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Draws a wall by dragging, or a chain of them by clicking.
class WallTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(WallTool)

public:
    using DrawTool::DrawTool;

    ToolInfo info() const override { return {ToolId::Wall, "wall", tr("Wall"), "W"}; }
    void prepare() override { toolSettings().setCurrent(Kind::Wall); }
    QString hint() const override;
    void hover(const Pointer& pointer) override;
    bool doubleClick(const Pointer& /*pointer*/) override { return endChain(); }
    bool cancel() override;

private:
    void startDrawing(const Pointer& pointer) override;
    void continueDrawing(const Pointer& pointer) override;
    void endDrawing(const Pointer& pointer) override;
    bool endChain() override;
    Object wallBetween(Vec2 from, Vec2 to) const;

    Vec2 m_start;
    bool m_chaining = false;
};

} // namespace bw
