#pragma once

#include "analysis/trace.h"
#include "tools/edit_tool.h"

namespace bw {

/// Offers a ball that can be put anywhere, and shows the bounces that it would make.
class ProbeTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(ProbeTool)

public:
    using EditTool::EditTool;

    ToolInfo info() const override { return {ToolId::Probe, "probe", tr("Probe"), "Q"}; }
    QString hint() const override
    {
        return tr("Drag to place the ball, and drag its arrow to aim. The line ignores the paddle. F6 plays "
                  "from there.");
    }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void paint(QPainter& painter) const override;

    /// Returns the ball, which is on the paddle until it has been placed in this level's field.
    BallStart ball() const;
    /// Returns the ball's path through the level as it is now.
    std::optional<Trace> path() const;

private:
    Vec2 arrowTip() const;

    std::optional<BallStart> m_ball;
    bool m_aiming = false;
    mutable std::optional<Board> m_board;
};

} // namespace bw
