#pragma once

#include "app/command_registry.h"

#include <QDialog>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace bw {

/// Lists the commands, and lets the designer change their keys. A change holds at once.
class ShortcutDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutDialog(CommandRegistry& registry, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const CommandRegistry::Command* chosen() const;
    void filter(const QString& text);
    void enterKey(const QKeySequence& typed);
    void assign(const CommandRegistry::Keys& keys);
    void showKeys();

    CommandRegistry& m_registry;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_key;
    QLabel* m_note;
};

} // namespace bw
