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

} // namespace bw
