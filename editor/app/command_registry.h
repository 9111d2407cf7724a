#pragma once

#include <QAction>

#include <functional>

namespace bw {

/// Says what a command does to a drag that is going on, and to a run of nudges.
enum class Interrupts { Yes, No };

/// Holds every command of one window, and the keys that the designer has given them.
class CommandRegistry : public QObject {
    Q_OBJECT

public:
    using Keys = QList<QKeySequence>;
    struct Command {
        QAction* action;
        QString group; ///< This is the title of its menu.
        Keys usualKeys;
    };

    using QObject::QObject;

    /// `name` is the action's object name, its key in the settings, and its icon's name if it has one.
    QAction* add(const QString& name, const QString& group, const QString& text, const Keys& usualKeys,
                 std::function<void()> run, Interrupts interrupts);
    const std::vector<Command>& commands() const { return m_commands; }
    /// The command must exist.
    QAction* action(const QString& name) const;
    /// Gives null if the key is free.
    QAction* actionWith(const QKeySequence& key) const;
    /// Gives the command's first key as text, or its name if it has none.
    QString keyText(const QString& name) const;

    /// The canvas and the fields need these keys, so no command may have them.
    static bool isReserved(const QKeySequence& key);
    /// Stores the keys, and takes them from any other command that had them.
    void setKeys(const QAction& action, const Keys& keys);
    void resetAllKeys();
    /// Gives every command the keys that are stored for it, or else its usual ones.
    void loadKeys();

signals:
    void aboutToRun(bw::Interrupts interrupts);
    void keysStored();

private:
    std::vector<Command> m_commands;
};

/// Leaves out the mnemonic and the ellipsis.
[[nodiscard]] QString plainText(const QAction& action);

} // namespace bw
