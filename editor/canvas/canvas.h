#pragma once

#include "canvas/annotations.h"
#include "canvas/items.h"
#include "canvas/tool.h"

#include <QGraphicsView>

namespace bw {

/// The view of the current level. It pans and zooms, and hands all other input to the current tool.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    /// Both must outlive it.
    Canvas(Document& document, const Drawing& drawing, QWidget* parent = nullptr);

    /// Null for none.
    void setTool(Tool* tool);
    LevelItem& levelItem() { return *m_level; }
    GhostItem& ghost() { return *m_ghost; }
    const Evidence& evidence() const { return m_evidence; }
    /// For changing it; the canvas repaints afterwards.
    Evidence& editEvidence();
    /// Where the pointer is, while it is over the canvas.
    std::optional<Vec2> pointer() const;

    double zoom() const { return transform().m11(); }
    /// The level's pixels in one of the screen's.
    double pixel() const { return 1 / zoom(); }
    void setZoom(double zoom) { zoomAbout(zoom, QRectF(viewport()->rect()).center()); }
    /// Shows the whole field, and keeps doing so as the window changes until the designer pans or zooms.
    void fit();
    /// Pans, and zooms out if need be, only if the area is not in view.
    void reveal(const Rect& area);
    Vec2 toLevel(QPointF point) const { return fromQt(viewportTransform().inverted().map(point)); }
    QPointF fromLevel(Vec2 point) const { return viewportTransform().map(toQt(point)); }

signals:
    void pointerMoved();
    void zoomChanged();
    /// The tool's hint may be another one now.
    void toolUsed();
    void menuRequested(const QPoint& globalPosition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void zoomAbout(double zoom, QPointF anchor);
    void panBy(QPointF pixels);
    void showLevel();
    void updateSceneRect();
    void moveTo(Vec2 point, Qt::KeyboardModifiers modifiers);
    void press(Qt::MouseButton button);
    void release();
    bool cancel();
    void steerCursor(Vec2 cells, Qt::KeyboardModifiers modifiers);
    void paintTool(QPainter& painter) const;

    Document& m_document;
    Tool* m_tool = nullptr;
    LevelItem* m_level;
    GhostItem* m_ghost;
    Evidence m_evidence;
    Pointer m_pointer;
    bool m_pointerInside = false;
    bool m_byKeyboard = false; ///< The pointer is the keyboard's cursor.
    bool m_spaceHeld = false;
    bool m_fitting = true;
    Vec2 m_fieldSize;
    std::optional<QPointF> m_panFrom;
    Qt::MouseButton m_panButton = Qt::NoButton;
};

} // namespace bw
