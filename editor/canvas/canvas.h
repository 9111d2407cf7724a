#pragma once

#include "canvas/analysis_overlay.h"
#include "canvas/items.h"
#include "canvas/tool.h"
#include "canvas/zoom_view.h"
#include "controller/controller_pointer.h"
#include "document/tool_settings.h"

namespace bw {

/// This is the view of the current level. It hands all input that does not pan or zoom to the current tool.
class Canvas final : public ZoomView {
    Q_OBJECT

public:
    /// The settings must outlive it, and a controller must live until the canvas is given another.
    Canvas(PackController& controller, const ToolSettings& toolSettings, QWidget* parent = nullptr);

    void setController(PackController& controller);
    PackController& controller() const { return *m_controller; }
    /// A null tool leaves the canvas without one.
    void setTool(Tool* tool);
    LevelItem& levelItem() { return *m_levelItem; }
    GhostItem& ghost() { return *m_ghost; }
    /// Shows all that moves where it is after this many seconds. A press on the canvas goes back to 0.
    void setPreviewTime(double seconds);
    double previewTime() const { return m_levelItem->time(); }
    void setHeatMap(HeatMapKind kind);
    /// Brings a problem into view, and marks its spot if it has one.
    void showProblem(const Rect& area, std::optional<Vec2> spot);
    /// Returns where the pointer is, while it is over the canvas.
    std::optional<Vec2> pointer() const;

signals:
    void pointerMoved();
    void previewTimeChanged();
    /// The tool's hint may be another one now.
    void toolUsed();
    /// The designer has selected something with the pointer.
    void picked();
    void menuRequested(const QPoint& globalPosition);

protected:
    Rect field() const override { return level().settings().field(); }
    Rect content() const override { return field().united(level().selectionBounds()); }

    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    const EditableLevel& level() const { return m_controller->level(); }
    void follow(const DocumentChange& change);
    void showLevel();
    void moveTo(Vec2 point, Qt::KeyboardModifiers modifiers);
    void press(Qt::MouseButton button);
    void release();
    bool cancel();
    bool stepBack();
    void steerCursor(Vec2 cells, Qt::KeyboardModifiers modifiers);
    void scrollAtEdge();
    void describeAt(const QHelpEvent& event);
    void paintTool(QPainter& painter) const;

    ControllerPointer m_controller{this};
    Tool* m_tool = nullptr;
    LevelItem* m_levelItem;
    GhostItem* m_ghost;
    AnalysisOverlay m_overlay;
    Pointer m_pointer;
    bool m_pointerInside = false;
    bool m_byKeyboard = false;       ///< The pointer is the keyboard's cursor.
    bool m_selectionChanged = false; ///< This counts from the last press.
    bool m_spaceHeld = false;
    Vec2 m_fieldSize;
    QTimer m_edgeScrolling;
    std::optional<QPointF> m_panFrom;
    Qt::MouseButton m_panButton = Qt::NoButton;
};

} // namespace bw
