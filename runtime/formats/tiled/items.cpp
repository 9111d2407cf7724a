#include "formats/tiled/items.h"

#include "bricks/names.h"
#include "formats/file_error.h"
#include "formats/reading.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/geometry.h"
#include "formats/tiled/placed_tile.h"
#include "formats/tiled/tile_art.h"
#include "formats/tiled/tiles.h"
#include "formats/translation_contexts.h"
#include "level/limits.h"

namespace bw::tiled {
namespace {

constexpr int maxGroupDepth = 64;
constexpr double lineThickness = 2; // px

Color tinted(Color color, const QColor& tint)
{
    return {qRgb(color.red() * tint.red() / 255, color.green() * tint.green() / 255,
                 color.blue() * tint.blue() / 255) &
            0xffffff};
}

/// Adds those of `fallback` whose names are not there yet.
void addMissing(CustomProperties& properties, const CustomProperties& fallback)
{
    for (const CustomProperty& property : fallback) {
        if (std::ranges::find(properties, property.name, &CustomProperty::name) == properties.end())
            properties.push_back(property);
    }
}

std::string withoutNumber(const std::string& name)
{
    const std::size_t last = name.find_last_not_of("0123456789 _-#.");
    return last == std::string::npos ? std::string() : name.substr(0, last + 1);
}

class Collector {
    Q_DECLARE_TR_FUNCTIONS(Tiled)

public:
    Collector(const Document& map, Author author, const ClassDefaults& defaults, QStringList& notes)
        : m_map(map), m_author(author), m_defaults(defaults),
          m_notes(notes), m_cell{map.number(map.root(), "tilewidth"), map.number(map.root(), "tileheight")},
          m_tilesets(map, m_cell, notes)
    {
    }

    Items run() &&
    {
        readLayers(m_map.root(), {});
        if (!m_shapeless.isEmpty())
            noteOnce(m_notes,
                     tr("These objects were left out, since they have no area or cross themselves: %1")
                         .arg(m_shapeless.join(QLatin1String(", "))));
        return std::move(m_result);
    }

private:
    /// Holds what a layer takes from the groups round it.
    struct Context {
        Vec2 offset;
        QColor tint = Qt::white;
        double opacity = 1;
        bool visible = true;
        std::string groupName;
        int depth = 0;
    };
    struct Template {
        std::unique_ptr<Document> document;
        std::optional<Tilesets> tilesets;
    };

    void readLayers(Node parent, const Context& outer)
    {
        if (outer.depth > maxGroupDepth)
            m_map.fail(parent, tr("Groups are nested deeper than the limit of %1.").arg(maxGroupDepth));
        for (const Node node : parent.children()) {
            const std::string_view type = node.name();
            const bool isPreview = m_author == Author::Us && node.attribute("name").value() == previewLayer;
            if (isPreview ||
                (type != "group" && type != "layer" && type != "objectgroup" && type != "imagelayer"))
                continue;
            Context context = outer;
            context.offset += {m_map.number(node, "offsetx"), m_map.number(node, "offsety")};
            context.visible = outer.visible && node.attribute("visible").as_bool(true);
            context.opacity *= std::clamp(m_map.number(node, "opacity", 1), 0.0, 1.0);
            if (const QColor tint = QColor::fromString(node.attribute("tintcolor").value()); tint.isValid())
                context.tint = QColor(tinted({tint.rgb() & 0xffffff}, outer.tint).rgb);
            const std::string name = textOf(node.attribute("name").value());
            if (type == "group") {
                context.groupName += name + ' ';
                ++context.depth;
                readLayers(node, context);
                continue;
            }
            // Layers are mapped by name, so each needs its own.
            const int namesakes = ++m_layersNamed[name];
            m_result.layers.push_back({namesakes == 1 ? name : name + " (" + std::to_string(namesakes) + ')',
                                       outer.groupName + classOf(node), context.visible});
            m_layerProperties.clear();
            m_map.mergeProperties(node, m_layerProperties);
            addClassDefaults(m_layerProperties, classOf(node));
            m_layerColor = parseColor(node.attribute("color").value());
            if (type == "imagelayer")
                addImageLayer(node, context);
            if (type == "layer")
                forEachCell(m_map, node, m_cells, [&](double column, double row, std::uint32_t gid) {
                    addCell(node, {column, row + 1}, gid, context);
                });
            for (const Node object : node.children("object"))
                addObject(object, context);
        }
    }

