#include "canvas/annotations.h"

#include "canvas/items.h"
#include "render/level_painter.h"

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
    const Vec2 ball{centre.x, rules.serveY()};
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
    painter.setPen(screenPen(painter, withAlpha(gold, 160), 1, Qt::DashLine));
    if (symmetry.mode == LeftRight || symmetry.mode == Both)
        painter.drawLine(QLineF(centre.x, 0, centre.x, rules.size.y));
    if (symmetry.mode == UpDown || symmetry.mode == Both)
        painter.drawLine(QLineF(0, centre.y, rules.size.x, centre.y));
    for (int way = 0; symmetry.mode == Radial && way < symmetry.ways; ++way)
        painter.drawLine(toQt(centre),
                         toQt(centre + heading(360.0 * way / symmetry.ways) * std::min(centre.x, centre.y)));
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

} // namespace bw
