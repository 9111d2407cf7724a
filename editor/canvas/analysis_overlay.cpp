#include "canvas/analysis_overlay.h"

#include "canvas/items.h"
#include "render/heat.h"
#include "render/level_painter.h"

#include <QCoreApplication>

namespace bw {

void AnalysisOverlay::setTrails(const Replay& replay)
{
    constexpr std::size_t mostPoints = 4000;
    trails.clear();
    losses.clear();
    struct Way {
        std::size_t trail;
        Vec2 direction;
    };
    std::map<BallId, Way> ways;
    std::size_t points = 0;
    Game game(replay.level, replay.start);
    while (stepAsRecorded(game, replay)) {
        for (const Event& event : game.events()) {
            if (event.type == EventType::BallLost)
                losses.push_back(replay.level->settings.field().nearest(event.position));
        }
        for (const Ball& ball : game.state().balls) {
            const QPointF here = toQt(ball.flight.position());
            const auto way = ways.find(ball.id);
            if (points > mostPoints)
                break;
            if (way == ways.end() || QLineF(trails[way->second.trail].back(), here).length() >
                                         2 * ball.flight.stride() + paddleThickness) {
                ways[ball.id] = {trails.size(), ball.flight.direction()};
                trails.push_back({here, here});
            } else if (std::exchange(way->second.direction, ball.flight.direction()) ==
                       ball.flight.direction()) {
                trails[way->second.trail].back() = here;
            } else {
                trails[way->second.trail] << here << here;
                ++points;
            }
        }
    }
}

void AnalysisOverlay::paint(QPainter& painter, const EditableLevel& level) const
{
    const LevelSettings& settings = level.settings();
    const double pixel = 1 / painter.worldTransform().m11();
    for (const auto& [object, color] :
         std::span(troubled).first(troubleRevision == level.revision() ? troubled.size() : 0))
        painter.strokePath(outlineOf(object.figure()), screenPen(painter, color, 2, Qt::DotLine));
    const bool fresh = heatRevision == level.revision();
    painter.setOpacity(fresh ? 1 : 0.3);
    if (!heat.isNull())
        paintHeat(painter, heat, heatCellSize, settings.field());
    // Stale ones would be taken for bricks that are still there.
    if (!hotObjects.empty() && fresh) {
        painter.fillRect(toQt(settings.field()), QColor::fromRgba(withAlpha(night, 170)));
        for (const auto& [object, share] : hotObjects)
            painter.fillPath(outlineOf(object.figure()), QColor::fromRgba(heatColor(0.2 + 0.8 * share)));
    }
    painter.setOpacity(trailRevision == level.revision() ? 1 : 0.3);
    painter.setPen(screenPen(painter,
                             withAlpha(selectionColor, painter.device()->devicePixelRatio() > 1 ? 150 : 90),
                             1 / painter.device()->devicePixelRatio()));
    for (const QPolygonF& trail : trails)
        painter.drawPolyline(trail);
    painter.setPen(screenPen(painter, 0xffff5a5a, 2.5));
    for (const Vec2 loss : losses) {
        for (const Vec2 arm : {Vec2{6, 6} * pixel, Vec2{6, -6} * pixel})
            painter.drawLine(toQt(loss - arm), toQt(loss + arm));
    }
    painter.setOpacity(1);
    if (spot) {
        painter.setPen(screenPen(painter, 0xffffee58, 2));
        painter.setBrush(QColor(255, 238, 88, 70));
        painter.drawEllipse(toQt(*spot), settings.ballRadius, settings.ballRadius);
    }
}

void AnalysisOverlay::paintLegend(QPainter& painter, const EditableLevel& level) const
{
    if (heatCaption.isEmpty())
        return;
    const QString before =
        (heatRevision == level.revision()
             ? heatCaption
             : QCoreApplication::translate("AnalysisOverlay", "%1 (out of date)").arg(heatCaption)) +
        "     " + QCoreApplication::translate("AnalysisOverlay", "rarely");
    const QString after = QCoreApplication::translate("AnalysisOverlay", "often");
    painter.resetTransform();
    const QFontMetrics font = painter.fontMetrics();
    const QRect text(12, 8, font.horizontalAdvance(before), font.height());
    const QRect scale(text.right() + 6, text.top() + 3, 80, text.height() - 6);
    const QRect end(scale.right() + 6, text.top(), font.horizontalAdvance(after), text.height());
    painter.setPen(QColor(0x3a447e));
    painter.setBrush(QColor(night));
    painter.drawRoundedRect((text | end).adjusted(-8, -4, 8, 4), 5, 5);
    painter.setPen(Qt::white);
    painter.drawText(text, Qt::TextDontClip, before);
    painter.drawText(end, Qt::TextDontClip, after);
    for (int x = 0; x < scale.width(); ++x)
        painter.fillRect(scale.left() + x, scale.top(), 1, scale.height(),
                         QColor::fromRgba(heatColor(static_cast<double>(x) / scale.width())));
}

} // namespace bw
