#include "formats/tiled/json.h"

#include "bricks/json_writer.h"
#include "formats/tiled/geometry.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace bw::tiled {
namespace {

using Node = pugi::xml_node;

std::string textOf(const QJsonValue& value)
{
    if (value.isString())
        return value.toString().toStdString();
    std::string text;
    if (value.isDouble()) {
        appendNumber(text, value.toDouble());
        return text;
    }
    text = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).toStdString();
    return text.substr(1, text.size() - 2);
}

void set(Node node, const char* name, const QJsonValue& value)
{
    if (!value.isUndefined())
        node.append_attribute(name) =
            (value.isBool() ? std::to_string(int{value.toBool()}) : textOf(value)).c_str();
}

Node childOf(Node node, const char* name)
{
    return node.child(name) ? node.child(name) : node.append_child(name);
}

/// Tiled writes each item of a list with its type. This leaves only the values, as TMX gives them.
QJsonValue withPlainItems(const QJsonValue& value)
{
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray()) {
            const bool isTyped = item[u"type"].isString() && !item[u"value"].isUndefined();
            items.append(withPlainItems(isTyped ? item[u"value"] : item));
        }
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject members = value.toObject();
    for (QJsonValueRef member : members)
        member = withPlainItems(member);
    return members;
}

/// The properties are a list since Tiled 1.2, and were an object before.
void addProperties(Node node, const QJsonValue& properties)
{
    const Node list = childOf(node, "properties");
    const auto add = [&](const QJsonValue& name, const QJsonValue& value) {
        Node property = Node(list).append_child("property");
        set(property, "name", name);
        property.append_attribute("type") = value.isString() ? "string" : "json";
        property.append_attribute("value") = textOf(value).c_str();
    };
    for (const auto& property : properties.toArray())
        add(property[u"name"], withPlainItems(property[u"value"]));
    const QJsonObject keyed = properties.toObject();
    for (auto entry = keyed.begin(); entry != keyed.end(); ++entry)
        add(entry.key(), *entry);
}

void setCells(Node node, const QJsonValue& cells)
{
    std::string text = cells.toString().toStdString();
    for (const auto& cell : cells.toArray())
        text += (text.empty() ? "" : ",") + textOf(cell);
    node.text() = text.c_str();
}

void addData(Node layer, const QJsonObject& json)
{
    Node data = layer.append_child("data");
    set(data, "encoding", json[u"encoding"].toString(QStringLiteral("csv")));
    set(data, "compression", json[u"compression"]);
    if (json.contains(u"data"))
        setCells(data, json[u"data"]);
    for (const auto& source : json[u"chunks"].toArray()) {
        const Node chunk = data.append_child("chunk");
        for (const char* key : {"x", "y", "width", "height"})
            set(chunk, key, source[QLatin1String(key)]);
        setCells(chunk, source[u"data"]);
    }
}

void addKeyedTiles(Node tileset, const QJsonObject& tiles, bool areProperties)
{
    for (auto entry = tiles.begin(); entry != tiles.end(); ++entry) {
        Node tile = tileset.append_child("tile");
        set(tile, "id", entry.key());
        if (areProperties)
            addProperties(tile, *entry);
        else
            fromJson(entry->toObject(), tile);
    }
}

