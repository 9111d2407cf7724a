#pragma once

#include "document/trigger_edits.h"
#include "tools/edit_tool.h"

#include <QMenu>
#include <QPointer>

namespace bw {

/// Makes a trigger by a drag from its source to its target, or by a click on each.
class TriggerTool : public EditTool {
    Q_DECLARE_TR_FUNCTIONS(TriggerTool)

public:
    using EditTool::EditTool;
    ~TriggerTool() override { delete m_menu; }

    ToolInfo info() const override { return {ToolId::Trigger, "trigger", tr("Trigger"), "A"}; }
    QString hint() const override;
    void hover(const Pointer& pointer) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { hover(pointer); }
    void release(const Pointer& pointer) override;
    bool cancel() override;
    void paint(QPainter& painter) const override;

private:
    /// The source is empty if there is nothing at `from`.
    triggers::Ends endsBetween(Vec2 from, std::optional<Vec2> to) const;
    ObjectIds endAt(ObjectId id, GroupId scope) const;
    std::vector<triggers::Ends> endsWithImages(Vec2 from, Vec2 to) const;
    void offerActions(Vec2 from, Vec2 to);
    void connectEnds(const std::vector<triggers::Ends>& pairs, TriggerAction action);

    std::optional<Vec2> m_from;
    Vec2 m_pointer;
    triggers::Ends m_shown;
    std::uint64_t m_shownRevision = 0;
    QPointer<QMenu> m_menu;
};

} // namespace bw
