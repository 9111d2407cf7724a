#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace bw {

/// Whether a key is about to be offered to the window's shortcuts while nothing is being typed into the line.
/// Returns the key, or null.
inline const QKeyEvent* idleShortcut(const QEvent& event, const QLineEdit& line)
{
    return event.type() == QEvent::ShortcutOverride && !line.isModified()
               ? static_cast<const QKeyEvent*>(&event)
               : nullptr;
}

inline bool isUndoOrRedo(const QKeyEvent& key)
{
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

} // namespace bw
