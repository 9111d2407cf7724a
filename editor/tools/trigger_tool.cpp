#include "tools/trigger_tool.h"

#include "canvas/movement_marks.h"
#include "canvas/outline.h"
#include "document/group_queries.h"
#include "render/qt_types.h"
#include "wording/labels.h"

#include <QPainter>

namespace bw {
namespace {

constexpr std::size_t mostOutlined = 2000;

/// Returns the brick with all that look like it, are in the same group, and touch it or each other.
ObjectIds patchAround(const EditableLevel& level, ObjectId brick)
{
    const Object& model = level.object(brick);
    ObjectIds patch{brick};
    std::set<ObjectId> seen{brick};
    for (std::size_t next = 0; next < patch.size() && model.kind == Kind::Brick; ++next) {
        const Object& from = level.object(patch[next]);
        for (const ObjectId id : level.idsNear(from.bounds().grown(1))) {
            const Object& other = level.object(id);
            const bool isAlike = other.kind == Kind::Brick && other.type == model.type &&
                                 other.hits == model.hits && other.color() == model.color() &&
                                 other.group() == model.group();
            if (isAlike && isEditable(other) && !level.isSelected(id) && !seen.contains(id) &&
                closerThan(from.figure(), other.figure(), 1)) {
                seen.insert(id);
                patch.push_back(id);
            }
        }
    }
    return patch;
}

} // namespace

QString TriggerTool::hint() const
{
    return m_from
               ? tr("Now the target: a door, a wave or a body. An empty place drops a power-up, says "
                    "something or wins.")
               : tr("Drag from a key or a switch to what it should change. What is selected counts as one.");
}

/// An end is the selection if it holds the object, or else its group, or else the patch of bricks that it is
/// part of.
ObjectIds TriggerTool::endAt(ObjectId id, GroupId scope) const
{
    const GroupNode* selected = selectedGroup(level());
    const GroupNode* around = level().groups().find(scope);
    const bool selectionHoldsBoth = selected && around && around->liesIn(selected->id);
    if (level().isSelected(id) && !selectionHoldsBoth)
        return level().selection();
    const GroupNode* unit = unitOf(level(), level().object(id), scope);
    return unit ? editableMembersOf(level(), *unit) : patchAround(level(), id);
}

triggers::Ends TriggerTool::endsBetween(Vec2 from, std::optional<Vec2> to) const
{
    const ObjectIds atSource = idsUnder(from);
    if (atSource.empty())
        return {};
    ObjectIds source = endAt(atSource.front(), level().enteredGroup());
    std::ranges::sort(source);
    const ObjectIds atTarget = to ? idsUnder(*to) : ObjectIds();
    if (atTarget.empty())
        return {source, {}};
    // Two waves may share a place, so a target that is not the source itself comes first.
    const auto isOther = [&](ObjectId id) { return !std::ranges::binary_search(source, id); };
    if (const auto other = std::ranges::find_if(atTarget, isOther); other != atTarget.end()) {
        ObjectIds target = endAt(*other, level().enteredGroup());
        if (std::ranges::all_of(target, isOther))
            return {source, std::move(target)};
    }
    // Both lie in one group, such as the eyes and the body of a boss, so the ends are its parts.
    const GroupNode* common = commonGroup(level(), {atSource.front(), atTarget.front()});
    const GroupId scope = common ? common->id : GroupId::None;
    triggers::Ends parts{endAt(atSource.front(), scope), endAt(atTarget.front(), scope)};
    return std::ranges::count(parts.source, atTarget.front()) > 0 ? triggers::Ends{source, source} : parts;
}

std::vector<triggers::Ends> TriggerTool::endsWithImages(Vec2 from, Vec2 to) const
{
    std::vector<triggers::Ends> pairs{endsBetween(from, to)};
    for (const Transform& transform : toolSettings().options().symmetry.transforms(settings())) {
        const auto imageOf = [&](Vec2 point) {
            Object dot;
            dot.position = point;
            transform(dot);
            return dot.position;
        };
        triggers::Ends image = endsBetween(imageOf(from), imageOf(to));
        if (!image.source.empty() && image.target.empty() == pairs.front().target.empty())
            pairs.push_back(std::move(image));
    }
    return pairs;
}

void TriggerTool::hover(const Pointer& pointer)
{
    m_pointer = pointer.point;
    const bool hasLeft = m_from && length(pointer.point - *m_from) > grip();
    m_shown =
        endsBetween(m_from.value_or(pointer.point), hasLeft ? std::optional(pointer.point) : std::nullopt);
    m_shownRevision = level().revision();
}

void TriggerTool::press(const Pointer& pointer)
{
    if (pointer.button != Qt::LeftButton) {
        cancel();
        return;
    }
    if (m_from || chooseTriggerAt(pointer.point))
        return;
    if (!idsUnder(pointer.point).empty())
        m_from = pointer.point;
    hover(pointer);
}

void TriggerTool::release(const Pointer& pointer)
{
    // After a mere click, the source stays in hand until the target is clicked.
    if (!m_from || length(pointer.point - *m_from) <= grip())
        return;
    const Vec2 from = *m_from;
    m_from.reset();
    offerActions(from, pointer.point);
}

void TriggerTool::offerActions(Vec2 from, Vec2 to)
{
    using enum TriggerAction;
    const std::vector<triggers::Ends> pairs = endsWithImages(from, to);
    const triggers::Ends& ends = pairs.front();
    if (ends.source.empty())
        return;
    delete m_menu;
    m_menu = new QMenu(&canvas());
    m_menu->setObjectName("triggerActions");
    m_menu->setToolTipsVisible(true);
    const bool isKey = triggers::likelyCause(level(), ends.source) == TriggerCause::Cleared;
    m_menu->addAction(isKey ? tr("When the source is cleared:") : tr("When the source is hit:"))
        ->setEnabled(false);
    const TriggerAction likely = ends.target.empty() ? Drop : triggers::likelyAction(level(), ends.target);
    QAction* likeliest = nullptr;
    for (const TriggerAction action : {Vanish, Appear, Toggle, Start, Stop, Break, Drop, Say, Win}) {
        if (needsTarget(action) == ends.target.empty())
            continue;
        QAction* item =
            m_menu->addAction(label(action).name, [this, pairs, action] { connectEnds(pairs, action); });
        item->setToolTip(label(action).help);
        if (action == likely)
            likeliest = item;
    }
    // The menu holds ids, which any change could outdate.
    QObject::connect(&controller(), &PackController::gestureAboutToBeCancelled, m_menu, &QMenu::close);
    m_menu->setDefaultAction(likeliest);
    m_menu->popup(canvas().viewport()->mapToGlobal(canvas().fromLevel(to).toPoint()) - QPoint(12, 10),
                  likeliest);
    m_menu->setActiveAction(likeliest);
}

void TriggerTool::connectEnds(const std::vector<triggers::Ends>& pairs, TriggerAction action)
{
    m_shown = {};
    triggers::connect(document(), pairs, action);
    // A door that is to start needs a path next. Otherwise the target must not count as one with the next
    // source.
    const GroupNode* target = selectedGroup(level());
    const auto isMover = [this](ObjectId id) { return level().object(id).isMover(); };
    if (action == TriggerAction::Start && target && !target->moves() &&
        std::ranges::none_of(level().selection(), isMover))
        switchTo(ToolId::Path);
    else
        document().select({});
}

bool TriggerTool::cancel()
{
    m_shown = {};
    return std::exchange(m_from, std::nullopt).has_value();
}

void TriggerTool::paint(QPainter& painter) const
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [ids, color] :
         {std::pair(&m_shown.source, gold), std::pair(&m_shown.target, selectionColor)}) {
        if (ids->empty() || m_shownRevision != level().revision())
            continue;
        painter.setPen(screenPen(painter, color, 2));
        if (ids->size() > mostOutlined)
            painter.drawRect(toQt(level().boundsOf(*ids)));
        for (std::size_t i = 0; i < ids->size() && ids->size() <= mostOutlined; ++i)
            painter.drawPath(outlineOf(level().object((*ids)[i]).figure()));
    }
    if (!m_from || length(m_pointer - *m_from) <= grip())
        return;
    painter.setPen(screenPen(painter, white, 2));
    painter.drawLine(toQt(*m_from), toQt(m_pointer));
    paintArrowHead(painter, m_pointer, normalized(m_pointer - *m_from));
}

} // namespace bw
