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
    Stamp,
    Wall,
    Collider,
    Polygon,
    Erase,
    PaintColor,
    PaintDrop,
    Pick,
    Points,
    Path,
    Link,
    Probe
};

struct ToolContext {
    Document& document;
    ToolSettings& toolSettings;
    Canvas& canvas;
    std::function<void(ToolId)> switchTo;
};

/// What the tools share: one open Edit for the gesture, snapping, and the reach of the pointer.
class EditTool : public Tool {
public:
    explicit EditTool(ToolContext context) : m_context(std::move(context)) {}

    bool cancel() override { return std::exchange(m_edit, nullptr) != nullptr; }
    /// Takes the open Edit back, since something else is about to change the document.
    void interrupt()
    {
        if (m_edit)
            cancel();
    }

protected:
    Document& document() const { return m_context.document; }
    const EditableLevel& level() const { return m_context.document.level(); }
    const LevelSettings& settings() const { return level().settings(); }
    ToolSettings& toolSettings() const { return m_context.toolSettings; }
    Canvas& canvas() const { return m_context.canvas; }
    void switchTo(ToolId tool) const { m_context.switchTo(tool); }

    Edit& begin(const QString& text);
    /// Null between gestures.
    Edit* edit() const { return m_edit.get(); }
    void finish();

    /// How near counts as on something: a few of the screen's pixels.
    double grip() const { return 6 * canvas().pixel(); }
    bool snaps(const Pointer& pointer) const
    {
        return toolSettings().options().snapToGrid && !pointer.control();
    }
    /// To half cells; without snapping, to what the zoom can tell apart.
    Vec2 snapped(const Pointer& pointer) const;
    double rounded(double value) const;
    /// The end of a line from `start`; with Shift, at a multiple of 15°.
    Vec2 lineEnd(Vec2 start, const Pointer& pointer) const;
    std::vector<Object> withImages(const std::vector<Object>& objects) const;
    void paintHandle(QPainter& painter, Vec2 place, bool round = false) const;

private:
    ToolContext m_context;
    std::unique_ptr<Edit> m_edit;
};

/// A tool for which the right button erases.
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

    /// What the pointer, or an image of it, has crossed since the last event.
    ObjectIds crossed(const Pointer& pointer) const;
    Vec2 lastPoint() const { return m_last; }

private:
    Vec2 m_last;
    bool m_erasing = false;
};

} // namespace bw
