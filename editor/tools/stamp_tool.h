#pragma once

#include "document/pieces.h"
#include "tools/edit_tool.h"

namespace bw {

/// Lays copies of what was selected when it was chosen.
class StampTool : public DrawTool {
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    using DrawTool::DrawTool;

    ToolInfo info() const override { return {ToolId::Stamp, "stamp", tr("Stamp"), "S"}; }
    void prepare() override { takeSelection(); }
    QString hint() const override;
    void hover(const Pointer& pointer) override;
    /// Makes the selection the stamp, if there is one.
    void takeSelection();
    /// Takes a ready-made door in place of the stamp. It is laid once, and then the select tool is back.
    void holdDoor(Piece piece) { m_door = piece; }
    /// Calls change(Object&) on each part of the stamp, whose centre is the origin.
    void transform(const std::function<void(Object&)>& change);

private:
    void startDrawing(const Pointer& pointer) override;
    void continueDrawing(const Pointer& pointer) override;
    void endDrawing(const Pointer& pointer) override;

    Vec2 centreAt(const Pointer& pointer) const;
    Fragment copiesAt(Vec2 centre) const;
    Fragment doorsAt(const Pointer& pointer) const;
    void stampAt(Vec2 centre);

    std::optional<Piece> m_door;
    Vec2 m_first;
    std::set<std::pair<double, double>> m_stamped; ///< These places are counted in stamps from the first one.
};

} // namespace bw
