#include "formats/tiled/json.h"

#include "formats/json_text.h"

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
    for (auto member = members.begin(); member != members.end(); ++member)
        *member = withPlainItems(*member);
    return members;
}

/// A list since Tiled 1.2, and an object before.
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

void appendMember(std::string& out, std::string_view key, std::string_view json)
{
    appendString(out, key);
    out += ": ";
    out += json;
    out += ", ";
}

void appendNode(std::string& out, Node node);

void appendChildren(std::string& out, std::string_view key, Node parent, const char* name,
                    const char* separator)
{
    appendString(out, key);
    out += ": [";
    for (const Node child : parent.children(name)) {
        out += separator;
        appendNode(out, child);
        out += child.next_sibling(name) ? "," : "";
    }
    out += "], ";
}

void appendNode(std::string& out, Node node)
{
    const std::string_view name = node.name();
    const std::string_view type = node.attribute("type").value();
    out += '{';
    for (const pugi::xml_attribute attribute : node.attributes()) {
        const std::string_view key = attribute.name();
        const bool isText = key == "name" || key == "type" || key == "version" || key == "orientation" ||
                            key == "renderorder" || key.ends_with("color") ||
                            (key == "value" && (type == "string" || type == "color"));
        std::string json = isText ? "" : attribute.value();
        if (isText)
            appendString(json, attribute.value());
        appendMember(out, key, json);
    }
    if (name == "map" || name == "objectgroup")
        appendMember(out, "type", '"' + std::string(name) + '"');
    if (name == "objectgroup" || name == "object")
        appendMember(out, "visible", "true");
    if (node.child("ellipse"))
        appendMember(out, "ellipse", "true");
    if (const Node polygon = node.child("polygon")) {
        QByteArray points =
            QByteArray(polygon.attribute("points").value()).replace(',', ",\"y\":").replace(' ', "},{\"x\":");
        appendMember(out, "polygon", "[{\"x\":" + points.toStdString() + "}]");
    }
    if (node.child("properties"))
        appendChildren(out, "properties", node.child("properties"), "property", "");
    if (name == "objectgroup") {
        out += R"("x": 0, "y": 0, "opacity": 1, "draworder": "topdown", )";
        appendChildren(out, "objects", node, "object", "\n    ");
    }
    if (name == "map") {
        out += R"("infinite": false, "tilesets": [], )";
        appendChildren(out, "layers", node, "objectgroup", "\n  ");
    }
    out.replace(out.size() - 2, 2, "}");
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
    appendNode(out, map);
    return out + '\n';
}

} // namespace bw::tiled
