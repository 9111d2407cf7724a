#include "panels/triggers_panel.h"

#include "document/trigger_edits.h"
#include "panels/field_keys.h"
#include "panels/property_form.h"
#include "panels/sentence_list.h"
#include "wording/logic_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace bw {

TriggersPanel::TriggersPanel(PackController& controller)
    : m_advice(new QLabel(
          tr("With the trigger tool, drag from a key or a switch to what it should change. Add makes a "
             "trigger for the start, a timer, a score or a lost life."))),
      m_list(new SentenceList), m_form(new PropertyForm("trigger.")), m_delete(new QPushButton(tr("Delete")))
{
    m_advice->setWordWrap(true);
    m_list->setObjectName("triggers");
    m_list->setAccessibleName(tr("Triggers"));
    m_list->installEventFilter(this);
    m_list->setLayoutMode(QListView::Batched);
    for (const PropertyInfo<Trigger>& property : propertiesOf<Trigger>())
        m_form->addProperty(property);
    auto* add = new QPushButton(tr("Add"));
    add->setObjectName("addTrigger");
    m_delete->setObjectName("deleteTrigger");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(m_delete);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_advice);
    column->addWidget(m_list, 1);
    column->addWidget(m_form);
    column->addLayout(buttons);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < std::ssize(document().level().logic().triggers))
            document().chooseTrigger(row < 0 ? std::nullopt : std::optional<std::size_t>(row));
    });
    connect(m_form, &PropertyForm::entered, this, &TriggersPanel::enter);
    connect(add, &QPushButton::clicked, this, [this] { triggers::add(document()); });
    connect(m_delete, &QPushButton::clicked, this, &TriggersPanel::deleteChosen);
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &TriggersPanel::refresh);
    setController(controller);
}

void TriggersPanel::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, &TriggersPanel::follow);
    m_lastChosen = controller.level().chosenTrigger();
    refresh();
}

void TriggersPanel::follow(const DocumentChange& change)
{
    const std::optional<std::size_t> chosen = document().level().chosenTrigger();
    const bool isAnother = chosen && chosen != m_lastChosen && !change.has(DocumentChange::CurrentLevel);
    m_lastChosen = chosen;
    // Objects matter only for the groups that the chosen trigger could name.
    if (change.has(DocumentChange::Logic) || change.has(DocumentChange::Focus) ||
        change.has(DocumentChange::CurrentLevel) || (chosen && change.has(DocumentChange::Objects)))
        m_refreshSoon.start();
    if (isAnother)
        emit triggerChosen();
}

void TriggersPanel::refresh()
{
    const EditableLevel& level = document().level();
    const std::vector<Trigger>& all = level.logic().triggers;
    const QSignalBlocker quiet(m_list);
    while (m_list->count() > std::ssize(all))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(all); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(describe(all[row], level.groups()));
    }
    m_advice->setVisible(all.empty());
    showChosen();
}

void TriggersPanel::showChosen()
{
    const EditableLevel& level = document().level();
    const std::optional<std::size_t> chosen = level.chosenTrigger();
    m_list->setCurrentRow(chosen ? static_cast<int>(*chosen) : -1);
    m_form->setVisible(chosen.has_value());
    m_delete->setEnabled(chosen.has_value());
    if (!chosen)
        return;
    std::vector<std::pair<GroupId, QString>> groups;
    for (const GroupNode& group : level.groups().nodes())
        groups.emplace_back(group.id, groupTitle(group));
    std::ranges::sort(groups);
    m_form->setGroups(PropertyId::Source, groups);
    m_form->setGroups(PropertyId::Target, groups);
    const Trigger& trigger = level.logic().triggers[*chosen];
    for (const PropertyInfo<Trigger>& property : propertiesOf<Trigger>()) {
        m_form->setValue(property.id, property.get(trigger));
        m_form->setShown(property.id, property.applies(trigger) && (property.id != PropertyId::Repeat ||
                                                                    trigger.cause != TriggerCause::Cleared));
    }
}

void TriggersPanel::enter(PropertyId id, const PropertyValue& value, bool continuing)
{
    m_refreshSoon.start();
    if (const auto chosen = document().level().chosenTrigger())
        triggers::setProperty(document(), *chosen, id, value,
                              continuing ? Edit::mergeKey(id) : Edit::Merge::Never);
}

void TriggersPanel::deleteChosen()
{
    if (const auto chosen = document().level().chosenTrigger())
        triggers::remove(document(), *chosen);
}

/// In the list, the Delete key means the trigger.
bool TriggersPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (!isDeleteKey(*event))
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (isFirstPress(*event))
        deleteChosen();
    return true;
}

} // namespace bw
