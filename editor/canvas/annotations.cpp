#include "canvas/annotations.h"

#include "canvas/items.h"
#include "canvas/movement_marks.h"
#include "render/qt_types.h"

#include <QPainter>

namespace bw {
namespace {

constexpr std::size_t mostAnnotations = 400; // Past this, only the selected ones show.

void paintLaneAndServe(QPainter& painter, const LevelSettings& settings)
{
    const Vec2 centre{settings.size.x / 2, settings.paddleY()};
    painter.fillRect(toQt(Rect::around(centre, Vec2{settings.size.x, paddleThickness} * 0.5)),
                     QColor(255, 255, 255, 10));
    const Vec2 ball{centre.x, settings.serveY()};
    painter.setPen(screenPen(painter, withAlpha(white, 130), 1, Qt::DashLine));
    painter.drawLine(toQt(ball + heading(settings.ballAngle) * 2 * settings.ballRadius),
                     toQt(ball + heading(settings.ballAngle) * 9 * settings.ballRadius));
}

void paintSymmetry(QPainter& painter, const LevelSettings& settings, const Symmetry& symmetry)
{
    using enum SymmetryMode;
    const Vec2 centre = Symmetry::centreOf(settings);
    painter.setPen(screenPen(painter, withAlpha(gold, 160), 1, Qt::DashLine));
    if (symmetry.mode == LeftRight || symmetry.mode == Both)
        painter.drawLine(QLineF(centre.x, 0, centre.x, settings.size.y));
    if (symmetry.mode == UpDown || symmetry.mode == Both)
        painter.drawLine(QLineF(0, centre.y, settings.size.x, centre.y));
    for (int way = 0; symmetry.mode == Radial && way < symmetry.ways; ++way)
        painter.drawLine(toQt(centre),
                         toQt(centre + heading(360.0 * way / symmetry.ways) * std::min(centre.x, centre.y)));
}

} // namespace

void paintAnnotations(QPainter& painter, const EditableLevel& level, const Symmetry& symmetry)
{
    const LevelSettings& settings = level.settings();
    const double pixel = 1 / painter.worldTransform().m11();
    const QColor frame(mixed(accentOf(settings.theme), night, 130));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Rect& side : {Rect{{-2 * pixel, 0}, {0, settings.size.y}},
                             Rect{{settings.size.x, 0}, settings.size + Vec2{2 * pixel, 0}},
                             Rect{{-2 * pixel, -2 * pixel}, {settings.size.x + 2 * pixel, 0}}})
        painter.fillRect(toQt(side), frame);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLaneAndServe(painter, settings);
    paintSymmetry(painter, settings, symmetry);

    const bool all = level.annotated().size() <= mostAnnotations;
    const ObjectIds shown = all ? ObjectIds(level.annotated().begin(), level.annotated().end())
                            : level.selection().size() <= mostAnnotations ? level.selection()
                                                                          : ObjectIds();
    std::map<int, Vec2> lastPortal;
    for (const ObjectId id : shown) {
        const Object& object = level.object(id);
        if (object.details->hidden)
            continue;
        if (object.isMover())
            paintMovement(painter, *object.details, object.position, object.shape.reach(),
                          level.isSelected(id));
        if (object.kind != Kind::Portal)
            continue;
        painter.setPen(screenPen(painter, withAlpha(opaque(object.color()), 150), 1, Qt::DotLine));
        if (const auto partner = lastPortal.find(object.details->link); partner != lastPortal.end())
            painter.drawLine(toQt(partner->second), toQt(object.position));
        lastPortal[object.details->link] = object.position;
    }
}

} // namespace bw
