#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Edits the waypoints and waits of a path, and the pivot of a group.
class PathTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(PathTool)

public:
    using EditTool::EditTool;

    ToolInfo info() const override { return {ToolId::Path, "path", tr("Movement path"), "M"}; }
    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { finish(); }
    void paint(QPainter& painter) const override;

private:
    /// Describes what the path belongs to.
    struct Subject {
        Movement movement;
        Vec2 pivot;
        bool isGroup; ///< Several objects that have no paths of their own are made one with the first
                      ///< waypoint.

        /// Returns the pivot, and then the waypoints, in the level's coordinates.
        Points places() const;
    };

    std::optional<Subject> subject() const;
    /// Returns the place that a new waypoint gets among them.
    std::size_t placeForNew(const Subject& owner, Vec2 point) const;
    void store();

    Subject m_edited = {};
    std::size_t m_held = 0; ///< This counts as in places().
};

} // namespace bw
