#include "tools/reshape_tool.h"

#include "canvas/movement_marks.h"
#include "document/curves.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/patterns.h"
#include "document/placing.h"
#include "render/qt_types.h"
#include "tools/point_handles.h"

namespace bw {

ToolId toolFor(const Pattern& pattern)
{
    if (pattern.isCurve())
        return ToolId::Curve;
    return pattern.type == PatternType::Text ? ToolId::Text : ToolId::Reshape;
}

QString ReshapeTool::hint() const
{
    const GroupNode* group = subject();
    if (!group)
        return tr("Click a curve, a text, an array or a ring.");
    if (group->pattern.isCurve())
        return tr(
            "Drag a point to move it, drag the curve to add one, right-click one to remove it. Esc is done.");
    return tr(
        "Drag the handles: round ones set how many, and square ones where. The inspector has the numbers.");
}

const GroupNode* ReshapeTool::subject() const
{
    const GroupNode* group = selectedGroup(level());
    return group && group->pattern.isShapeable() ? group : nullptr;
}

const GroupNode* ReshapeTool::patternAt(Vec2 point) const
{
    const ObjectIds under = idsUnder(point);
    const GroupNode* unit =
        under.empty() ? nullptr : unitOf(level(), level().object(under.front()), level().enteredGroup());
    return unit && unit->pattern.isShapeable() ? unit : nullptr;
}

std::optional<PatternHandle> ReshapeTool::handleAt(Vec2 point) const
{
    const GroupNode* group = subject();
    if (!group)
        return std::nullopt;
    const std::vector<PatternHandle> handles = handlesOf(group->pattern, grip());
    Points places(handles.size());
    std::ranges::transform(handles, places.begin(), &PatternHandle::place);
    const auto index = pointAt(places, toPattern(point, group->pattern), 1.4 * grip());
    return index ? std::optional(handles[*index]) : std::nullopt;
}

QCursor ReshapeTool::cursor(const Pointer& pointer) const
{
    if (handleAt(pointer.point))
        return Qt::PointingHandCursor;
    return info().id == ToolId::Reshape ? Qt::ArrowCursor : Qt::CrossCursor;
}

void ReshapeTool::hover(const Pointer& pointer)
{
    m_hovered = pointer.point;
}

/// Removes a point of the curve, or adds one and holds it.
bool ReshapeTool::editCurveAt(const Pointer& pointer)
{
    Points& points = m_original.points;
    const Vec2 place = toPattern(pointer.point, m_original);
    if (pointer.button == Qt::RightButton) {
        if (m_held && points.size() > 2) {
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(m_held->point));
            m_original.closed = m_original.closed && points.size() > 2;
            begin(tr("Reshape"));
            show(m_original);
            finish();
        }
        return m_held.has_value();
    }
    const Points line = lineOf(m_original);
    const auto edge = edgeAt(line, place, std::max(grip(), m_original.thickness / 2));
    if (!edge)
        return false;
    // The line passes through the points in their order.
    std::size_t passed = 0;
    for (const Vec2 point : std::span(line).first(*edge + 1)) {
        while (passed < points.size() && length(point - points[passed]) < touchingDepth)
            ++passed;
    }
    points.insert(points.begin() + static_cast<std::ptrdiff_t>(passed), place);
    m_held = {PatternHandle::Role::Point, place, passed};
    begin(tr("Reshape"));
    return true;
}

bool ReshapeTool::grabHandle(const Pointer& pointer)
{
    const GroupNode* group = subject();
    if (!group)
        return false;
    m_group = group->id;
    m_original = m_shown = group->pattern;
    m_pressed = pointer.point;
    m_held = handleAt(pointer.point);
    if (!m_held || pointer.button != Qt::LeftButton)
        return m_original.isCurve() && editCurveAt(pointer);
    begin(tr("Reshape"));
    return true;
}

void ReshapeTool::press(const Pointer& pointer)
{
    if (grabHandle(pointer))
        return;
    const GroupNode* group = patternAt(pointer.point);
    if (!group) {
        document().select({});
        return switchTo(ToolId::Select);
    }
    document().select(editableMembersOf(level(), *group));
    m_pressed = pointer.point;
    m_held.reset();
    if (pointer.button == Qt::LeftButton)
        begin(tr("Move"));
}

