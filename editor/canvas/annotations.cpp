#include "canvas/annotations.h"

#include "canvas/items.h"
#include "render/heat.h"
#include "render/level_painter.h"

#include <QCoreApplication>

namespace bw {
namespace {

constexpr std::size_t mostAnnotations = 400; // Past this, only the selected ones show.

void paintPaddle(QPainter& painter, const Rules& rules)
{
    const Vec2 centre{rules.size.x / 2, rules.paddleY()};
    painter.fillRect(toQt(Rect::around(centre, Vec2{rules.size.x, paddleThickness} * 0.5)),
                     QColor(255, 255, 255, 10));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(withAlpha(paddleColor, 190)));
    painter.drawRoundedRect(toQt(Rect::around(centre, Vec2{rules.paddleWidth, paddleThickness} * 0.5)),
                            paddleThickness / 2, paddleThickness / 2);
    const Vec2 ball = centre - Vec2{0, paddleThickness / 2 + rules.ballRadius};
    painter.setBrush(Qt::white);
    painter.drawEllipse(toQt(ball), rules.ballRadius, rules.ballRadius);
    painter.setPen(screenPen(painter, withAlpha(white, 130), 1, Qt::DashLine));
    painter.drawLine(toQt(ball), toQt(ball + heading(rules.ballAngle) * 9 * rules.ballRadius));
}

void paintMotion(QPainter& painter, const Object& mover, bool selected, double pixel)
{
    const Details& details = *mover.details;
    const QRgb color = withAlpha(selected ? selectionColor : white, selected ? 255 : 80);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(screenPen(painter, color, 1, Qt::DashLine));
    if (details.spin != 0 && selected)
        painter.drawEllipse(toQt(mover.position), mover.shape.reach(), mover.shape.reach());
    QPolygonF path{toQt(mover.position)};
    for (const Vec2 offset : details.path)
        path.append(toQt(mover.position + offset));
    if (details.pathMode == PathMode::Loop)
        path.append(path.front());
    painter.drawPolyline(path);
    painter.setPen(screenPen(painter, color));
    for (qsizetype i = 1; i < std::min<qsizetype>(path.size(), 200); ++i)
        painter.drawEllipse(path[i], 2 * pixel, 2 * pixel);
    if (details.spin == 0)
        return;
    // Three quarters of a circle, with an arrowhead for the sense.
    const double radius = 7 * pixel;
    const double sense = details.spin > 0 ? 1 : -1;
    painter.setPen(screenPen(painter, withAlpha(color, 220), 1.4));
    painter.drawArc(toQt(Rect::around(mover.position, radius)), 90 * 16, static_cast<int>(sense) * 270 * 16);
    const Vec2 tip = mover.position + Vec2{0, -radius};
    painter.drawPolyline(QPolygonF{toQt(tip + Vec2{-4 * sense, -3} * pixel), toQt(tip),
                                   toQt(tip + Vec2{-3 * sense, 4} * pixel)});
}

void paintSymmetry(QPainter& painter, const Rules& rules, const Symmetry& symmetry)
{
    using enum SymmetryMode;
    const Vec2 centre = Symmetry::centreOf(rules);
    painter.setPen(screenPen(painter, 0xa0ffd866, 1, Qt::DashLine));
    if (symmetry.mode == LeftRight || symmetry.mode == Both)
        painter.drawLine(QLineF(centre.x, 0, centre.x, rules.size.y));
    if (symmetry.mode == UpDown || symmetry.mode == Both)
        painter.drawLine(QLineF(0, centre.y, rules.size.x, centre.y));
    for (int way = 0; symmetry.mode == Radial && way < symmetry.ways; ++way)
        painter.drawLine(toQt(centre),
                         toQt(centre + heading(360.0 * way / symmetry.ways) * std::min(centre.x, centre.y)));
}

/// In the view's top-left corner: a caption, and the colours from rare to often.
void paintLegend(QPainter& painter, const QString& caption)
{
    painter.save();
    painter.resetTransform();
    painter.setOpacity(1);
    const QRect text =
        painter.fontMetrics().boundingRect(caption).translated(12, 8 + painter.fontMetrics().ascent());
    const QRect scale(text.right() + 12, text.top() + 3, 80, text.height() - 6);
    painter.fillRect((text | scale).adjusted(-6, -3, 6, 3), QColor(night));
    painter.setPen(Qt::white);
    painter.drawText(text, Qt::TextDontClip, caption);
    for (int x = 0; x < scale.width(); ++x)
        painter.fillRect(scale.left() + x, scale.top(), 1, scale.height(),
                         QColor::fromRgba(heatColor(static_cast<double>(x) / scale.width())));
    painter.restore();
}

} // namespace

