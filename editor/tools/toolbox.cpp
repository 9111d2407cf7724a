#include "tools/toolbox.h"

#include "document/arrange.h"
#include "tools/brick_tool.h"
#include "tools/collider_tool.h"
#include "tools/link_tool.h"
#include "tools/points_tool.h"
#include "tools/polygon_tool.h"
#include "tools/select_tool.h"
#include "tools/touch_tools.h"
#include "tools/wall_tool.h"

namespace bw {
namespace {

bool laysBricks(ToolId id)
{
    return id >= ToolId::Brush && id <= ToolId::Fill;
}

} // namespace

Toolbox::Toolbox(Document& document, ToolSettings& toolSettings, Canvas& canvas)
    : m_document(document), m_toolSettings(toolSettings), m_canvas(canvas)
{
    using enum ToolId;
    const ToolContext context{document, toolSettings, canvas, [this](ToolId id) { activate(id); }};
    m_tools[Select] = std::make_unique<SelectTool>(context);
    for (const ToolId mode : {Brush, Line, Rectangle, Ellipse, Fill})
        m_tools[mode] = std::make_unique<BrickTool>(context, mode);
    m_tools[Stamp] = std::make_unique<StampTool>(context);
    m_tools[Wall] = std::make_unique<WallTool>(context);
    m_tools[Collider] = std::make_unique<ColliderTool>(context);
    m_tools[Polygon] = std::make_unique<PolygonTool>(context);
    m_tools[Erase] = std::make_unique<EraseTool>(context);
    m_tools[PaintColor] = std::make_unique<PaintTool>(context, PropertyId::Color);
    m_tools[PaintDrop] = std::make_unique<PaintTool>(context, PropertyId::Drop);
    m_tools[Pick] = std::make_unique<PickTool>(context);
    m_tools[ToolId::Points] = std::make_unique<PointsTool>(context, PropertyId::Points);
    m_tools[Path] = std::make_unique<PointsTool>(context, PropertyId::Path);
    m_tools[Link] = std::make_unique<LinkTool>(context);
    m_tools[Probe] = std::make_unique<ProbeTool>(context);
    connect(&document, &Document::interrupted, this, [this] { m_tools.at(m_current)->interrupt(); });
    activate(Select);
}

Toolbox::~Toolbox()
{
    m_canvas.setTool(nullptr);
}

void Toolbox::choose(ToolId id)
{
    m_canvas.setTool(nullptr);
    if (laysBricks(id) || id == ToolId::PaintDrop)
        m_toolSettings.setCurrent(Kind::Brick);
    else if (id == ToolId::Wall)
        m_toolSettings.setCurrent(Kind::Wall);
    else if (id == ToolId::Collider)
        m_toolSettings.setCurrent(m_toolSettings.colliderKind());
    else if (id == ToolId::Stamp)
        stamp().takeSelection();
    activate(id);
}

void Toolbox::followPalette()
{
    const bool brick = m_toolSettings.current().kind == Kind::Brick;
    const bool suits = brick && (laysBricks(m_current) || m_current == ToolId::PaintDrop);
    if (!suits && m_current != ToolId::PaintColor && !(m_current == ToolId::Polygon && brick))
        activate(toolFor(m_toolSettings.current()));
}

void Toolbox::followColor(Color color)
{
    if (m_current == ToolId::Select && !m_document.level().selection().empty())
        arrange::setProperty(m_document, PropertyId::Color, color);
    else
        followPalette();
}

void Toolbox::activate(ToolId id)
{
    m_canvas.setTool(nullptr);
    m_current = id;
    m_canvas.setTool(m_tools.at(id).get());
    emit chosen(id);
}

} // namespace bw
