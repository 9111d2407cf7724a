#include "tools/toolbox.h"

#include "document/arrange.h"
#include "tools/brick_tool.h"
#include "tools/collider_tool.h"
#include "tools/link_tool.h"
#include "tools/path_tool.h"
#include "tools/points_tool.h"
#include "tools/polygon_tool.h"
#include "tools/select_tool.h"
#include "tools/touch_tools.h"
#include "tools/trigger_tool.h"
#include "tools/wall_tool.h"

namespace bw {

Toolbox::Toolbox(ToolSettings& toolSettings, Canvas& canvas) : m_toolSettings(toolSettings), m_canvas(canvas)
{
    using enum ToolId;
    const ToolContext context{toolSettings, canvas, [this](ToolId id) { activate(id); }};
    m_tools.push_back(std::make_unique<SelectTool>(context));
    for (const ToolId mode : {Brush, Line, Rectangle, Ellipse, Fill})
        m_tools.push_back(std::make_unique<BrickTool>(context, mode));
    m_tools.push_back(std::make_unique<StampTool>(context));
    m_tools.push_back(std::make_unique<WallTool>(context));
    m_tools.push_back(std::make_unique<ColliderTool>(context));
    m_tools.push_back(std::make_unique<PolygonTool>(context));
    m_tools.push_back(std::make_unique<EraseTool>(context));
    m_tools.push_back(std::make_unique<PaintTool>(context, PropertyId::Color));
    m_tools.push_back(std::make_unique<PaintTool>(context, PropertyId::Drop));
    m_tools.push_back(std::make_unique<PickTool>(context));
    m_tools.push_back(std::make_unique<PointsTool>(context));
    m_tools.push_back(std::make_unique<PathTool>(context));
    m_tools.push_back(std::make_unique<TriggerTool>(context));
    m_tools.push_back(std::make_unique<LinkTool>(context));
    m_tools.push_back(std::make_unique<ProbeTool>(context));
    activate(Select);
}

Toolbox::~Toolbox()
{
    m_canvas.setTool(nullptr);
}

std::vector<ToolInfo> Toolbox::infos() const
{
    std::vector<ToolInfo> all;
    all.reserve(m_tools.size());
    for (const auto& each : m_tools)
        all.push_back(each->info());
    return all;
}

EditTool& Toolbox::tool(ToolId id) const
{
    return **std::ranges::find_if(m_tools, [id](const auto& each) { return each->info().id == id; });
}

void Toolbox::choose(ToolId id)
{
    m_canvas.setTool(nullptr);
    tool(id).prepare();
    activate(id);
}

void Toolbox::followPalette()
{
    if (!m_currentTool->suits(m_toolSettings.current()))
        activate(toolFor(m_toolSettings.current()));
}

void Toolbox::followColor(Color color)
{
    Document& document = m_canvas.controller().document();
    if (m_current == ToolId::Select && !document.level().selection().empty())
        arrange::setProperty(document, PropertyId::Color, color);
    else
        followPalette();
}

void Toolbox::takePiece(Piece piece)
{
    Document& document = m_canvas.controller().document();
    m_canvas.setFocus();
    if (piece == Piece::Wave) {
        addWave(document);
        choose(document.level().enteredGroup() == GroupId::None ? ToolId::Select : ToolId::Brush);
        return;
    }
    document.select({});
    choose(ToolId::Stamp);
    stamp().holdDoor(piece);
}

void Toolbox::activate(ToolId id)
{
    m_canvas.setTool(nullptr);
    m_current = id;
    m_currentTool = &tool(id);
    m_canvas.setTool(m_currentTool);
    emit chosen(id);
}

} // namespace bw
