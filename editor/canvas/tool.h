#pragma once

#include "level/object.h"

#include <QCursor>
#include <QString>

class QKeyEvent;
class QPainter;

namespace bw {

/// This is the mouse, or the keyboard's cursor, over the canvas.
struct Pointer {
    Vec2 point;                            ///< The point is in the level's pixels.
    Qt::MouseButton button = Qt::NoButton; ///< This is the button that is held for this gesture.
    Qt::KeyboardModifiers modifiers = {};

    bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
    bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
};

/// The canvas hands its input to a tool.
class Tool {
public:
    Tool() = default;
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// Returns the hint for the status bar.
    virtual QString hint() const = 0;
    virtual QCursor cursor(const Pointer& /*pointer*/) const { return Qt::CrossCursor; }

    /// With a tool that selects, the arrow keys move the selection, and objects show tool tips.
    virtual bool selects() const { return false; }

    virtual void hover(const Pointer& /*pointer*/) {}
    virtual void press(const Pointer& /*pointer*/) {}
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// This is called in place of the second press. Returns false to have it count as a press.
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    /// Says whether Undo should take back a click of something unfinished, through key(), and leave the level
    /// alone.
    virtual bool takesUndo() const { return false; }
    /// Returns whether it used the key.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
    /// Gives up what is under way, and returns whether there was anything.
    virtual bool cancel() { return false; }

    /// Paints handles and guides, in the level's coordinates.
    virtual void paint(QPainter& /*painter*/) const {}
};

} // namespace bw
