#pragma once

#include "tools/edit_tool.h"

namespace bw {

/// Makes two portals partners.
class LinkTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(LinkTool)

public:
    using EditTool::EditTool;

    ToolInfo info() const override { return {ToolId::Link, "link", tr("Pair portals"), "K"}; }
    QString hint() const override
    {
        return tr("Drag from a portal to another to pair them, or to an empty place for a new partner.");
    }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { m_end = pointer.point; }
    void release(const Pointer& pointer) override;
    void paint(QPainter& painter) const override;

private:
    std::optional<ObjectId> portalAt(Vec2 point) const;

    ObjectId m_from{};
    Vec2 m_end;
};

} // namespace bw
