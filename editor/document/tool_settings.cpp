#include "document/tool_settings.h"

namespace bw {
namespace {

Shape usualShapeOf(Kind kind)
{
    switch (kind) {
    case Kind::Wall:
        return Shape::capsule({80, 8});
    case Kind::Bumper:
    case Kind::Portal:
        return Shape::circle(20);
    case Kind::Crate:
        return Shape::box({36, 36});
    case Kind::Gate:
        return Shape::capsule({120, 14});
    case Kind::Hazard:
        return Shape::box({80, 20});
    case Kind::Zone:
    case Kind::Decoration:
        return Shape::box({120, 60});
    case Kind::Pickup:
        return Shape::circle(8);
    default:
        return {};
    }
}

} // namespace

Shape shapeFilling(ShapeType type, Vec2 size)
{
    if (type != ShapeType::Polygon)
        return Shape::box(size).converted(type);
    const Vec2 half = size * 0.5;
    const double flat = half.x - std::min(half.x, half.y) * 0.6;
    return Shape::polygon(
        {{-half.x, 0}, {-flat, -half.y}, {flat, -half.y}, {half.x, 0}, {flat, half.y}, {-flat, half.y}});
}

ToolSettings::ToolSettings()
{
    for (const KindInfo& row : kinds) {
        Object& each = m_models[static_cast<std::size_t>(row.id)];
        each.kind = row.id;
        each.shape = usualShapeOf(row.id);
    }
}

Object ToolSettings::brick(const LevelSettings& settings) const
{
    Object result = model(Kind::Brick);
    if (!m_pickedSize[static_cast<std::size_t>(Kind::Brick)])
        result.shape = shapeFilling(result.shape.type(), settings.grid);
    return result;
}

void ToolSettings::setCurrent(Kind kind)
{
    m_current = kind;
    if (kind != Kind::Brick && kind != Kind::Wall)
        m_collider = kind;
    emit changed();
}

void ToolSettings::setModel(const Object& model)
{
    m_models[static_cast<std::size_t>(model.kind)] = model;
    setCurrent(model.kind);
}

void ToolSettings::setShape(ShapeType type)
{
    Object model = current();
    const Shape usual = usualShapeOf(model.kind);
    const Vec2 size = usual.size();
    if (type == ShapeType::Circle && usual.type() != type && model.kind != Kind::Brick)
        model.shape = Shape::circle(std::max(usual.thickness() / 2, 20.0));
    else
        model.shape =
            shapeFilling(type, {type == ShapeType::Capsule ? std::max(size.x, 2 * size.y) : size.x, size.y});
    model.rotation = 0;
    m_pickedSize[static_cast<std::size_t>(model.kind)] = false;
    setModel(model);
}

void ToolSettings::pickUp(Object object)
{
    object.position = {};
    if (object.details.isSet()) {
        Details& details = object.details.edit();
        details.path.clear();
        details.pathWaits.clear();
        details.group = GroupId::None;
        details.locked = details.hidden = false;
    }
    m_pickedSize[static_cast<std::size_t>(object.kind)] = true;
    if (object.ownColor)
        addRecentColor(*object.ownColor);
    setModel(object);
}

void ToolSettings::setStamp(Fragment stamp)
{
    m_stamp = std::move(stamp);
    emit changed();
}

void ToolSettings::addRecentColor(Color color)
{
    constexpr std::size_t mostKept = 20;
    std::erase(m_recentColors, color);
    m_recentColors.insert(m_recentColors.begin(), color);
    m_recentColors.resize(std::min(m_recentColors.size(), mostKept));
    emit changed();
}

void ToolSettings::setOptions(const Options& options)
{
    m_options = options;
    emit changed();
}

} // namespace bw
