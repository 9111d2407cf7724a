#include "tools/select_tool.h"

#include "document/group_queries.h"
#include "document/grouping.h"
#include "geometry/tolerances.h"
#include "render/qt_types.h"
#include "tools/reshape_tool.h"
#include "tools/snapping.h"

namespace bw {

QString SelectTool::hint() const
{
    switch (m_gesture) {
    case Gesture::Move:
        return tr("Shift keeps to one axis. Ctrl stops snapping. Esc cancels.");
    case Gesture::Resize:
        return tr("Shift keeps the proportions. Ctrl stops snapping. Esc cancels.");
    case Gesture::Rotate:
        return tr("It turns in 15° steps, and freely with Ctrl. Esc cancels.");
    default:
        const GroupNode* group = selectedGroup(level());
        if (group && group->pattern.isInstance())
            return tr("Double-click the instance, or press Enter, to edit its prefab.");
        if (group && group->pattern.isShapeable())
            return tr("Double-click it, or press Enter, to reshape it.");
        if (group)
            return tr("Double-click the group, or press Enter, to work inside it.");
        return tr("Click or drag to select. Shift adds. Alt+click reaches what lies below. Space+drag pans.");
    }
}

std::optional<SelectTool::Frame> SelectTool::frame() const
{
    const ObjectIds& selection = level().selection();
    if (selection.empty())
        return std::nullopt;
    if (selection.size() > 1)
        return Frame{{level().selectionBounds().centre(), {}}, level().selectionBounds().size() * 0.5};
    const Object& object = level().object(selection.front());
    return Frame{{object.pose().toWorld(object.shape.localBounds().centre()), object.pose().rotation},
                 object.shape.size() * 0.5};
}

std::vector<Vec2> SelectTool::handlesOf(const Frame& frame) const
{
    std::vector<Vec2> handles{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    if (frame.half.x > grip())
        handles.insert(handles.end(), {{0, -1}, {0, 1}});
    if (frame.half.y > grip())
        handles.insert(handles.end(), {{-1, 0}, {1, 0}});
    // Something thin is made longer by its ends.
    if (frame.half.y <= grip() && frame.half.x > grip())
        handles = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return handles;
}

/// A handle lies just outside, so that a small object can still be grabbed.
Vec2 SelectTool::handlePlace(const Frame& frame, Vec2 handle) const
{
    return frame.pose.toWorld(scaled(handle, frame.half + Vec2{grip(), grip()}));
}

Vec2 SelectTool::knobPlace(const Frame& frame) const
{
    // The knob goes below if its place above is off the canvas.
    const Vec2 offset{0, frame.half.y + 4.5 * grip()};
    const bool hidden = canvas().fromLevel(frame.pose.toWorld(-offset)).y() < 5;
    return frame.pose.toWorld(hidden ? offset : -offset);
}

std::optional<Vec2> SelectTool::handleAt(const Frame& frame, Vec2 point) const
{
    for (const Vec2 handle : handlesOf(frame)) {
        if (length(point - handlePlace(frame, handle)) <= grip())
            return handle;
    }
    return std::nullopt;
}

QCursor SelectTool::cursor(const Pointer& pointer) const
{
    const auto box = frame();
    if (box && length(pointer.point - knobPlace(*box)) <= 1.3 * grip())
        return Qt::PointingHandCursor;
    if (const auto handle = box ? handleAt(*box, pointer.point) : std::nullopt) {
        constexpr std::array shapes{Qt::SizeVerCursor, Qt::SizeBDiagCursor, Qt::SizeHorCursor,
                                    Qt::SizeFDiagCursor};
        return shapes[std::lround((headingOf(box->pose.rotation(*handle)) + 360) / 45) % 4];
    }
    return Qt::ArrowCursor;
}

void SelectTool::press(const Pointer& pointer)
{
    m_pressed = m_current = pointer.point;
    m_selectionBefore = level().selection();
    const auto box = pointer.button == Qt::LeftButton ? frame() : std::nullopt;
    if (box && length(pointer.point - knobPlace(*box)) <= 1.3 * grip()) {
        begin(tr("Rotate"));
        m_gesture = Gesture::Rotate;
        m_frame = *box;
        m_degrees = 0;
    } else if (const auto handle = box ? handleAt(*box, pointer.point) : std::nullopt) {
        begin(tr("Resize"));
        m_gesture = Gesture::Resize;
        m_frame = *box;
        m_handle = *handle;
        m_grabbed = level().object(level().selection().front());
    } else {
        pick(pointer);
    }
}

void SelectTool::pick(const Pointer& pointer)
{
    const ObjectIds under = idsUnder(pointer.point);
    // A click on something outside the entered group leaves that.
    if (!under.empty() && !level().isInEnteredGroup(level().object(under.front()))) {
        grouping::enter(document(), GroupId::None);
        m_selectionBefore.clear();
    }
    m_gesture = under.empty() ? Gesture::Band : Gesture::Pressed;
    if (under.empty()) {
        if (!pointer.shift() && !pointer.control())
            document().select({});
        chooseTriggerAt(pointer.point);
        return;
    }
    // What is selected already is what a press takes hold of, even from under something else.
    const auto selected =
        std::find_if(under.begin(), under.end(), [this](ObjectId id) { return level().isSelected(id); });
    m_grabbedId = selected == under.end() ? under.front() : *selected;
    if (pointer.alt()) {
        m_grabbedId = selected == under.end() || selected + 1 == under.end()
                          ? under[selected == under.end() && under.size() > 1 ? 1 : 0]
                          : selected[1];
        // Alt reaches a single member, but a group that lies below something else is taken whole.
        const GroupNode* unit = unitOf(level(), level().object(m_grabbedId), level().enteredGroup());
        const bool liesBelow = unit != unitOf(level(), level().object(under.front()), level().enteredGroup());
        document().select(liesBelow ? withGroups(level(), {m_grabbedId}) : ObjectIds{m_grabbedId});
    } else if (selected == under.end()) {
        ObjectIds ids = pointer.shift() || pointer.control() ? m_selectionBefore : ObjectIds();
        ids.push_back(m_grabbedId);
        document().select(withGroups(level(), std::move(ids)));
    }
}

void SelectTool::drag(const Pointer& pointer)
{
    m_current = pointer.point;
    if (pointer.button != Qt::LeftButton)
        return;
    if (m_gesture == Gesture::Pressed && length(pointer.point - m_pressed) > grip() * 0.6) {
        begin(tr("Move"));
        m_gesture = Gesture::Move;
        m_grabbed = level().object(m_grabbedId);
        m_boundsBefore = level().selectionBounds();
        m_offset.reset();
    }
    if (m_gesture == Gesture::Band)
        selectInBand(pointer);
    else if (m_gesture == Gesture::Move)
        move(pointer);
    else if (m_gesture == Gesture::Resize)
        resize(pointer);
    else if (m_gesture == Gesture::Rotate)
        rotate(pointer);
}

void SelectTool::selectInBand(const Pointer& pointer)
{
    const Rect band = Rect::between(m_pressed, pointer.point).grown(tolerance::invisible);
    const Shape shape = Shape::box(band.size());
    ObjectIds ids = pointer.shift() || pointer.control() ? m_selectionBefore : ObjectIds();
    level().forEachNear(band, [&](ObjectId id, const Object& object) {
        const bool surelyIn = !object.shape.asPolygon() && band.contains(object.position);
        if (isEditable(object) && level().isInEnteredGroup(object) &&
            (surelyIn || closerThan(object.figure(), {shape, {band.centre(), {}}}, 0)))
            ids.push_back(id);
    });
    document().select(withGroups(level(), std::move(ids)));
}

template <class Change>
void SelectTool::apply(const Change& change)
{
    edit()->transform(level().selection(), change);
    edit()->flagSelectionOverlaps();
    edit()->preview();
}

void SelectTool::move(const Pointer& pointer)
{
    const Vec2 wanted{rounded(pointer.point.x - m_pressed.x), rounded(pointer.point.y - m_pressed.y)};
    SnappedMove snap = pointer.control() ? SnappedMove{wanted, {}}
                                         : snapMove(level(), m_boundsBefore, m_grabbed, wanted,
                                                    toolSettings().options(), grip());
    if (pointer.shift())
        (std::abs(wanted.x) > std::abs(wanted.y) ? snap.offset.y : snap.offset.x) = 0;
    m_guides = std::move(snap.guides);
    const Vec2 offset = tidy(snap.offset);
    if (std::exchange(m_offset, offset) != offset)
        apply([offset](Object& object) {
            object.position = offset == Vec2{} ? object.position : tidy(object.position + offset);
        });
}

/// One end of a wall goes where it is dragged, and the other stays.
void SelectTool::moveEnd(const Pointer& pointer)
{
    const double thickness = 2 * m_frame.half.y;
    const Vec2 reach{m_handle.x * (m_frame.half.x - m_frame.half.y), 0};
    const Vec2 fixed = m_frame.pose.toWorld(-reach);
    const Vec2 end = lineEnd(
        fixed, {m_frame.pose.toWorld(reach) + pointer.point - m_pressed, pointer.button, pointer.modifiers});
    if (length(end - fixed) < 1)
        return;
    apply([&](Object& wall) {
        wall.shape = Shape::capsule({tidy(length(end - fixed) + thickness), thickness});
        wall.position = tidy((fixed + end) / 2);
        wall.rotation = tidy(headingOf(-perpendicular((end - fixed) * m_handle.x)));
    });
}

void SelectTool::resize(const Pointer& pointer)
{
    const bool isBar = m_grabbed.shape.type() == ShapeType::Capsule && m_grabbed.kind != Kind::Brick &&
                       m_frame.half.x > m_frame.half.y;
    if (isBar && m_handle.y == 0 && level().selection().size() == 1)
        return moveEnd(pointer);
    const Pose anchor{m_frame.pose.toWorld(-scaled(m_handle, m_frame.half)), m_frame.pose.rotation};
    Pointer corner = pointer;
    corner.point = m_frame.pose.toWorld(scaled(m_handle, m_frame.half)) + pointer.point - m_pressed;
    const Vec2 reach =
        scaled(anchor.toLocal(anchor.rotation.isRightAngle() ? snapped(corner) : corner.point), m_handle);
    const auto factor = [this](double side, double wanted, double half) {
        return side == 0 ? 1
                         : std::max(m_frame.pose.rotation.isRightAngle() ? wanted : rounded(wanted), 1.0) /
                               (2 * half);
    };
    Vec2 factors{factor(m_handle.x, reach.x, m_frame.half.x), factor(m_handle.y, reach.y, m_frame.half.y)};
    const ObjectIds& selection = level().selection();
    if (pointer.shift() ||
        (selection.size() == 1 && level().object(selection.front()).shape.type() == ShapeType::Circle))
        factors.x = factors.y = m_handle.x == 0   ? factors.y
                                : m_handle.y == 0 ? factors.x
                                                  : std::max(factors.x, factors.y);
    apply([&](Object& object) {
        stretch(object, anchor, factors);
        if (selection.size() > 1) // One object is resized and keeps its route, but a group is scaled.
            stretchPath(object, anchor, factors);
    });
}

void SelectTool::rotate(const Pointer& pointer)
{
    const Vec2 centre = m_frame.pose.position;
    const double own = headingOf(m_frame.pose.rotation({0, -1}));
    const double wanted = own + headingOf(pointer.point - centre) - headingOf(m_pressed - centre);
    const double step = pointer.control() ? 0.5 : 15;
    m_degrees = tidy(wrappedDegrees(std::round(wanted / step) * step - own));
    apply([&](Object& object) { turn(object, m_degrees, centre); });
}

void SelectTool::release(const Pointer& pointer)
{
    const bool clicked = std::exchange(m_gesture, Gesture::None) == Gesture::Pressed;
    m_guides.clear();
    finish();
    if (clicked && pointer.button == Qt::LeftButton && !pointer.alt() &&
        m_selectionBefore == level().selection()) {
        // A plain click on something selected narrows the selection to it. With Shift, the click drops it
        // from the selection.
        const ObjectIds unit = withGroups(level(), {m_grabbedId});
        const std::set<ObjectId> dropped(unit.begin(), unit.end());
        std::erase_if(m_selectionBefore, [&](ObjectId id) { return dropped.contains(id); });
        document().select(pointer.shift() || pointer.control() ? m_selectionBefore : unit);
    }
}

bool SelectTool::doubleClick(const Pointer& pointer)
{
    const ObjectIds& selection = level().selection();
    if (pointer.modifiers != Qt::NoModifier)
        return false;
    const ObjectIds under = idsUnder(pointer.point);
    if (const GroupNode* group = selectedGroup(level())) {
        if (group->pattern.isShapeable()) {
            switchTo(toolFor(group->pattern));
            return true;
        }
        grouping::enter(document(), group->id);
        if (const ObjectIds inside = idsUnder(pointer.point);
            !inside.empty() && level().isInEnteredGroup(level().object(inside.front())))
            document().select(withGroups(level(), {inside.front()}));
        return true;
    }
    if (selection.empty() && under.empty())
        return grouping::leave(document());
    if (selection.size() != 1 || !level().object(selection.front()).shape.asPolygon())
        return false;
    switchTo(ToolId::Points);
    return true;
}

bool SelectTool::cancel()
{
    const Gesture gesture = std::exchange(m_gesture, Gesture::None);
    m_guides.clear();
    EditTool::cancel();
    if (gesture == Gesture::Band)
        document().select(m_selectionBefore);
    return gesture != Gesture::None;
}

void SelectTool::paint(QPainter& painter) const
{
    painter.setPen(screenPen(painter, 0xffff6ad5));
    painter.drawLines(m_guides.data(), static_cast<int>(m_guides.size()));
    painter.setPen(screenPen(painter, withAlpha(selectionColor, 200)));
    if (m_gesture == Gesture::Band) {
        painter.setBrush(QColor::fromRgba(withAlpha(selectionColor, 30)));
        painter.drawRect(toQt(Rect::between(m_pressed, m_current)));
        return;
    }
    auto box = frame();
    if (!box || m_gesture == Gesture::Move)
        return;
    if (m_gesture == Gesture::Rotate) {
        const Vec2 axis = Rotation::degrees(m_degrees)(m_frame.pose.rotation({1, 0}));
        box = Frame{{m_frame.pose.position, {axis.x, axis.y}}, m_frame.half};
    }
    QPolygonF outline;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}})
        outline.append(toQt(handlePlace(*box, corner)));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(outline);
    painter.drawLine(toQt(handlePlace(*box, {0, box->pose.toLocal(knobPlace(*box)).y < 0 ? -1.0 : 1.0})),
                     toQt(knobPlace(*box)));
    for (const Vec2 handle : handlesOf(*box))
        paintHandle(painter, handlePlace(*box, handle));
    paintHandle(painter, knobPlace(*box), true);
}

} // namespace bw