    void addClassDefaults(CustomProperties& properties, const std::string& className) const
    {
        if (const auto found = m_defaults.find(className); found != m_defaults.end())
            addMissing(properties, found->second);
    }

    Item itemFor(const Tile* tile, const Context& context) const
    {
        Item item{{},
                  m_result.layers.size() - 1,
                  0,
                  tile ? tile->className : "",
                  tile ? tile->properties : CustomProperties()};
        item.isTile = tile != nullptr;
        if (!tile)
            item.object.ownColor = m_layerColor;
        else if (tile->color)
            item.object.ownColor = tinted(*tile->color, context.tint);
        return item;
    }

    void add(Node source, Item item, const std::optional<Object>& placed)
    {
        if (!placed) {
            if (constexpr int mostShown = 20; m_shapeless.size() <= mostShown)
                m_shapeless.append(m_shapeless.size() < mostShown ? QString::number(item.id)
                                                                  : QStringLiteral("…"));
            return;
        }
        addClassDefaults(item.properties, item.className);
        addMissing(item.properties, m_layerProperties);
        // Every cell gets its own copy of its tile's properties.
        for (const CustomProperty& property : item.properties)
            m_propertyBytes += property.name.size() + property.value.size() + 16;
        if ((m_propertyBytes += item.className.size()) > limits::fileBytes)
            m_map.fail(source,
                       tr("With each tile's properties, the level would be larger than the limit of %1 MB.")
                           .arg(limits::fileBytes >> 20));
        m_objects += std::max<std::size_t>(item.colliders.size(), 1);
        if (m_objects > limits::objects)
            m_map.fail(source,
                       tr("There are more than the limit of %L1 objects in a level.").arg(limits::objects));
        if (!isWithinLimits(*placed) || !std::ranges::all_of(item.colliders, isWithinLimits))
            m_map.fail(
                source,
                tr("An object is past the limit of coordinates, ±%L1.").arg(limits::coordinate, 0, 'f', 0));
        item.object.shape = placed->shape;
        item.object.position = placed->position;
        item.object.rotation = placed->rotation;
        m_result.items.push_back(std::move(item));
    }

    void addTile(Node source, Item item, const PlacedTile& placed, const Context& context)
    {
        QColor tint = context.tint;
        tint.setAlphaF(static_cast<float>(context.opacity));
        const std::optional<Object> box = objectOf(placed.box());
        item.colliders = placed.colliders();
        m_art.dress(item.object, placed.tile(), placed.gid(), tint);
        for (Object& collider : box ? std::span(item.colliders) : std::span<Object>())
            m_art.dress(collider, *box, placed.tile(), placed.gid(), tint);
        m_result.layers.back().hasPictures |= m_author == Author::Others && item.object.image();
        add(source, std::move(item), box);
    }