void ReshapeTool::show(const Pattern& pattern)
{
    edit()->rewind();
    if (patterns::reshape(*edit(), m_group, pattern))
        m_shown = pattern;
    else
        patterns::reshape(*edit(), m_group, m_shown);
    constexpr std::size_t mostCompared = 2000;
    if (level().selection().size() < mostCompared)
        edit()->flagOverlaps(level().selection());
    edit()->preview();
}

void ReshapeTool::drag(const Pointer& pointer)
{
    m_hovered = pointer.point;
    if (!edit() || (edit()->isEmpty() && length(pointer.point - m_pressed) < grip() / 2))
        return;
    if (!m_held) {
        const Vec2 offset = snapped({pointer.point - m_pressed, pointer.button, pointer.modifiers});
        edit()->transform(level().selection(),
                          [offset](Object& object) { object.position = tidy(object.position + offset); });
        return edit()->preview();
    }
    const Vec2 place =
        m_held->role == PatternHandle::Role::Point
            ? toPattern(snapped(pointer), m_original)
            : m_held->place + toPattern(pointer.point, m_original) - toPattern(m_pressed, m_original);
    if (const Pattern wanted = dragged(m_original, *m_held, place, !pointer.control()); wanted != m_shown)
        show(wanted);
}

void ReshapeTool::release(const Pointer& /*pointer*/)
{
    finish();
    m_held.reset();
}

bool ReshapeTool::doubleClick(const Pointer& pointer)
{
    const GroupNode* group = subject();
    if (!group || handleAt(pointer.point))
        return false;
    grouping::enter(document(), group->id);
    switchTo(ToolId::Select);
    return true;
}

void ReshapeTool::add(const Pattern& pattern, const Object& model)
{
    const Fragment drawn = patterns::draw(pattern, model);
    ObjectIds added =
        addCopies(*edit(), bw::withImages(drawn, toolSettings().options().symmetry, settings()));
    added.resize(std::min(added.size(), drawn.objects.size())); // The images come after it.
    edit()->select(std::move(added));
    edit()->preview();
}

void ReshapeTool::paintGuide(QPainter& painter, const Pattern& pattern) const
{
    Points line = pattern.isCurve() ? lineOf(pattern) : Points();
    if (pattern.isRound()) {
        constexpr int pieces = 96;
        for (int i = 0; i <= pieces; ++i)
            line.push_back(heading(pattern.start + pattern.sweep * i / pieces) * pattern.radius);
    } else if (pattern.type == PatternType::Array) {
        line = {{pattern.step.x, 0}, {}, {0, pattern.step.y}};
    }
    QPolygonF guide;
    for (const Vec2 point : line)
        guide.append(toQt(toLevel(point, pattern)));
    for (const QPen& pen :
         {screenPen(painter, withAlpha(night, 170), 3), screenPen(painter, selectionColor)}) {
        painter.setPen(pen);
        painter.drawPolyline(guide);
    }
    painter.setPen(screenPen(painter, withAlpha(selectionColor, 130), 1, Qt::DashLine));
    for (const PatternHandle& handle :
         pattern.isRound() ? handlesOf(pattern, grip()) : std::vector<PatternHandle>())
        painter.drawLine(toQt(pattern.position), toQt(toLevel(handle.place, pattern)));
}

void ReshapeTool::paint(QPainter& painter) const
{
    const GroupNode* group = subject();
    if (!group)
        return;
    const Pattern& pattern = group->pattern;
    paintGuide(painter, pattern);
    const std::optional<PatternHandle> active = edit() ? m_held : handleAt(m_hovered);
    const std::vector<PatternHandle> handles = handlesOf(pattern, grip());
    for (const PatternHandle& handle : handles)
        paintHandle(painter, toLevel(handle.place, pattern), handle.isRound());
    for (const PatternHandle& handle : handles) {
        if (const QString caption =
                active && active->role == handle.role ? captionOf(pattern, handle) : QString();
            !caption.isEmpty())
            paintCaption(painter, toLevel(handle.place, pattern) - Vec2{0, 2 * grip()}, {0.5, 1}, caption,
                         white);
    }
}

} // namespace bw
