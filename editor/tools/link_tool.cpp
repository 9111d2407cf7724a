#include "tools/link_tool.h"

#include "document/placing.h"
#include "render/qt_types.h"

namespace bw {

std::optional<ObjectId> LinkTool::portalAt(Vec2 point) const
{
    for (const ObjectId id : level().idsAt(point, grip())) {
        if (level().object(id).kind == Kind::Portal)
            return id;
    }
    return std::nullopt;
}

void LinkTool::press(const Pointer& pointer)
{
    m_end = pointer.point;
    if (const auto portal = portalAt(pointer.point)) {
        m_from = *portal;
        begin(tr("Pair portals"));
    }
}

void LinkTool::release(const Pointer& pointer)
{
    const auto target = portalAt(pointer.point);
    if (edit() && target != m_from) {
        Object from = level().object(m_from);
        const int link = isUnpaired(level(), from) ? from.details->link : unusedLink(level());
        Object to = target ? level().object(*target) : from;
        from.details.edit().link = to.details.edit().link = link;
        to.ownColor = from.ownColor;
        edit()->replace(m_from, from);
        if (target) {
            edit()->replace(*target, to);
        } else {
            to.position = snapped(pointer);
            edit()->add(to);
        }
    }
    finish();
}

void LinkTool::paint(QPainter& painter) const
{
    if (!edit())
        return;
    painter.setPen(screenPen(painter, selectionColor, 2, Qt::DashLine));
    painter.drawLine(toQt(level().object(m_from).position), toQt(m_end));
}

} // namespace bw
