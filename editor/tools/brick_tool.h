#pragma once

#include "document/placing.h"
#include "tools/edit_tool.h"

#include <QPoint>

namespace bw {

/// Lays bricks in the cells of the grid: the brush, the line, the rectangle, the ellipse and the fill.
class BrickTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(BrickTool)

public:
    BrickTool(ToolContext context, ToolId mode) : DrawTool(std::move(context)), m_mode(mode) {}

    ToolInfo info() const override;
    void prepare() override { toolSettings().setCurrent(Kind::Brick); }
    bool suits(const Object& model) const override { return model.kind == Kind::Brick; }
    QString hint() const override;
    void hover(const Pointer& pointer) override;
    void paint(QPainter& painter) const override;

private:
    using Cells = std::vector<QPoint>;

    void startDrawing(const Pointer& pointer) override;
    void continueDrawing(const Pointer& pointer) override;
    void endDrawing(const Pointer& pointer) override;
    void layMany(const std::function<Cells(TaskControl&)>& findCells);
    void brushFreely(const Pointer& pointer);
    void lay(const std::vector<Object>& bricks);

    QPoint cellAt(Vec2 point) const;
    std::vector<Object> bricksIn(const Cells& cells) const;
    /// Stops once it has more than `most` cells.
    Cells figureTo(QPoint end, bool hollow, std::size_t most) const;
    /// Finds the empty cells, or the like bricks, that hang together with the one at the point.
    Cells region(Vec2 point, std::size_t most, TaskControl& control) const;

    ToolId m_mode;
    QPoint m_anchor;
    bool m_hasLaid = false;
    Obstacle m_obstacle = Obstacle::None; ///< This is what the latest brick of the stroke met.
    bool m_isSketch = false; ///< The figure is too large to follow the pointer, so it is laid on release.
    /// These are the end and the hollowness that the canvas shows.
    std::optional<std::pair<QPoint, bool>> m_shown;
};

} // namespace bw
