#include "canvas/logic_marks.h"

#include "canvas/items.h"
#include "canvas/movement_marks.h"
#include "document/group_queries.h"
#include "render/qt_types.h"
#include "wording/labels.h"
#include "wording/logic_text.h"

#include <QPainter>

namespace bw {
namespace {

constexpr std::size_t mostShown = 200; // Past this, only the selected group and the chosen trigger show.
constexpr QRgb arrowColor = 0xffffb347;
constexpr QRgb nameColor = 0xffc3cbe0;

/// Returns where a line from the middle of the bounds towards a point leaves them.
Vec2 edgeTowards(const Rect& bounds, Vec2 point)
{
    const Vec2 way = point - bounds.centre();
    const Vec2 half = bounds.size() / 2;
    return bounds.centre() + way / std::max({std::abs(way.x) / half.x, std::abs(way.y) / half.y, 1.0});
}

void paintGroup(QPainter& painter, const GroupNode& group, bool selected, double pixel)
{
    const Rect outline = group.bounds.grown(3 * pixel);
    painter.setBrush(Qt::NoBrush);
    if (!group.present) {
        painter.setPen(screenPen(painter, withAlpha(white, 110), 1, Qt::DotLine));
        painter.drawRect(toQt(outline));
    }
    if (group.moves()) {
        const Vec2 furthest{std::max(group.pivot.x - group.bounds.min.x, group.bounds.max.x - group.pivot.x),
                            std::max(group.pivot.y - group.bounds.min.y, group.bounds.max.y - group.pivot.y)};
        paintMovement(painter, group, group.pivot, length(furthest), selected);
        painter.setPen(screenPen(painter, selected ? selectionColor : withAlpha(white, 200), 1.4));
        for (const Vec2 arm : {Vec2{4, 0}, Vec2{0, 4}})
            painter.drawLine(toQt(group.pivot - arm * pixel), toQt(group.pivot + arm * pixel));
    }
}

std::vector<const GroupNode*> groupsToShow(const EditableLevel& level, const GroupNode* selected)
{
    if (level.logic().isEmpty())
        return {};
    std::vector<const GroupNode*> shown;
    for (const GroupNode& group : level.groups().nodes()) {
        const bool hasRole =
            group.moves() || !group.name.empty() || !group.triggers.empty() || !group.present;
        if (hasRole && !group.members.empty())
            shown.push_back(&group);
    }
    if (shown.size() > mostShown)
        std::erase_if(shown, [selected](const GroupNode* group) { return group != selected; });
    return shown;
}

QString captionOf(const Trigger& trigger, const GroupTree& groups)
{
    const QString action = label(trigger.action).name;
    return groups.find(trigger.source) ? action : label(trigger.cause).name + ": " + action;
}

void paintArrow(QPainter& painter, const TriggerArrow& arrow, const EditableLevel& level)
{
    const bool isChosen = level.chosenTrigger() == arrow.trigger;
    const QRgb color = isChosen ? white : arrowColor;
    QPainterPath curve(toQt(arrow.from));
    curve.quadTo(toQt(arrow.control), toQt(arrow.to));
    painter.strokePath(curve, screenPen(painter, withAlpha(night, 160), isChosen ? 4.5 : 3.5));
    painter.setPen(screenPen(painter, color, isChosen ? 2.2 : 1.5));
    painter.strokePath(curve, painter.pen());
    paintArrowHead(painter, arrow.to, normalized(arrow.to - arrow.control));
    const Trigger& trigger = level.logic().triggers[arrow.trigger];
    paintCaption(painter, arrow.caption, {0.5, 0.5}, captionOf(trigger, level.groups()), color);
}

} // namespace

std::vector<TriggerArrow> arrowsOf(const EditableLevel& level, double pixel)
{
    const std::vector<Trigger>& triggers = level.logic().triggers;
    std::vector<TriggerArrow> arrows;
    std::map<std::pair<GroupId, GroupId>, int> earlier;
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        if (triggers.size() > mostShown && level.chosenTrigger() != i)
            continue;
        const auto boundsOf = [&](GroupId id) {
            const GroupNode* group = level.groups().find(id);
            return group && !group->members.empty() ? group->bounds.grown(3 * pixel) : Rect();
        };
        const Rect source = boundsOf(triggers[i].source);
        const Rect target = boundsOf(triggers[i].target);
        if (source.isEmpty() && target.isEmpty())
            continue;
        if (source.isEmpty() || target.isEmpty()) {
            // An arrow with one end hangs under its group, and each further one hangs lower.
            const Rect& only = source.isEmpty() ? target : source;
            const int rank =
                earlier[{source.isEmpty() ? triggers[i].target : triggers[i].source, GroupId::None}]++;
            const Vec2 fixed{only.centre().x, only.max.y};
            const Vec2 loose = fixed + Vec2{0, 18 + 26.0 * rank} * pixel;
            arrows.push_back({i, source.isEmpty() ? loose : fixed, (fixed + loose) / 2,
                              source.isEmpty() ? fixed : loose, loose + Vec2{0, 8 * pixel}});
            continue;
        }
        // Groups that share a place are joined by a wide bow, and each further arrow between two groups bows
        // more.
        const int rank = earlier[{triggers[i].source, triggers[i].target}]++;
        const Vec2 way = target.centre() - source.centre();
        const Vec2 aside = perpendicular(length(way) > 0 ? normalized(way) : Vec2{1, 0});
        const Vec2 half = source.united(target).size() / 2;
        const bool areClose = source.grown(24 * pixel).meets(target);
        const double bow =
            areClose ? std::abs(aside.x) * half.x + std::abs(aside.y) * half.y + 70 * pixel : length(way) / 6;
        const Vec2 control = (source.centre() + target.centre()) / 2 + aside * (bow + 44.0 * rank * pixel);
        const Vec2 spread = areClose ? perpendicular(aside) * (40 * pixel) : Vec2{};
        const Vec2 from = edgeTowards(source, control + spread);
        const Vec2 to = edgeTowards(target, control - spread);
        arrows.push_back({i, from, control, to, (from + to) / 4 + control / 2});
    }
    return arrows;
}

void paintGroups(QPainter& painter, const EditableLevel& level)
{
    const GroupNode* selected = level.logic().isEmpty() ? nullptr : selectedGroup(level);
    for (const GroupNode* group : groupsToShow(level, selected))
        paintGroup(painter, *group, group == selected, 1 / painter.worldTransform().m11());
}

void paintTriggers(QPainter& painter, const EditableLevel& level)
{
    const double pixel = 1 / painter.worldTransform().m11();
    const GroupNode* selected = level.logic().isEmpty() ? nullptr : selectedGroup(level);
    std::vector<const GroupNode*> named = groupsToShow(level, selected);
    std::erase_if(named, [](const GroupNode* group) {
        return group->name.empty() && group->triggers.empty() && group->present;
    });
    std::vector<Vec2> taken;
    for (const GroupNode* group : named) {
        // Names of groups with the same corner stand one above the other.
        Vec2 corner = group->bounds.min - Vec2{3, 5} * pixel;
        const auto isNear = [&](Vec2 other) {
            return Rect::around(other, Vec2{50, 15} * pixel).contains(corner);
        };
        while (std::ranges::any_of(taken, isNear))
            corner.y -= 17 * pixel;
        paintCaption(painter, taken.emplace_back(corner), {0, 1}, groupTitle(*group),
                     group == selected ? selectionColor : nameColor);
    }
    for (const TriggerArrow& arrow : arrowsOf(level, pixel))
        paintArrow(painter, arrow, level);
}

} // namespace bw