    void addImageLayer(Node layer, const Context& context)
    {
        m_result.layers.back().isImageLayer = true;
        const Node image = layer.child("image");
        if (!image.first_child() && image.attribute("source").empty())
            return;
        const Tile& picture = m_tilesets.wholePicture(
            m_map, image, {layer.attribute("repeatx").as_bool(), layer.attribute("repeaty").as_bool()});
        if (picture.picture.isNull())
            return;
        // A picture that repeats is laid side by side until it covers the map.
        const auto places = [&](const char* repeats, double start, double step, double length) {
            std::vector<double> all{start};
            if (layer.attribute(repeats).as_bool()) {
                all = {start - std::ceil(start / step) * step};
                while (all.back() + step < length)
                    all.push_back(all.back() + step);
            }
            return all;
        };
        const Rect largest{{}, {limits::coordinate, limits::coordinate}};
        const Vec2 mapSize = largest.nearest(
            scaled({m_map.number(m_map.root(), "width"), m_map.number(m_map.root(), "height")}, m_cell));
        for (const double y : places("repeaty", context.offset.y, picture.size.y, mapSize.y)) {
            for (const double x : places("repeatx", context.offset.x, picture.size.x, mapSize.x))
                addTile(layer, itemFor(&picture, context), {picture, 0, {x, y}, picture.size, 0}, context);
        }
    }

    /// Keeps a box exactly as we wrote it. Its tile has the property that names its picture.
    void addOurPicturedBox(Node node, Item item, const Geometry& geometry, std::uint32_t gid)
    {
        item.isTile = false;
        item.object.ownColor.reset();
        for (const auto& [flag, id] : {std::pair(flippedHorizontally, PropertyId::ImageFlipX),
                                       {flippedVertically, PropertyId::ImageFlipY}}) {
            if (gid & flag)
                item.properties.push_back(
                    {std::string(propertyOf<Object>(id).key), "true", CustomProperty::Form::Json});
        }
        addShape(node, std::move(item), geometry);
    }

    void addCell(Node layer, Vec2 bottomLeft, std::uint32_t gid, const Context& context)
    {
        const Tile& tile = m_tilesets.tile(gid);
        const Vec2 size = tile.fillsCell ? m_cell : tile.size;
        const Vec2 corner = scaled(bottomLeft, m_cell) - Vec2{0, size.y} + context.offset;
        addTile(layer, itemFor(&tile, context), {tile, gid, corner, size, 0}, context);
    }

    Template* templateOf(Node node)
    {
        if (!node.attribute("template"))
            return nullptr;
        const QString path = m_map.resolve(node.attribute("template").value());
        const auto [entry, isNew] = m_templates.try_emplace(path);
        Template& found = entry->second;
        if (isNew && (found.document = openLinked(path, "template", m_notes)))
            found.tilesets.emplace(*found.document, m_cell, m_notes);
        return found.document ? &found : nullptr;
    }

