#pragma once

#include "tools/reshape_tool.h"

#include <QPointer>

class QLineEdit;

namespace bw {

/// Spells words in bricks. They are typed into a line on the canvas, and show as they are typed.
class TextTool : public ReshapeTool {
    Q_DECLARE_TR_FUNCTIONS(TextTool)

public:
    using ReshapeTool::ReshapeTool;

    ToolInfo info() const override { return {ToolId::Text, "text", tr("Text in bricks"), "J"}; }
    void prepare() override { toolSettings().setCurrent(Kind::Brick); }
    bool suits(const Object& model) const override { return model.kind == Kind::Brick; }
    QString hint() const override;
    void press(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool cancel() override;

private:
    void openLine();
    void closeLine();
    void showTyped(const QString& text);

    std::optional<Pattern> m_text;    ///< This is what is being typed, or is about to be.
    GroupId m_edited = GroupId::None; ///< It is none for a new text.
    QPointer<QLineEdit> m_line;
    bool m_isEndedByPress = false; ///< The press that has just ended the typing must not start another text.
};

} // namespace bw
