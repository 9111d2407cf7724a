#include "app/command_search.h"

#include "app/command_registry.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace bw {
namespace {

struct Command {
    QAction* action;
    QString menu;
};

void collect(const QList<QAction*>& actions, const QString& menu, std::vector<Command>& commands)
{
    for (QAction* action : actions) {
        if (const QMenu* inner = action->menu())
            collect(inner->actions(), plainText(*action), commands);
        else if (!action->isSeparator())
            commands.push_back({action, menu});
    }
}

class SearchDialog : public QDialog {
public:
    explicit SearchDialog(QMenuBar& menus)
        : QDialog(menus.window()), m_line(new QLineEdit), m_list(new QTreeWidget)
    {
        collect(menus.actions(), {}, m_commands);
        setWindowTitle(QCoreApplication::translate("CommandSearch", "Find a command"));
        m_line->setAccessibleName(windowTitle());
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_line);
        column->addWidget(m_list);
        resize(540, 400);
        connect(m_line, &QLineEdit::textChanged, this, &SearchDialog::filter);
        connect(m_line, &QLineEdit::returnPressed, this, &QDialog::accept);
        connect(m_list, &QTreeWidget::clicked, this, &QDialog::accept);
        filter();
    }

    QAction* chosen() const
    {
        return m_list->currentItem() && !m_list->currentItem()->isDisabled()
                   ? m_shown[m_list->currentIndex().row()].action
                   : nullptr;
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0)
            return QDialog::keyPressEvent(event);
        for (int row = m_list->currentIndex().row() + step; QTreeWidgetItem* next = m_list->topLevelItem(row);
             row += step) {
            if (!next->isDisabled())
                return m_list->setCurrentItem(next);
        }
    }

private:
    void filter()
    {
        const QString typed = m_line->text().simplified();
        const QStringList words = typed.split(u' ');
        m_shown = m_commands;
        std::erase_if(m_shown, [&](const Command& command) {
            const QString text = command.menu + u' ' + plainText(*command.action);
            return std::any_of(words.begin(), words.end(), [&](const QString& word) {
                return !text.contains(word, Qt::CaseInsensitive);
            });
        });
        const auto rank = [&](const Command& command) {
            const QString name = plainText(*command.action);
            return typed.isEmpty()                               ? 0
                   : name.startsWith(typed, Qt::CaseInsensitive) ? name.size()
                   : name.contains(typed, Qt::CaseInsensitive)   ? 1000
                                                                 : 2000;
        };
        std::stable_sort(m_shown.begin(), m_shown.end(), [&](const Command& a, const Command& b) {
            return std::pair(rank(a), !a.action->isEnabled()) < std::pair(rank(b), !b.action->isEnabled());
        });
        m_list->clear();
        for (const Command& command : m_shown) {
            auto* item =
                new QTreeWidgetItem(m_list, {plainText(*command.action), command.menu,
                                             command.action->shortcut().toString(QKeySequence::NativeText)});
            item->setForeground(1, palette().placeholderText());
            item->setDisabled(!command.action->isEnabled());
        }
        if (m_shown.empty())
            (new QTreeWidgetItem(m_list,
                                 {QCoreApplication::translate("CommandSearch", "No command has that name.")}))
                ->setDisabled(true);
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    QLineEdit* m_line;
    QTreeWidget* m_list;
    std::vector<Command> m_commands;
    std::vector<Command> m_shown;
};

} // namespace

void searchCommands(QMenuBar& menus)
{
    SearchDialog dialog(menus);
    if (dialog.exec() == QDialog::Accepted && dialog.chosen())
        dialog.chosen()->trigger();
}

} // namespace bw
