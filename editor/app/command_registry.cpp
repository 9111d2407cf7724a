#include "app/command_registry.h"

#include "app/application.h"
#include "panels/icons.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSettings>

namespace bw {
namespace {

const QString settingsGroup = QStringLiteral("shortcuts");

void store(const CommandRegistry::Command& command, const CommandRegistry::Keys& keys)
{
    const QString entry = settingsGroup + u'/' + command.action->objectName();
    QStringList texts;
    for (const QKeySequence& key : keys)
        texts.append(key.toString());
    if (keys == command.usualKeys)
        QSettings().remove(entry);
    else
        QSettings().setValue(entry, texts);
}

} // namespace

QAction* CommandRegistry::add(const QString& name, const QString& group, const QString& text,
                              const Keys& usualKeys, std::function<void()> run, Interrupts interrupts)
{
    Q_ASSERT(!findChild<QAction*>(name));
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    action->setIconText(plainText(*action));
    if (QFileInfo::exists(QStringLiteral(":/icons/%1.svg").arg(name)))
        action->setIcon(lineIcon(qPrintable(name)));
    connect(action, &QAction::triggered, this, [this, interrupts, run = std::move(run)] {
        // Qt's menus do not survive an exception that passes through them.
        runGuarded([&] {
            emit aboutToRun(interrupts);
            run();
        });
    });
    m_commands.push_back({action, group, usualKeys});
    return action;
}

QAction* CommandRegistry::action(const QString& name) const
{
    const auto found = std::ranges::find_if(
        m_commands, [&](const Command& each) { return each.action->objectName() == name; });
    Q_ASSERT(found != m_commands.end());
    return found->action;
}

QAction* CommandRegistry::actionWith(const QKeySequence& key) const
{
    const auto found = std::ranges::find_if(
        m_commands, [&](const Command& each) { return each.action->shortcuts().contains(key); });
    return found == m_commands.end() ? nullptr : found->action;
}

QString CommandRegistry::keyText(const QString& name) const
{
    const QAction* command = action(name);
    return command->shortcut().isEmpty() ? u'"' + plainText(*command) + u'"'
                                         : command->shortcut().toString(QKeySequence::NativeText);
}

bool CommandRegistry::isReserved(const QKeySequence& key)
{
    constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    constexpr std::array others{Qt::Key_Escape, Qt::Key_Return,  Qt::Key_Enter,     Qt::Key_Space,
                                Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Backspace, Qt::Key_Menu};
    const bool isBare =
        !key[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return std::ranges::count(arrows, key[0].key()) > 0 ||
           (isBare && std::ranges::count(others, key[0].key()) > 0);
}

void CommandRegistry::setKeys(const QAction& action, const Keys& keys)
{
    for (const Command& command : m_commands) {
        Keys own = command.action->shortcuts();
        if (command.action == &action)
            store(command, keys);
        else if (own.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0)
            store(command, own);
    }
    loadKeys();
    emit keysStored();
}

void CommandRegistry::resetAllKeys()
{
    QSettings().remove(settingsGroup);
    loadKeys();
    emit keysStored();
}

void CommandRegistry::loadKeys()
{
    QSettings stored;
    stored.beginGroup(settingsGroup);
    QHash<QString, Keys> chosen;
    Keys taken;
    for (const QString& name : stored.childKeys()) {
        Keys& keys = chosen[name];
        for (const QString& text : stored.value(name).toStringList())
            keys.append(QKeySequence(text));
        taken += keys;
    }
    for (const Command& command : m_commands) {
        // A key that the designer chose wins over the usual key of a command that came later.
        Keys usual = command.usualKeys;
        usual.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        QAction& action = *command.action;
        action.setShortcuts(chosen.value(action.objectName(), usual));
        const QString key = action.shortcut().toString(QKeySequence::NativeText);
        action.setToolTip(key.isEmpty() ? action.iconText() : action.iconText() + " (" + key + u')');
    }
}

QString plainText(const QAction& action)
{
    static const QRegularExpression mnemonic(QStringLiteral(R"(\(&\w\)|&(?!&)|…)"));
    return action.text().remove(mnemonic);
}

} // namespace bw
