#include "app/shortcut_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QEvent>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace bw {
namespace {

enum Column { NameColumn, MenuColumn, KeyColumn };

} // namespace

ShortcutDialog::ShortcutDialog(CommandRegistry& registry, QWidget* parent)
    : QDialog(parent), m_registry(registry), m_list(new QTreeWidget), m_key(new QKeySequenceEdit),
      m_note(new QLabel(tr("Choose a command, click the field and press its new key.")))
{
    setWindowTitle(tr("Shortcuts"));
    auto* search = new QLineEdit;
    search->setObjectName("filter");
    search->setPlaceholderText(tr("Find a command or a key"));
    search->setAccessibleName(search->placeholderText());
    m_list->setAccessibleName(windowTitle());
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const CommandRegistry::Command& command : registry.commands())
        new QTreeWidgetItem(m_list, {command.action->iconText(), command.group});
    m_key->setAccessibleName(tr("New key"));
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);

    auto* none = new QPushButton(tr("No key"));
    auto* usual = new QPushButton(tr("Usual key"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_key, 1);
    row->addWidget(none);
    row->addWidget(usual);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(m_list);
    column->addLayout(row);
    column->addWidget(m_note);
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    resize(660, 560);

    connect(search, &QLineEdit::textChanged, this, &ShortcutDialog::filter);
    connect(m_list, &QTreeWidget::doubleClicked, m_key, qOverload<>(&QWidget::setFocus));
    m_key->installEventFilter(this);
    connect(none, &QPushButton::clicked, this, [this] { assign({}); });
    connect(usual, &QPushButton::clicked, this,
            [this] { assign(chosen() ? chosen()->usualKeys : CommandRegistry::Keys()); });
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, &registry,
            &CommandRegistry::resetAllKeys);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&registry, &CommandRegistry::keysStored, this, &ShortcutDialog::showKeys);
    showKeys();
    filter({});
}

/// The field itself would wait a second for the further keys of a sequence.
bool ShortcutDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_key || event->type() != QEvent::KeyRelease)
        return QDialog::eventFilter(watched, event);
    enterKey(m_key->keySequence());
    return true;
}

const CommandRegistry::Command* ShortcutDialog::chosen() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    return row < 0 ? nullptr : &m_registry.commands()[row];
}

void ShortcutDialog::filter(const QString& text)
{
    QTreeWidgetItem* first = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const QString all =
            item->text(NameColumn) + u' ' + item->text(MenuColumn) + u' ' + item->text(KeyColumn);
        item->setHidden(!all.contains(text.trimmed(), Qt::CaseInsensitive));
        if (!first && !item->isHidden())
            first = item;
    }
    m_list->setCurrentItem(first);
}

void ShortcutDialog::enterKey(const QKeySequence& typed)
{
    if (typed.isEmpty())
        return;
    const QKeySequence key(typed[0]);
    m_key->clear();
    m_list->setFocus(); // The field would take every further key, Tab and Esc too.
    if (CommandRegistry::isReserved(key))
        m_note->setText(tr("The canvas needs %1, so no command can have it.")
                            .arg(key.toString(QKeySequence::NativeText)));
    else
        assign({key});
}

void ShortcutDialog::assign(const CommandRegistry::Keys& keys)
{
    const CommandRegistry::Command* command = chosen();
    if (!command)
        return;
    m_note->clear();
    for (const QKeySequence& key : keys) {
        if (const QAction* other = m_registry.actionWith(key); other && other != command->action)
            m_note->setText(tr("%1 was taken from \"%2\".")
                                .arg(key.toString(QKeySequence::NativeText), other->iconText()));
    }
    m_registry.setKeys(*command->action, keys);
}

void ShortcutDialog::showKeys()
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        const CommandRegistry::Command& command = m_registry.commands()[row];
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setText(KeyColumn,
                      QKeySequence::listToString(command.action->shortcuts(), QKeySequence::NativeText));
        QFont marked = font();
        marked.setBold(command.action->shortcuts() != command.usualKeys);
        item->setFont(KeyColumn, marked);
    }
}

} // namespace bw
