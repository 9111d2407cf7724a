#pragma once

#include "canvas/canvas.h"
#include "document/edit.h"

#include <QCoreApplication>

namespace bw {

enum class ToolId {
    Select,
    Brush,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Text,
    Stamp,
    Wall,
    Curve,
    Collider,
    Polygon,
    Erase,
    PaintColor,
    PaintDrop,
    Pick,
    Points,
    Reshape,
    Path,
    Link,
    Trigger,
    Probe
};

/// Describes a tool to the menus, the tool bar and the list of shortcuts.
struct ToolInfo {
    ToolId id;
    const char* name; ///< Its command and its icon have this name.
    QString text;
    const char* key;
};

/// A tool works on whichever pack the canvas shows.
struct ToolContext {
    ToolSettings& toolSettings;
    Canvas& canvas;
    std::function<void(ToolId)> switchTo;
};

/// Holds what the tools share: the gesture's Edit, snapping, and the reach of the pointer.
class EditTool : public Tool {
public:
    explicit EditTool(ToolContext context) : m_context(std::move(context)) {}

    virtual ToolInfo info() const = 0;
    /// The designer has chosen this tool, so it sets the palette to what it draws.
    virtual void prepare() {}
    /// Says whether the tool stays in hand when the palette changes to this object.
    virtual bool suits(const Object& /*model*/) const { return false; }
    bool cancel() override { return controller().discardGesture(); }

protected:
    PackController& controller() const { return m_context.canvas.controller(); }
    Document& document() const { return controller().document(); }
    const EditableLevel& level() const { return controller().level(); }
    const LevelSettings& settings() const { return level().settings(); }
    ToolSettings& toolSettings() const { return m_context.toolSettings; }
    Canvas& canvas() const { return m_context.canvas; }
    void switchTo(ToolId tool) const { m_context.switchTo(tool); }

    Edit& begin(const QString& text) { return controller().beginGesture(text); }
    /// This is null between gestures.
    Edit* edit() const { return controller().gesture(); }
    void finish() { controller().commitGesture(); }

    /// Returns how near the pointer must be to count as on something, which is a few of the screen's pixels.
    double grip() const { return 6 * canvas().pixel(); }
    bool snaps(const Pointer& pointer) const
    {
        return toolSettings().options().snapToGrid && !pointer.control();
    }
    /// Snaps the pointer to half cells. Without snapping, it rounds to what the zoom can tell apart.
    Vec2 snapped(const Pointer& pointer) const;
    double rounded(double value) const;
    /// Returns the end of a line from `start`. With Shift, the line runs at a multiple of 15°.
    Vec2 lineEnd(Vec2 start, const Pointer& pointer) const;
    std::vector<Object> withImages(const std::vector<Object>& objects) const;
    /// Returns what a click at the point can take, with the top one first. What is in the entered group hides
    /// the rest, and what is in play at its time comes before the ghosts.
    ObjectIds idsUnder(Vec2 point) const;
    /// Chooses the trigger whose caption is at the point, and returns whether there is one.
    bool chooseTriggerAt(Vec2 point) const;
    void paintHandle(QPainter& painter, Vec2 place, bool round = false) const;

private:
    ToolContext m_context;
};

/// With a tool of this class, the right button erases.
class DrawTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(DrawTool)

public:
    using EditTool::EditTool;

    void press(const Pointer& pointer) final;
    void drag(const Pointer& pointer) final;
    void release(const Pointer& pointer) final;

protected:
    virtual void startDrawing(const Pointer& pointer) = 0;
    virtual void continueDrawing(const Pointer& pointer) = 0;
    virtual void endDrawing(const Pointer& /*pointer*/) { finish(); }
    virtual bool erasesWith(Qt::MouseButton button) const { return button == Qt::RightButton; }
    /// Ends a chain of clicks, and returns whether there was one.
    virtual bool endChain() { return false; }

    /// Returns what the pointer, or an image of it, has crossed since the last event.
    ObjectIds crossed(const Pointer& pointer) const;
    Vec2 lastPoint() const { return m_last; }

private:
    Vec2 m_last;
    bool m_erasing = false;
};

} // namespace bw
