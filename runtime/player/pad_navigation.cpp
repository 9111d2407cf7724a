#include "player/pad_navigation.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <optional>

namespace bw {
namespace {

std::optional<Qt::Key> arrowOfPad(const PadState& state)
{
    constexpr double tilted = 0.5;
    if (std::max(std::abs(state.x), std::abs(state.y)) < tilted)
        return std::nullopt;
    if (std::abs(state.x) > std::abs(state.y))
        return state.x < 0 ? Qt::Key_Left : Qt::Key_Right;
    return state.y < 0 ? Qt::Key_Up : Qt::Key_Down;
}

} // namespace

void PadNavigation::follow(const PadState& now, const PadState& before)
{
    // These are in milliseconds.
    constexpr int firstRepeat = 400;
    constexpr int laterRepeat = 110;
    const std::optional<Qt::Key> arrow = arrowOfPad(now);
    const bool isNew = arrow != arrowOfPad(before);
    if (!arrow) {
        m_nextRepeat = QDeadlineTimer::Forever;
    } else if (isNew || m_nextRepeat.hasExpired()) {
        m_nextRepeat.setRemainingTime(isNew ? firstRepeat : laterRepeat);
        press(*arrow);
    }
    if (now.south && !before.south)
        press(Qt::Key_Return);
    else if (now.east && !before.east)
        press(Qt::Key_Escape);
}

/// The events are posted, since a key may open a dialog, which must not hold up the gamepad.
void PadNavigation::press(Qt::Key key)
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (QWidget* target = QApplication::focusWidget())
            QApplication::postEvent(target, new QKeyEvent(type, key, Qt::NoModifier));
    }
}

} // namespace bw
