#pragma once

#include "tools/probe_tool.h"
#include "tools/stamp_tool.h"

namespace bw {

/// Owns the tools, and keeps the current one and the palette's kind in step.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Document& document, ToolSettings& toolSettings, Canvas& canvas);
    ~Toolbox() override;

    ToolId currentId() const { return m_current; }
    const Tool& current() const { return *m_tools.at(m_current); }
    void choose(ToolId id);
    /// After a choice in the palette: takes a tool that draws it, unless the current one does.
    void followPalette();

    /// The same for a colour, which goes to the selection while the select tool holds one.
    void followColor(Color color);
    StampTool& stamp() { return static_cast<StampTool&>(*m_tools.at(ToolId::Stamp)); }
    const ProbeTool& probe() const { return static_cast<const ProbeTool&>(*m_tools.at(ToolId::Probe)); }

signals:
    void chosen(bw::ToolId id);

private:
    void activate(ToolId id);

    Document& m_document;
    ToolSettings& m_toolSettings;
    Canvas& m_canvas;
    std::map<ToolId, std::unique_ptr<EditTool>> m_tools;
    ToolId m_current = ToolId::Select;
};

} // namespace bw
