#include "tools/path_tool.h"

#include "canvas/outline.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "render/qt_types.h"
#include "tools/point_handles.h"

#include <QPainter>

namespace bw {
namespace {

/// Goes through 0.5, 1 and 2 seconds, and back to none.
double nextWait(double seconds)
{
    return seconds >= 2 ? 0 : std::max(2 * seconds, 0.5);
}

} // namespace

Points PathTool::Subject::places() const
{
    Points all{pivot};
    for (const Vec2 offset : movement.path)
        all.push_back(pivot + offset);
    return all;
}

QString PathTool::hint() const
{
    return subject() ? tr("Click to add a waypoint, and drag to move one. Shift+click makes it wait, and "
                          "right-click removes it. Esc is done.")
                     : tr("Click the object or the group that should travel.");
}

std::optional<PathTool::Subject> PathTool::subject() const
{
    const ObjectIds& selection = level().selection();
    if (selection.empty())
        return std::nullopt;
    const Object& first = level().object(selection.front());
    const GroupNode* group = selectedGroup(level());
    // Objects that were each given a path go on sharing it, also in a group that has none.
    const auto hasPath = [this](ObjectId id) { return !level().object(id).details->path.empty(); };
    const bool haveOwnPaths = std::ranges::all_of(selection, hasPath);
    if (group && (!group->path.empty() || !haveOwnPaths))
        return Subject{*group, group->pivot, true};
    if (selection.size() > 1 && !haveOwnPaths)
        return Subject{{}, level().selectionBounds().centre(), true};
    return Subject{*first.details, first.position, false};
}

std::size_t PathTool::placeForNew(const Subject& owner, Vec2 point) const
{
    Points route;
    for (const RoutePoint& each : routeOf(owner.movement))
        route.push_back(owner.pivot + each.offset);
    Points places = owner.places();
    const std::size_t end = places.size();
    if (owner.movement.pathMode == PathMode::Loop)
        places.push_back(owner.pivot);
    return edgeAt(route, point, grip()) ? edgeAt(places, point, infinity).value_or(0) + 1 : end;
}

void PathTool::press(const Pointer& pointer)
{
    const std::optional<Subject> owner = subject();
    if (!owner) {
        if (const ObjectIds under = idsUnder(pointer.point); !under.empty())
            document().select(withGroups(level(), {under.front()}));
        return;
    }
    const auto place = pointAt(owner->places(), pointer.point, 1.3 * grip());
    const bool removes = pointer.button == Qt::RightButton;
    const bool setsWait = place && pointer.shift() && !owner->movement.path.empty();
    if ((removes && place.value_or(0) == 0) || (place == 0 && !owner->isGroup && !setsWait))
        return;
    m_edited = *owner;
    m_held = place ? *place : placeForNew(*owner, pointer.point);
    Points& path = m_edited.movement.path;
    Numbers& waits = m_edited.movement.pathWaits;
    waits.resize(path.size() + 1);
    const auto held = static_cast<std::ptrdiff_t>(m_held);
    begin(tr("Edit path"));
    if (removes) {
        path.erase(path.begin() + held - 1);
        waits.erase(waits.begin() + held);
    } else if (setsWait) {
        waits[m_held] = nextWait(waits[m_held]);
    } else if (!place) {
        path.insert(path.begin() + held - 1, Vec2{});
        waits.insert(waits.begin() + held, 0);
        drag(pointer);
    }
    if (removes || setsWait) {
        store();
        finish();
    }
}

void PathTool::drag(const Pointer& pointer)
{
    if (!edit())
        return;
    if (m_held == 0)
        m_edited.pivot = snapped(pointer);
    else
        m_edited.movement.path[m_held - 1] = tidy(snapped(pointer) - m_edited.pivot);
    store();
}

void PathTool::store()
{
    const auto setPath = [this](Movement& movement) {
        movement.path = m_edited.movement.path;
        movement.pathWaits = m_edited.movement.pathWaits;
        movement.trimWaits();
    };
    if (m_edited.isGroup) {
        const GroupId id = grouping::findOrMakeGroup(*edit(), ObjectIds(level().selection()));
        grouping::changeGroup(*edit(), id, [&, pivot = level().groups().at(id).pivot](Group& group) {
            setPath(group);
            if (m_edited.pivot != pivot) {
                group.ownPivotX = m_edited.pivot.x;
                group.ownPivotY = m_edited.pivot.y;
            }
        });
    } else {
        edit()->modify(level().selection(), [&](Object& object) { setPath(object.details.edit()); });
    }
    edit()->preview();
}

void PathTool::paint(QPainter& painter) const
{
    constexpr std::size_t mostOutlines = 2000;
    const std::optional<Subject> owner = subject();
    if (!owner)
        return;
    const Points places = thinnedOut(owner->places(), grip());
    const ObjectIds& selection = level().selection();
    painter.setPen(screenPen(painter, withAlpha(selectionColor, 90)));
    painter.setBrush(Qt::NoBrush);
    for (std::size_t i = 1;
         i < places.size() && places.size() < 50 && places.size() * selection.size() <= mostOutlines; ++i) {
        for (const ObjectId id : selection) {
            const Object& object = level().object(id);
            painter.drawPath(outlineOf(
                {object.shape, {object.position + places[i] - owner->pivot, object.pose().rotation}}));
        }
    }
    for (std::size_t i = owner->isGroup ? 0 : 1; i < places.size(); ++i)
        paintHandle(painter, places[i], i > 0);
}

} // namespace bw
