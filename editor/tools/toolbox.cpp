#include "tools/toolbox.h"

#include "document/arrange.h"
#include "document/group_queries.h"
#include "document/instances.h"
#include "document/patterns.h"
#include "tools/brick_tool.h"
#include "tools/collider_tool.h"
#include "tools/curve_tool.h"
#include "tools/link_tool.h"
#include "tools/path_tool.h"
#include "tools/points_tool.h"
#include "tools/polygon_tool.h"
#include "tools/select_tool.h"
#include "tools/text_tool.h"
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
    m_tools.push_back(std::make_unique<TextTool>(context));
    m_tools.push_back(std::make_unique<StampTool>(context));
    m_tools.push_back(std::make_unique<WallTool>(context));
    m_tools.push_back(std::make_unique<CurveTool>(context));
    m_tools.push_back(std::make_unique<ColliderTool>(context));
    m_tools.push_back(std::make_unique<PolygonTool>(context));
    m_tools.push_back(std::make_unique<EraseTool>(context));
    m_tools.push_back(std::make_unique<PaintTool>(context, PropertyId::Color));
    m_tools.push_back(std::make_unique<PaintTool>(context, PropertyId::Drop));
    m_tools.push_back(std::make_unique<PickTool>(context));
    m_tools.push_back(std::make_unique<PointsTool>(context));
    m_tools.push_back(std::make_unique<ReshapeTool>(context));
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
    const bool holdsSelection = m_current == ToolId::Select || dynamic_cast<ReshapeTool*>(m_currentTool);
    if (holdsSelection && !document.level().selection().empty())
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

void Toolbox::takePrefab(const std::string& name)
{
    Document& document = m_canvas.controller().document();
    const Prefab* prefab = document.header().findPrefab(name);
    if (!prefab)
        return;
    Fragment instance = instanceOf(*prefab);
    instance.home = document.currentLevel();
    instance.transform([centre = boundsOf(instance.objects).centre()](Object& part) {
        part.position = tidy(part.position - centre);
    });
    document.select({});
    m_toolSettings.setStamp(std::move(instance));
    choose(ToolId::Stamp);
    m_canvas.setFocus();
}

void Toolbox::makeArray()
{
    patterns::makeArray(m_canvas.controller().document(), modelToRepeat());
    reshapeSelection();
}

void Toolbox::makeRing(double sweep)
{
    patterns::makeRing(m_canvas.controller().document(), modelToRepeat(), sweep);
    reshapeSelection();
}

Object Toolbox::modelToRepeat() const
{
    const LevelSettings& settings = m_canvas.controller().level().settings();
    Object model = m_toolSettings.current().kind == Kind::Brick ? m_toolSettings.brick(settings)
                                                                : m_toolSettings.current();
    model.position = settings.cellCentre(2, 2);
    return model;
}

void Toolbox::reshapeSelection()
{
    if (const GroupNode* group = selectedGroup(m_canvas.controller().level());
        group && group->pattern.isShapeable())
        activate(toolFor(group->pattern));
    m_canvas.setFocus();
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
