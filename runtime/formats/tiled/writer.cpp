#include "bricks/json_writer.h"
#include "bricks/names.h"
#include "formats/bricks.h"
#include "formats/tiled/cells.h"
#include "formats/tiled/geometry.h"
#include "formats/tiled/json.h"
#include "formats/tiled/tiled.h"
#include "level/asset_uses.h"
#include "media/decoding.h"

#include <set>
#include <sstream>

namespace bw {
namespace {

using namespace tiled;
using Node = pugi::xml_node;

void set(Node node, const char* name, double value)
{
    std::string text;
    appendNumber(text, value);
    node.append_attribute(name) = text.c_str();
}

void addProperty(Node owner, const std::string& name, const char* type, const std::string& value)
{
    Node list = owner.child("properties") ? owner.child("properties") : owner.prepend_child("properties");
    Node property = list.append_child("property");
    property.append_attribute("name") = name.c_str();
    property.append_attribute("type") = type;
    property.append_attribute("value") = value.c_str();
}

/// XML cannot hold most control characters, and changes the others.
bool isSafeText(std::string_view text)
{
    return std::none_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x20; }) &&
           text.find("\xef\xbf\xbe") == std::string_view::npos &&
           text.find("\xef\xbf\xbf") == std::string_view::npos;
}

std::string jsonText(std::string_view text)
{
    std::string json;
    appendString(json, text);
    return QByteArray::fromStdString(json)
        .replace("\xef\xbf\xbe", "\\ufffe")
        .replace("\xef\xbf\xbf", "\\uffff")
        .toStdString();
}

/// Writes the value in Tiled's own type, where Tiled would save it unchanged.
void addValue(Node owner, const CustomProperty& property)
{
    const std::string& value = property.value;
    const bool isText = property.form == CustomProperty::Form::Text;
    if (!isSafeText(property.name))
        return addProperty(owner, std::string(jsonPrefix) + jsonText(property.name), "string",
                           isText ? jsonText(value) : value);
    if (isText && isSafeText(value))
        return addProperty(owner, property.name, "string", value);
    if (!isText && (value == "true" || value == "false"))
        return addProperty(owner, property.name, "bool", value);
    const QByteArray digits = QByteArray::fromStdString(value);
    if (!isText && QByteArray::number(digits.toInt()) == digits)
        return addProperty(owner, property.name, "int", value);
    if (!isText && !digits.contains('e') && digits.contains('.') && digits.size() <= 12 &&
        QByteArray::number(digits.toDouble(), 'g', 12) == digits)
        return addProperty(owner, property.name, "float", value);
    addProperty(owner, std::string(jsonPrefix) + property.name, "string", isText ? jsonText(value) : value);
}

template <class Owner>
void addProperties(Node node, const Owner& owner, const std::string& prefix = {})
{
    forEachStatedProperty(owner, [&](const PropertyInfo<Owner>& known, const PropertyValue& value) {
        if (isKindOrGeometry(known.id) || known.id == PropertyId::Color)
            return;
        if constexpr (std::is_same_v<Owner, Object>) {
            if (isOfImage(known.id) && node.attribute("gid")) // The tile and its flips say it all.
                return;
        }
        if (const auto* custom = std::get_if<CustomProperties>(&value)) {
            const auto& all = propertiesOf<Owner>();
            for (CustomProperty property : *custom) {
                const bool clashes =
                    property.name.empty() || property.name.find_first_of(":.\"") != std::string::npos ||
                    std::any_of(all.begin(), all.end(),
                                [&](const auto& other) { return other.key == property.name; });
                property.name = prefix + std::string(clashes ? customPrefix : "") + property.name;
                addValue(node, property);
            }
            return;
        }
        CustomProperty property{prefix + known.path(), {}};
        if (const auto* text = std::get_if<std::string>(&value)) {
            property.value = *text;
        } else if (const auto* asset = std::get_if<Asset>(&value)) {
            property.value = asset->name();
        } else if (const auto* choice = std::get_if<Choice>(&value)) {
            property.value = known.choices[static_cast<int>(*choice)];
        } else {
            property.form = CustomProperty::Form::Json;
            JsonWriter(property.value).value(value, known.choices);
        }
        addValue(node, property);
    });
}