    void addObject(Node node, const Context& context)
    {
        Template* const model = templateOf(node);
        const Node base = model ? model->document->root().child("object") : Node();
        const auto number = [&](const char* name, double fallback) {
            return m_map.number(node, name, model ? model->document->number(base, name, fallback) : fallback);
        };
        const auto child = [&](const char* name) {
            return node.child(name) ? node.child(name) : base.child(name);
        };
        const Tile* tile = nullptr;
        std::uint32_t gid = base.attribute("gid").as_uint();
        if (node.attribute("gid")) {
            gid = m_map.unsignedNumber(node, node.attribute("gid").value());
            tile = &m_tilesets.tile(gid);
        } else if (model && model->tilesets && base.attribute("gid")) {
            tile = &model->tilesets->tile(gid);
        }
        Item item = itemFor(tile, context);
        item.id = node.attribute("id").as_uint();
        if (!node.attribute("visible").as_bool(base.attribute("visible").as_bool(true)))
            noteOnce(m_notes, tr("Objects that are hidden in Tiled were imported like the others."));
        for (const Node source : {base, node}) {
            if (std::string name = classOf(source); !name.empty())
                item.className = std::move(name);
            (source == base && model ? *model->document : m_map).mergeProperties(source, item.properties);
        }
        const std::string name = textOf(node.attribute("name").as_string(base.attribute("name").value()));
        if (!name.empty() && std::none_of(item.properties.begin(), item.properties.end(),
                                          [](const CustomProperty& p) { return p.name == "name"; }))
            item.properties.push_back({"name", name});
        item.name = withoutNumber(name);

        const Pose pose{Vec2{number("x", 0), number("y", 0)} + context.offset,
                        Rotation::degrees(number("rotation", 0))};
        Geometry geometry{Geometry::Form::Rectangle,
                          pose.position,
                          {number("width", 0), number("height", 0)},
                          number("rotation", 0),
                          {}};
        const auto namesPicture = [](const CustomProperty& property) {
            const std::string key(propertyOf<Object>(PropertyId::Image).key);
            return property.name == key || property.name == std::string(jsonPrefix) + key;
        };
        const bool isOfOurTileset = tile && m_author == Author::Us && tile->anchor == Vec2{} &&
                                    std::ranges::any_of(tile->properties, namesPicture);
        if (isOfOurTileset) {
            addOurPicturedBox(node, std::move(item), geometry, gid);
        } else if (tile) {
            const Vec2 size{geometry.size.x == 0 ? tile->size.x : geometry.size.x,
                            geometry.size.y == 0 ? tile->size.y : geometry.size.y};
            const Vec2 corner = pose.toWorld(-scaled(size, tile->anchor));
            addTile(node, std::move(item), {*tile, gid, corner, size, geometry.rotation}, context);
        } else if (child("text") || child("point")) {
            noteOnce(m_notes, tr("Points and texts were left out, since a ball cannot hit them."));
        } else if (const Node line = child("polyline")) {
            addLine(node, item, pose, m_map.points(node, line));
        } else {
            if (const Node polygon = child("polygon"))
                geometry = {Geometry::Form::Polygon,
                            geometry.origin,
                            {},
                            geometry.rotation,
                            m_map.points(node, polygon)};
            else if (child("ellipse") || child("capsule"))
                geometry.form = child("ellipse") ? Geometry::Form::Ellipse : Geometry::Form::Capsule;
            addShape(node, std::move(item), geometry);
        }
    }

    void addShape(Node node, Item item, const Geometry& geometry)
    {
        std::optional<Object> placed;
        const auto exact = std::find_if(item.properties.begin(), item.properties.end(),
                                        [](const CustomProperty& p) { return p.name == exactProperty; });
        if (exact != item.properties.end()) {
            placed = fromExactText(exact->value, geometry);
            item.properties.erase(exact);
        }
        if (geometry.form == Geometry::Form::Ellipse && geometry.size.x != geometry.size.y)
            noteOnce(m_notes, tr("Ellipses became polygons of 32 points."));
        add(node, std::move(item), placed ? placed : objectOf(geometry));
    }

    void addLine(Node node, const Item& item, const Pose& pose, const Points& points)
    {
        noteOnce(m_notes, tr("Polylines became chains of capsules, %1 px thick.").arg(lineThickness));
        for (std::size_t i = 1; i < points.size(); ++i) {
            Object segment;
            segment.layBetween(pose.toWorld(points[i - 1]), pose.toWorld(points[i]), lineThickness);
            add(node, item, segment);
        }
    }

    const Document& m_map;
    Author m_author;
    const ClassDefaults& m_defaults;
    QStringList& m_notes;
    Vec2 m_cell;
    Tilesets m_tilesets;
    TileArt m_art{m_notes};
    std::map<QString, Template> m_templates;
    CustomProperties m_layerProperties;
    std::optional<Color> m_layerColor; ///< This is what Tiled draws the layer's plain shapes in.
    Items m_result;
    std::map<std::string, int> m_layersNamed;
    QStringList m_shapeless;
    double m_cells = 0;
    std::size_t m_objects = 0;
    std::size_t m_propertyBytes = 0;
};

} // namespace

Items collectItems(const Document& map, Author author, const ClassDefaults& defaults, QStringList& notes)
{
    return Collector(map, author, defaults, notes).run();
}

} // namespace bw::tiled
