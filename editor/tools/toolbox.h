#pragma once

#include "document/pieces.h"
#include "tools/probe_tool.h"
#include "tools/stamp_tool.h"

namespace bw {

/// Owns the tools, and keeps the current one and the palette's kind in step.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(ToolSettings& toolSettings, Canvas& canvas);
    ~Toolbox() override;

    ToolId currentId() const { return m_current; }
    const Tool& current() const { return *m_currentTool; }
    /// Describes the tools in the order in which they are offered.
    std::vector<ToolInfo> infos() const;
    void choose(ToolId id);
    /// Takes a tool that draws what was chosen in the palette, unless the current one does.
    void followPalette();

    /// Does the same for a colour, which goes to the selection while a tool holds one.
    void followColor(Color color);
    /// A door is put in hand, to be placed by a click. A wave is added at once.
    void takePiece(Piece piece);
    /// Puts an instance in hand, as the stamp.
    void takePrefab(const std::string& name);
    /// These repeat the selection, or else the palette's object, and show the handles.
    void makeArray();
    void makeRing(double sweep);
    /// Takes the tool that shows the handles of the selected pattern.
    void reshapeSelection();
    StampTool& stamp() { return static_cast<StampTool&>(tool(ToolId::Stamp)); }
    const ProbeTool& probe() const { return static_cast<const ProbeTool&>(tool(ToolId::Probe)); }

signals:
    void chosen(bw::ToolId id);

private:
    EditTool& tool(ToolId id) const;
    Object modelToRepeat() const;
    void activate(ToolId id);

    ToolSettings& m_toolSettings;
    Canvas& m_canvas;
    std::vector<std::unique_ptr<EditTool>> m_tools;
    ToolId m_current = ToolId::Select;
    EditTool* m_currentTool = nullptr;
};

} // namespace bw