/// Gives the gid of each picture, by its name.
using Gids = std::map<std::string, std::uint32_t>;

/// Adds a tileset with one tile for each picture, and the property that lists all the files.
Gids addAssets(Node map, const AssetList& assets, const AssetFiles& files)
{
    Gids gids;
    if (assets.all().empty())
        return gids;
    Node tileset = map.append_child("tileset");
    tileset.append_attribute("firstgid") = 1;
    tileset.append_attribute("name") = "pictures";
    tileset.append_attribute("columns") = 0;
    tileset.append_attribute("objectalignment") = "topleft"; // A tile object then lies as a rectangle does.
    std::string list;
    JsonWriter json(list, JsonWriter::Spacing::Compact);
    json.beginObject();
    QSize largest(1, 1);
    for (const Asset& asset : assets.all()) {
        const std::string& file = files.at(asset.name());
        json.key(asset.name()).text(file);
        if (asset.medium() != Medium::Picture)
            continue;
        const QSize size = pictureSizeOf(*asset.data());
        const auto id = static_cast<std::uint32_t>(gids.size());
        gids[asset.name()] = id + 1;
        largest = largest.expandedTo(size);
        Node tile = tileset.append_child("tile");
        tile.append_attribute("id") = id;
        addValue(tile, {std::string(propertyOf<Object>(PropertyId::Image).key), asset.name()});
        Node image = tile.append_child("image");
        image.append_attribute("source") = file.c_str();
        set(image, "width", size.width());
        set(image, "height", size.height());
    }
    json.end();
    set(tileset, "tilewidth", largest.width());
    set(tileset, "tileheight", largest.height());
    tileset.append_attribute("tilecount") = gids.size();
    addValue(map, {std::string(assetsProperty), list});
    return gids;
}

Node addPlainObject(Node layer, const Geometry& geometry, std::size_t id)
{
    Node node = layer.append_child("object");
    node.append_attribute("id") = id;
    node.append_attribute("name") = "";
    set(node, "x", geometry.origin.x);
    set(node, "y", geometry.origin.y);
    set(node, "width", geometry.size.x);
    set(node, "height", geometry.size.y);
    set(node, "rotation", geometry.rotation);
    return node;
}

void setTile(Node node, const Object& object, const Gids& gids)
{
    node.append_attribute("gid") = gids.at(object.image().name()) |
                                   (object.details->imageFlipX ? flippedHorizontally : 0) |
                                   (object.details->imageFlipY ? flippedVertically : 0);
}

void addObject(Node layer, const Object& object, std::size_t id, const Gids& gids)
{
    const Geometry geometry = geometryOf(object);
    Node node = addPlainObject(layer, geometry, id);
    node.append_attribute("type") = std::string(info(object.kind).key).c_str();
    if (object.image() && object.shape.type() == ShapeType::Box)
        setTile(node, object, gids);
    if (object.kind == Kind::Brick || object.ownColor)
        addProperty(node, "color", "color", "#ff" + colorName(object.color()).substr(1));
    addProperties(node, object);
    if (object.shape.type() == ShapeType::Capsule)
        addProperty(node, "shape", "string", "capsule");
    if (const auto exact = exactText(object, geometry))
        addProperty(node, std::string(exactProperty), "string", *exact);
    if (geometry.form == Geometry::Form::Ellipse)
        node.append_child("ellipse");
    if (geometry.form != Geometry::Form::Polygon)
        return;
    std::string points;
    for (const Vec2 point : geometry.points) {
        points += points.empty() ? "" : " ";
        appendNumber(points, point.x);
        points += ',';
        appendNumber(points, point.y);
    }
    node.append_child("polygon").append_attribute("points") = points.c_str();
}

/// Tiled shows pictures only on boxes, and cannot stretch a layer. So these boxes stand in for the background
/// and for the pictures of other shapes.
std::vector<Object> previewsOf(const Level& level)
{
    std::vector<Object> boxes;
    if (const Asset& background = level.settings.background) {
        const QSizeF size =
            QSizeF(pictureSizeOf(*background.data()).expandedTo({1, 1}))
                .scaled(level.settings.size.x, level.settings.size.y, Qt::KeepAspectRatioByExpanding);
        boxes.push_back({Shape::box({size.width(), size.height()}), level.settings.field().centre()});
        boxes.back().setImage(background);
    }
    for (const Object& object : level.objects) {
        if (!object.image() || object.shape.type() == ShapeType::Box)
            continue;
        Object& box = boxes.emplace_back(object);
        box.shape = Shape::box(object.shape.size());
        box.position = object.pose().toWorld(object.shape.localBounds().centre());
    }
    return boxes;
}