void addMember(Node node, const QJsonObject& json, const QByteArray& key, const QJsonValue& value)
{
    if (key == "properties" || key == "members") {
        addProperties(node, value);
    } else if (key == "layers") {
        for (const auto& layer : value.toArray()) {
            QJsonObject members = layer.toObject();
            const QByteArray type = members.take(u"type").toString().toUtf8();
            fromJson(members, node.append_child(type == "tilelayer" ? "layer" : type.constData()));
        }
    } else if ((key == "tiles" || key == "tileproperties") && value.isObject()) {
        addKeyedTiles(node, value.toObject(), key == "tileproperties");
    } else if (key == "tiles" || key == "tilesets" || key == "objects" || key == "propertyTypes") {
        for (const auto& item : value.toArray())
            fromJson(item.toObject(), node.append_child(key.chopped(1).constData()));
    } else if (key == "data" || key == "chunks") {
        addData(node, json);
    } else if (key == "polygon" || key == "polyline") {
        std::string points;
        for (const auto& point : value.toArray())
            points += textOf(point[u"x"]) + ',' + textOf(point[u"y"]) + ' ';
        node.append_child(key.constData()).append_attribute("points") = points.c_str();
    } else if (key == "ellipse" || key == "point" || key == "capsule") {
        if (value.toBool())
            node.append_child(key.constData());
    } else if (key == "image") {
        const Node image = node.append_child("image");
        set(image, "source", value);
        set(image, "trans", json[u"transparentcolor"]);
        set(image, "width", json[u"imagewidth"]);
        set(image, "height", json[u"imageheight"]);
    } else if (value.isObject()) {
        fromJson(value.toObject(), node.append_child(key.constData()));
    } else if (!value.isArray()) {
        set(node, key.constData(), value);
    }
}

void writeNode(JsonWriter& json, Node node);

void writeChildren(JsonWriter& json, Node parent, const char* name, JsonWriter::Layout layout)
{
    json.beginArray(layout);
    for (const Node child : parent.children(name))
        writeNode(json, child);
    json.end();
}

void writeAttributes(JsonWriter& json, Node node)
{
    const std::string_view type = node.attribute("type").value();
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view key = attribute.name();
        const bool isText = key == "name" || key == "type" || key == "version" || key == "orientation" ||
                            key == "renderorder" || key == "draworder" || key == "objectalignment" ||
                            key.ends_with("color") ||
                            (key == "value" && (type == "string" || type == "color"));
        if (key == "locked")
            json.key(key).flag(attribute.as_bool());
        else if (isText)
            json.key(key).text(attribute.value());
        else
            json.key(key).verbatim(attribute.value());
    }
}

void writePoints(JsonWriter& json, Node polygon)
{
    const std::vector<double> numbers =
        numbersIn(polygon.attribute("points").value()).value_or(std::vector<double>());
    json.beginArray();
    for (std::size_t i = 1; i < numbers.size(); i += 2) {
        json.beginObject();
        json.key("x").number(numbers[i - 1]);
        json.key("y").number(numbers[i]);
        json.end();
    }
    json.end();
}

void writeNode(JsonWriter& json, Node node)
{
    using Layout = JsonWriter::Layout;
    const std::string_view name = node.name();
    json.beginObject();
    writeAttributes(json, node);
    if (name == "map" || name == "objectgroup")
        json.key("type").text(name);
    if (name == "objectgroup" || name == "object")
        json.key("visible").flag(true);
    if (node.child("ellipse"))
        json.key("ellipse").flag(true);
    if (const Node polygon = node.child("polygon"))
        writePoints(json.key("polygon"), polygon);
    if (const Node properties = node.child("properties"))
        writeChildren(json.key("properties"), properties, "property", Layout::Inline);
    if (name == "objectgroup") {
        json.key("x").number(0);
        json.key("y").number(0);
        json.key("opacity").number(1);
        writeChildren(json.key("objects"), node, "object", Layout::Lines);
    }
    if (name == "tileset")
        writeChildren(json.key("tiles"), node, "tile", Layout::Lines);
    if (const Node image = node.child("image")) {
        json.key("image").text(image.attribute("source").value());
        json.key("imagewidth").verbatim(image.attribute("width").value());
        json.key("imageheight").verbatim(image.attribute("height").value());
    }
    if (name == "map") {
        json.key("infinite").flag(false);
        writeChildren(json.key("tilesets"), node, "tileset", Layout::Lines);
        writeChildren(json.key("layers"), node, "objectgroup", Layout::Lines);
    }
    json.end();
}

} // namespace

void fromJson(const QJsonObject& json, pugi::xml_node node)
{
    for (auto member = json.begin(); member != json.end(); ++member)
        addMember(node, json, member.key().toUtf8(), *member);
}

std::string toJson(pugi::xml_node map)
{
    std::string out;
    JsonWriter json(out);
    writeNode(json, map);
    return out + '\n';
}

} // namespace bw::tiled
