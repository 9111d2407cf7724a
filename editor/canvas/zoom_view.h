#pragma once

#include "render/qt_types.h"

#include <QGraphicsView>

namespace bw {

/// This is a view of a field that zooms, pans and fits.
class ZoomView : public QGraphicsView {
    Q_OBJECT

public:
    /// Says what the view shows.
    struct State {
        bool isFitting = true;
        double zoom = 1;
        Vec2 centre;
    };

    explicit ZoomView(QWidget* parent);

    State state() const { return {m_fitting, zoom(), shownArea().centre()}; }
    void setState(const State& state);

    double zoom() const { return transform().m11(); }
    /// Returns the level's pixels in one of the screen's.
    double pixel() const { return 1 / zoom(); }
    void setZoom(double zoom) { zoomAbout(zoom, QRectF(viewport()->rect()).center()); }
    /// Shows the whole field, and keeps doing so as the window changes until the designer pans or zooms.
    void fit();
    /// Pans, and zooms out, no more than it takes to bring the area into view.
    void reveal(const Rect& area);
    Vec2 toLevel(QPointF point) const { return fromQt(viewportTransform().inverted().map(point)); }
    QPointF fromLevel(Vec2 point) const { return viewportTransform().map(toQt(point)); }

signals:
    void zoomChanged();

protected:
    virtual Rect field() const = 0;
    /// Returns all that panning must reach.
    virtual Rect content() const = 0;

    bool isFitting() const { return m_fitting; }
    Rect shownArea() const { return {toLevel({0, 0}), toLevel(viewport()->rect().bottomRight())}; }
    void zoomAbout(double zoom, QPointF anchor);
    void panBy(QPointF pixels);
    void resizeEvent(QResizeEvent* event) override;

private:
    void updateSceneRect();

    bool m_fitting = true;
};

} // namespace bw
