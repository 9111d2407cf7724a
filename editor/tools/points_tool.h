#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Moves, adds and removes the corners of a polygon, or the waypoints of a path.
class PointsTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(PointsTool)

public:
    /// `field` is Points or Path.
    PointsTool(ToolContext context, PropertyId property)
        : EditTool(std::move(context)), m_isPath(property == PropertyId::Path)
    {
    }

    ToolInfo info() const override
    {
        if (m_isPath)
            return {ToolId::Path, "path", tr("Movement path"), "M"};
        return {ToolId::Points, "points", tr("Edit corners"), "N", true};
    }
    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { finish(); }
    void paint(QPainter& painter) const override;

private:
    /// Returns null unless the selection suits. A path is given to all that are selected, and shown on the
    /// first.
    const Object* subject() const;
    Pose frameOf(const Object& object) const;
    /// Returns the places in the level's coordinates. A path starts with the object's own position.
    Points placesOf(const Object& object) const;
    std::optional<std::size_t> edgeAt(const Points& places, Vec2 point) const;
    void store(const Points& local);

    bool m_isPath;
    Points m_local;
    Pose m_frame;
    std::size_t m_held = 0;
};

} // namespace bw
