#pragma once

#include "tools/edit_tool.h"
#include "tools/pattern_handles.h"

namespace bw {

/// Changes the selected curve, text, array or ring by its handles, and moves it by its body.
class ReshapeTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(ReshapeTool)

public:
    using EditTool::EditTool;

    ToolInfo info() const override
    {
        return {ToolId::Reshape, "reshape", tr("Reshape a pattern"), "Shift+N"};
    }
    QString hint() const override;
    QCursor cursor(const Pointer& pointer) const override;
    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    void paint(QPainter& painter) const override;

protected:
    /// Returns the selected group if it has handles, and otherwise null.
    const GroupNode* subject() const;
    /// Returns the group that a click at the point would take, if it has handles, and otherwise null.
    const GroupNode* patternAt(Vec2 point) const;
    /// Starts to drag what the subject has under the pointer, and returns whether there is anything.
    bool grabHandle(const Pointer& pointer);
    /// Adds a new pattern in the looks of `model`, with its images, and selects it.
    void add(const Pattern& pattern, const Object& model);

private:
    std::optional<PatternHandle> handleAt(Vec2 point) const;
    bool editCurveAt(const Pointer& pointer);
    void show(const Pattern& pattern);
    void paintGuide(QPainter& painter, const Pattern& pattern) const;

    GroupId m_group = GroupId::None;
    Pattern m_original; ///< The drag starts from this.
    Pattern m_shown;
    std::optional<PatternHandle> m_held; ///< Without one, a drag moves the whole.
    Vec2 m_pressed;
    Vec2 m_hovered;
};

/// Returns the tool that reshapes such a pattern.
[[nodiscard]] ToolId toolFor(const Pattern& pattern);

} // namespace bw