void paintAnnotations(QPainter& painter, const Sheet& sheet, const Symmetry& symmetry)
{
    const Rules& rules = sheet.rules();
    const double pixel = 1 / painter.worldTransform().m11();
    const QColor frame(mixed(colorsOf(rules.theme).accent, night, 130));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Rect& side :
         {Rect{{-2 * pixel, 0}, {0, rules.size.y}}, Rect{{rules.size.x, 0}, rules.size + Vec2{2 * pixel, 0}},
          Rect{{-2 * pixel, -2 * pixel}, {rules.size.x + 2 * pixel, 0}}})
        painter.fillRect(toQt(side), frame);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPaddle(painter, rules);
    paintSymmetry(painter, rules, symmetry);

    const bool all = sheet.annotated().size() <= mostAnnotations;
    const ObjectIds shown = all ? ObjectIds(sheet.annotated().begin(), sheet.annotated().end())
                            : sheet.selection().size() <= mostAnnotations ? sheet.selection()
                                                                          : ObjectIds();
    std::map<int, Vec2> lastPortal;
    for (const ObjectId id : shown) {
        const Object& object = sheet.object(id);
        if (object.details->hidden)
            continue;
        if (object.isMover())
            paintMotion(painter, object, sheet.isSelected(id), pixel);
        if (object.kind != Kind::Portal)
            continue;
        painter.setPen(screenPen(painter, withAlpha(opaque(object.color()), 150), 1, Qt::DotLine));
        if (const auto partner = lastPortal.find(object.details->link); partner != lastPortal.end())
            painter.drawLine(toQt(partner->second), toQt(object.position));
        lastPortal[object.details->link] = object.position;
    }
}

void Evidence::setTrails(const Replay& replay)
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
                losses.push_back(replay.level->rules.field().nearest(event.position));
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

void Evidence::paint(QPainter& painter, const Sheet& sheet) const
{
    const Rules& rules = sheet.rules();
    const double pixel = 1 / painter.worldTransform().m11();
    for (const auto& [object, color] :
         std::span(troubled).first(troubleRevision == sheet.revision() ? troubled.size() : 0))
        painter.strokePath(outlineOf(object.figure()), screenPen(painter, color, 2, Qt::DotLine));
    const bool fresh = heatRevision == sheet.revision();
    painter.setOpacity(fresh ? 1 : 0.3);
    if (!heat.isNull())
        paintHeat(painter, heat, heatCellSize, rules.field());
    // Stale ones would be taken for bricks that are still there.
    if (!hotObjects.empty() && fresh) {
        painter.fillRect(toQt(rules.field()), QColor::fromRgba(withAlpha(night, 170)));
        for (const auto& [object, share] : hotObjects)
            painter.fillPath(outlineOf(object.figure()), QColor::fromRgba(heatColor(0.2 + 0.8 * share)));
    }
    if (!heatCaption.isEmpty())
        paintLegend(painter,
                    fresh ? heatCaption
                          : QCoreApplication::translate("Evidence", "%1 (out of date)").arg(heatCaption));
    painter.setOpacity(trailRevision == sheet.revision() ? 1 : 0.3);
    painter.setPen(
        screenPen(painter, withAlpha(selectionColor, 75), 1 / painter.device()->devicePixelRatio()));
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
        painter.drawEllipse(toQt(*spot), rules.ballRadius, rules.ballRadius);
    }
}

} // namespace bw
