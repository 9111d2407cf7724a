#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace bw {

/// Says whether the event offers Undo or Redo to a line that has nothing of its own to take back.
inline bool isUndoOfLevel(const QEvent& event, const QLineEdit& line)
{
    if (event.type() != QEvent::ShortcutOverride || line.isModified())
        return false;
    const auto& key = static_cast<const QKeyEvent&>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           key.keyCombination() == QKeyCombination(Qt::CTRL, Qt::Key_Y);
}

/// A widget that wants the Delete key for itself must accept both the offer of the shortcut and the press.
inline bool isDeleteKey(const QEvent& event)
{
    return (event.type() == QEvent::ShortcutOverride || event.type() == QEvent::KeyPress) &&
           static_cast<const QKeyEvent&>(event).key() == Qt::Key_Delete;
}

inline bool isFirstPress(const QEvent& event)
{
    return event.type() == QEvent::KeyPress && !static_cast<const QKeyEvent&>(event).isAutoRepeat();
}

} // namespace bw
