#include "panels/group_path.h"

#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/prefabs.h"
#include "wording/logic_text.h"

namespace bw {

GroupPath::GroupPath(PackController& controller, QWidget* parent) : QLabel(parent)
{
    setObjectName("groupPath");
    setTextFormat(Qt::RichText);
    setContentsMargins(8, 0, 8, 0);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(this, &QLabel::linkActivated, this, [this](const QString& link) {
        grouping::enter(m_controller->document(), GroupId{link.toInt()});
    });
    setController(controller);
}

void GroupPath::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::Focus) || change.has(DocumentChange::Logic) ||
            change.has(DocumentChange::CurrentLevel))
            refresh();
    });
    refresh();
}

void GroupPath::refresh()
{
    const EditableLevel& level = m_controller->level();
    const GroupNode* entered =
        level.enteredGroup() == GroupId::None ? nullptr : level.groups().find(level.enteredGroup());
    setVisible(entered != nullptr); // The time slider takes the room.
    if (!entered)
        return;
    const auto link = [](GroupId id, const QString& text) {
        return QStringLiteral("<a href='%1'>%2</a>")
            .arg(QString::number(static_cast<int>(id)), text.toHtmlEscaped());
    };
    QStringList parts{"<b>" + groupTitle(*entered).toHtmlEscaped() + "</b>"};
    for (const GroupNode* outer = entered->outer; outer; outer = outer->outer)
        parts.prepend(link(outer->id, groupTitle(*outer)));
    parts.prepend(link(GroupId::None, tr("Level")));
    const GroupNode* instance = instanceRound(entered);
    const QString note = instance
                             ? tr("Changes reach all %Ln instance(s). Esc leaves.", nullptr,
                                  prefabs::countInstances(m_controller->document(), instance->pattern.prefab))
                             : tr("What you draw joins it. Esc leaves.");
    setText(parts.join(" › ") + " &nbsp; " + note.toHtmlEscaped());
}

} // namespace bw
