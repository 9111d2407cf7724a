#include "canvas/movement_marks.h"

#include "canvas/items.h"
#include "render/qt_types.h"
#include "wording/labels.h"

#include <QLocale>
#include <QPainter>

namespace bw {
namespace {

constexpr std::size_t mostWaypointsShown = 200;

double pixelOf(const QPainter& painter)
{
    return 1 / painter.worldTransform().m11();
}

/// The sign is three quarters of a circle, with an arrowhead for the sense.
void paintSpinSign(QPainter& painter, Vec2 pivot, double spin, QRgb color)
{
    const double pixel = pixelOf(painter);
    const double radius = 7 * pixel;
    const double sense = spin > 0 ? 1 : -1;
    painter.setPen(screenPen(painter, withAlpha(color, 220), 1.4));
    painter.drawArc(toQt(Rect::around(pivot, radius)), 90 * 16, static_cast<int>(sense) * 270 * 16);
    const Vec2 tip = pivot + Vec2{0, -radius};
    painter.drawPolyline(QPolygonF{toQt(tip + Vec2{-4 * sense, -3} * pixel), toQt(tip),
                                   toQt(tip + Vec2{-3 * sense, 4} * pixel)});
}

} // namespace

void paintMovement(QPainter& painter, const Movement& movement, Vec2 pivot, double reach, bool selected)
{
    const double pixel = pixelOf(painter);
    const QRgb color = withAlpha(selected ? selectionColor : white, selected ? 255 : 80);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(screenPen(painter, color, 1, Qt::DashLine));
    if (movement.spin != 0 && selected)
        painter.drawEllipse(toQt(pivot), reach, reach);
    QPolygonF route;
    for (const RoutePoint& point : routeOf(movement))
        route.append(toQt(pivot + point.offset));
    painter.drawPolyline(route);
    painter.setPen(screenPen(painter, color));
    for (std::size_t i = 0; i < std::min(movement.path.size(), mostWaypointsShown); ++i)
        painter.drawEllipse(toQt(pivot + movement.path[i]), 2 * pixel, 2 * pixel);
    if (route.size() > 1 && movement.pathMode != PathMode::BackAndForth) {
        const Vec2 direction = normalized(fromQt(route.back() - route[route.size() - 2]));
        paintArrowHead(painter, fromQt(route.back()) - direction * (6 * pixel), direction);
    }
    for (std::size_t i = 0;
         selected && !movement.path.empty() && i <= std::min(movement.path.size(), mostWaypointsShown); ++i) {
        if (movement.waitAt(i) > 0)
            paintCaption(
                painter, pivot + (i == 0 ? Vec2{} : movement.path[i - 1]) + Vec2{0, 9 * pixel}, {0.5, 0},
                QLocale().toString(movement.waitAt(i)) + u' ' + unitOf(PropertyId::PathWaits), color);
    }
    painter.setBrush(Qt::NoBrush);
    if (movement.spin != 0)
        paintSpinSign(painter, pivot, movement.spin, color);
}

void paintArrowHead(QPainter& painter, Vec2 tip, Vec2 direction)
{
    const Vec2 back = direction * (-10 * pixelOf(painter));
    const Vec2 aside = perpendicular(back) * 0.42;
    QPainterPath head;
    head.addPolygon(QPolygonF{toQt(tip), toQt(tip + back + aside), toQt(tip + back - aside)});
    painter.fillPath(head, painter.pen().color());
}

void paintCaption(QPainter& painter, Vec2 place, Vec2 anchor, const QString& text, QRgb color)
{
    constexpr int widest = 160; // px
    const QPointF point = painter.worldTransform().map(toQt(place));
    painter.save();
    painter.resetTransform();
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, widest);
    const Vec2 size{painter.fontMetrics().horizontalAdvance(shown) + 10.0,
                    painter.fontMetrics().height() + 2.0};
    const QRectF plate((point - toQt(scaled(size, anchor))).toPoint(), QSizeF(size.x, size.y));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(withAlpha(night, 215)));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(QColor(color));
    painter.drawText(plate, Qt::AlignCenter, shown);
    painter.restore();
}

} // namespace bw
