#include "canvas/zoom_view.h"

#include <QScrollBar>

namespace bw {
namespace {

constexpr double smallestZoom = 0.00001;
constexpr double largestZoom = 32;

constexpr double fitMargin = 18; // Screen pixels.

} // namespace

ZoomView::ZoomView(QWidget* parent) : QGraphicsView(parent)
{
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void ZoomView::updateSceneRect()
{
    // This leaves room to pan until the field has almost left the view, and to reach whatever lies outside
    // it.
    const double margin = std::max(viewport()->width(), viewport()->height()) / zoom();
    setSceneRect(toQt(content().grown(margin)));
}

void ZoomView::fit()
{
    const QSize room =
        QRectF(viewport()->rect()).adjusted(fitMargin, fitMargin, -fitMargin, -fitMargin).size().toSize();
    const double wanted = std::clamp(View::fitting(field(), fromQt(room)).scale, smallestZoom, largestZoom);
    setTransform(QTransform::fromScale(wanted, wanted));
    updateSceneRect();
    centerOn(toQt(field().centre()));
    m_fitting = true;
    emit zoomChanged();
}

void ZoomView::setState(const State& state)
{
    if (state.isFitting)
        return fit();
    setZoom(state.zoom);
    panBy(toQt((shownArea().centre() - state.centre) * zoom()));
}

void ZoomView::reveal(const Rect& area)
{
    if (area.isEmpty() || shownArea().contains(area))
        return;
    setZoom(std::min(zoom(), 0.9 * View::fitting(area.grown(1), fromQt(viewport()->size())).scale));
    panBy(toQt(shownArea().grown(-fitMargin * pixel()).moveInside(area) * zoom()));
}

void ZoomView::zoomAbout(double zoom, QPointF anchor)
{
    const double smallest = std::min(View::fitting(field(), fromQt(viewport()->size())).scale / 8, 1.0);
    const double wanted = std::clamp(zoom, std::max(smallest, smallestZoom), largestZoom);
    const Vec2 held = toLevel(anchor);
    setTransform(QTransform::fromScale(wanted, wanted));
    updateSceneRect();
    panBy(anchor - fromLevel(held));
    emit zoomChanged();
}

void ZoomView::panBy(QPointF pixels)
{
    m_fitting = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - qRound(pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() - qRound(pixels.y()));
}

void ZoomView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    if (m_fitting)
        fit();
    else
        updateSceneRect();
}

} // namespace bw
