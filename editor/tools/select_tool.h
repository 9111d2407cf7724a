#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Selects, moves, resizes and rotates.
class SelectTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using EditTool::EditTool;

    ToolInfo info() const override { return {ToolId::Select, "select", tr("Select"), "V"}; }
    QString hint() const override;
    QCursor cursor(const Pointer& pointer) const override;
    bool selects() const override { return true; }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool cancel() override;
    void paint(QPainter& painter) const override;

private:
    enum class Gesture { None, Pressed, Band, Move, Resize, Rotate };

    /// This is the box round the selection: a single object's own, turned with it, or else upright.
    struct Frame {
        Pose pose; ///< This is the pose of its centre.
        Vec2 half;
    };

    std::optional<Frame> frame() const;
    /// Each handle has -1, 0 or 1 for its side along each axis.
    std::vector<Vec2> handlesOf(const Frame& frame) const;
    Vec2 handlePlace(const Frame& frame, Vec2 handle) const;
    Vec2 knobPlace(const Frame& frame) const;
    std::optional<Vec2> handleAt(const Frame& frame, Vec2 point) const;

    void pick(const Pointer& pointer);
    void selectInBand(const Pointer& pointer);
    void move(const Pointer& pointer);
    void resize(const Pointer& pointer);
    void moveEnd(const Pointer& pointer);
    void rotate(const Pointer& pointer);
    template <class Change>
    void apply(const Change& change);

    Gesture m_gesture = Gesture::None;
    Vec2 m_pressed;
    Vec2 m_current;
    ObjectIds m_selectionBefore;
    ObjectId m_grabbedId{};
    Object m_grabbed;
    Rect m_boundsBefore;
    Frame m_frame;
    Vec2 m_handle;
    std::optional<Vec2> m_offset; ///< This is the offset of the move that is shown.
    double m_degrees = 0;
    std::vector<QLineF> m_guides;
};

} // namespace bw
