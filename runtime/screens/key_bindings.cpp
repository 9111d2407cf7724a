#include "screens/key_bindings.h"

#include <QKeySequence>

namespace bw {

QString KeyBindings::nameOfKey(PlayerAction action) const
{
    const int first = key(action, 0) != 0 ? key(action, 0) : key(action, 1);
    return first == 0 ? QStringLiteral("–") : QKeySequence(first).toString(QKeySequence::NativeText);
}

std::optional<PlayerAction> KeyBindings::actionOf(int key) const
{
    for (const auto& [action, name] : playerActions) {
        if (key != 0 && std::ranges::count(m_keys[static_cast<std::size_t>(action)], key) > 0)
            return action;
    }
    return std::nullopt;
}

void KeyBindings::bind(PlayerAction action, std::size_t place, int key)
{
    int& bound = m_keys[static_cast<std::size_t>(action)].at(place);
    const int replaced = bound;
    for (auto& keys : m_keys) {
        if (key != 0)
            std::replace(keys.begin(), keys.end(), key, replaced);
    }
    bound = key;
}

bool KeyBindings::isReserved(int key)
{
    constexpr std::array reserved{Qt::Key_Escape,  Qt::Key_Return, Qt::Key_Enter,   Qt::Key_Tab,
                                  Qt::Key_Backtab, Qt::Key_F1,     Qt::Key_F5,      Qt::Key_F11,
                                  Qt::Key_M,       Qt::Key_Shift,  Qt::Key_Control, Qt::Key_Alt,
                                  Qt::Key_AltGr,   Qt::Key_Meta,   Qt::Key_unknown};
    return std::ranges::count(reserved, static_cast<Qt::Key>(key)) > 0;
}

} // namespace bw