/// Tiled draws objects in their layer's colour, so each colour gets a layer while there are few. Ids keep the
/// order.
void addLayers(Node map, const Level& level, const Gids& gids, TaskControl& control)
{
    constexpr std::size_t mostLayers = 48;
    using Key = std::pair<Kind, std::uint32_t>;
    std::set<Key> keys;
    for (const Object& object : level.objects)
        keys.emplace(object.kind, object.color().rgb);
    std::size_t layerCount = 0;
    std::size_t objectCount = level.objects.size();
    const auto addLayer = [&](const std::string& name) {
        Node layer = map.append_child("objectgroup");
        layer.append_attribute("id") = ++layerCount;
        layer.append_attribute("name") = name.c_str();
        layer.append_attribute("draworder") = "index";
        return layer;
    };
    const auto addPreviews = [&](std::span<const Object> boxes) {
        Node layer = boxes.empty() ? Node() : addLayer(std::string(previewLayer));
        layer.append_attribute("locked") = 1;
        for (const Object& box : boxes)
            setTile(addPlainObject(layer, geometryOf(box), ++objectCount), box, gids);
    };
    const std::vector<Object> previews = previewsOf(level);
    const std::size_t backgrounds = level.settings.background ? 1 : 0;
    addPreviews(std::span(previews).first(backgrounds));
    std::map<Key, Node> layers;
    for (std::size_t i = 0; i < level.objects.size(); ++i) {
        if (i % 256 == 0)
            control.report(static_cast<double>(i) / static_cast<double>(level.objects.size()));
        const Object& object = level.objects[i];
        const Color color = keys.size() <= mostLayers ? object.color() : info(object.kind).color;
        Node& layer = layers[{object.kind, color.rgb}];
        if (!layer) {
            layer = addLayer(std::string(info(object.kind).key) + "s" +
                             (color == info(object.kind).color ? "" : " " + colorName(color)));
            layer.append_attribute("color") = colorName(color).c_str();
        }
        addObject(layer, object, i + 1, gids);
    }
    addPreviews(std::span(previews).subspan(backgrounds));
    map.append_attribute("nextlayerid") = layerCount + 1;
    map.append_attribute("nextobjectid") = objectCount + 1;
}

} // namespace

QByteArray writeTiled(const PackHeader& header, const Level& level, TiledSyntax syntax,
                      const AssetFiles& files, TaskControl& control)
{
    control.report(0);
    pugi::xml_document xml;
    Node declaration = xml.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
    Node map = xml.append_child("map");
    map.append_attribute("version") = "1.8";
    map.append_attribute("orientation") = "orthogonal";
    map.append_attribute("renderorder") = "right-down";
    const Vec2 tile{std::round(level.settings.grid.x), std::round(level.settings.grid.y)};
    set(map, "width", std::ceil(level.settings.size.x / tile.x));
    set(map, "height", std::ceil(level.settings.size.y / tile.y));
    set(map, "tilewidth", tile.x);
    set(map, "tileheight", tile.y);
    map.append_attribute("backgroundcolor") = "#141a2e";
    addProperty(map, std::string(formatProperty), "int", std::to_string(bricksVersion));
    addProperties(map, header, std::string(packPrefix));
    addProperties(map, level.settings);
    if (!level.logic.isEmpty())
        addValue(map, {std::string(logicProperty), bricks::write(level.logic)});
    PackHeader shown;
    shown.cover = header.cover;
    addLayers(map, level, addAssets(map, assetsOf(shown, std::array{&level}), files), control);
    if (syntax == TiledSyntax::Json)
        return QByteArray::fromStdString(toJson(map));
    std::ostringstream out;
    xml.save(out, " ");
    return QByteArray::fromStdString(std::move(out).str());
}

} // namespace bw
