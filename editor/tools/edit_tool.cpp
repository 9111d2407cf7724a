#include "tools/edit_tool.h"

#include "canvas/logic_marks.h"
#include "document/group_queries.h"
#include "level/limits.h"
#include "render/material.h"

#include <QPainter>

namespace bw {
namespace {

/// From outside, an instance is erased whole. Erasing a part of it would change its prefab.
ObjectIds withWholeInstances(const EditableLevel& level, ObjectIds ids)
{
    std::set<GroupId> instances;
    std::erase_if(ids, [&](ObjectId id) {
        const auto instance = closedInstanceOf(level, level.object(id));
        if (instance)
            instances.insert(*instance);
        return instance.has_value();
    });
    for (const GroupId instance : instances)
        std::ranges::copy(editableMembersOf(level, level.groups().at(instance)), std::back_inserter(ids));
    return ids;
}

} // namespace

double EditTool::rounded(double value) const
{
    const double perPixel = canvas().zoom() >= 6 ? 10 : 1;
    return std::clamp(std::round(value * perPixel) / perPixel, -limits::coordinate, limits::coordinate);
}

Vec2 EditTool::snapped(const Pointer& pointer) const
{
    const Vec2 point{rounded(pointer.point.x), rounded(pointer.point.y)};
    const Vec2 step = settings().grid * 0.5;
    return snaps(pointer)
               ? tidy(Vec2{std::round(point.x / step.x) * step.x, std::round(point.y / step.y) * step.y})
               : point;
}

Vec2 EditTool::lineEnd(Vec2 start, const Pointer& pointer) const
{
    if (!pointer.shift())
        return snapped(pointer);
    return tidy(start + heading(std::round(headingOf(pointer.point - start) / 15) * 15) *
                            rounded(length(pointer.point - start)));
}

std::vector<Object> EditTool::withImages(const std::vector<Object>& objects) const
{
    std::vector<Object> all;
    for (const Object& object : objects) {
        for (Object& image : toolSettings().options().symmetry.images(object, settings()))
            all.push_back(std::move(image));
    }
    return all;
}

ObjectIds EditTool::idsUnder(Vec2 point) const
{
    ObjectIds under = level().idsAt(point, grip() / 2);
    const auto isInside = [this](ObjectId id) { return level().isInEnteredGroup(level().object(id)); };
    if (std::ranges::any_of(under, isInside))
        std::erase_if(under, std::not_fn(isInside));
    std::stable_partition(under.begin(), under.end(), [this](ObjectId id) {
        return level().waveOf(level().object(id)) == level().waveOf(level().enteredGroup());
    });
    return under;
}

bool EditTool::chooseTriggerAt(Vec2 point) const
{
    for (const TriggerArrow& arrow : arrowsOf(level(), canvas().pixel())) {
        if (Rect::around(arrow.caption, Vec2{24, 8} * canvas().pixel()).contains(point)) {
            document().chooseTrigger(arrow.trigger);
            return true;
        }
    }
    return false;
}

void EditTool::paintHandle(QPainter& painter, Vec2 place, bool round) const
{
    painter.setPen(screenPen(painter, night));
    painter.setBrush(round ? QColor(selectionColor) : Qt::white);
    const QRectF area = toQt(Rect::around(place, (round ? 5 : 4) * canvas().pixel()));
    if (round)
        painter.drawEllipse(area);
    else
        painter.drawRect(area);
}

void DrawTool::press(const Pointer& pointer)
{
    m_last = pointer.point;
    m_erasing = erasesWith(pointer.button);
    if (!m_erasing) {
        startDrawing(pointer);
    } else if (!endChain()) {
        begin(tr("Erase"));
        drag(pointer);
    }
}

void DrawTool::drag(const Pointer& pointer)
{
    if (edit() && m_erasing) {
        edit()->remove(withWholeInstances(level(), crossed(pointer)));
        edit()->preview();
    } else if (!m_erasing) {
        continueDrawing(pointer);
    }
    m_last = pointer.point;
}

void DrawTool::release(const Pointer& pointer)
{
    if (m_erasing)
        finish();
    else
        endDrawing(pointer);
}

ObjectIds DrawTool::crossed(const Pointer& pointer) const
{
    ObjectIds found;
    Object stroke;
    stroke.layBetween(m_last, pointer.point, 2 * limits::smallestSize);
    for (const Object& image : withImages({stroke})) {
        for (const ObjectId id : level().idsNear(image.bounds())) {
            if (isEditable(level().object(id)) && level().isInEnteredGroup(level().object(id)) &&
                closerThan(image.figure(), level().object(id).figure(), 0))
                found.push_back(id);
        }
    }
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

} // namespace bw
