#include "bricks/format.h"
#include "reference/pages.h"
#include "wording/labels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bw::reference {
namespace {

const char* jsonTypeOf(PropertyType type)
{
    switch (type) {
    case PropertyType::Number:
        return "number";
    case PropertyType::Integer:
        return "integer";
    case PropertyType::Flag:
        return "boolean";
    case PropertyType::Choice:
    case PropertyType::Color:
    case PropertyType::Text:
    case PropertyType::Picture:
    case PropertyType::Sound:
        return "string";
    case PropertyType::Points:
    case PropertyType::Numbers:
        return "array";
    case PropertyType::DropTable:
    case PropertyType::Properties:
        break;
    }
    return "object";
}

bool dependsOnOthers(PropertyId id)
{
    return id == PropertyId::Width || id == PropertyId::Height || id == PropertyId::Radius ||
           id == PropertyId::Points || id == PropertyId::Source || id == PropertyId::TriggerScore ||
           id == PropertyId::Target;
}

template <class Owner>
QJsonObject schemaOf(QJsonObject properties, QJsonArray required)
{
    const auto closed = [](const QJsonObject& members) {
        return QJsonObject{{"type", "object"}, {"additionalProperties", false}, {"properties", members}};
    };
    std::map<QString, QJsonObject> groups;
    for (const PropertyInfo<Owner>& property : propertiesOf<Owner>()) {
        QJsonObject schema{{"type", jsonTypeOf(property.type)}, {"description", label(property.id).help}};
        QJsonArray choices;
        for (const std::string_view choice : property.choices)
            choices.append(toQString(choice));
        const auto ranged = [&](QJsonObject object) {
            object["minimum"] = property.min;
            object["maximum"] = property.max;
            return object;
        };
        if (property.type == PropertyType::Number || property.type == PropertyType::Integer)
            schema = ranged(schema);
        if (property.type == PropertyType::Choice)
            schema["enum"] = choices;
        if (property.type == PropertyType::Points)
            schema["items"] = QJsonObject{
                {"type", "array"}, {"minItems", 2}, {"maxItems", 2}, {"items", ranged({{"type", "number"}})}};
        if (property.type == PropertyType::Numbers)
            schema["items"] = ranged({{"type", "number"}});
        if (property.type == PropertyType::DropTable) {
            schema["propertyNames"] = QJsonObject{{"enum", choices}};
            schema["additionalProperties"] = ranged({{"type", "integer"}});
        }
        if (property.presence == Presence::Required && !dependsOnOthers(property.id))
            required.append(toQString(property.key));
        (property.group.empty() ? properties : groups[toQString(property.group)])[toQString(property.key)] =
            schema;
    }
    for (const auto& [name, members] : groups)
        properties[name] = closed(members);
    QJsonObject schema = closed(properties);
    schema["required"] = required;
    return schema;
}

} // namespace

QByteArray packSchema()
{
    const auto listOf = [](const QJsonObject& item) {
        return QJsonObject{{"type", "array"}, {"items", item}};
    };
    const auto reference = [](const QString& name) { return QJsonObject{{"$ref", "#/definitions/" + name}}; };
    QJsonObject object = schemaOf<Object>({}, {});
    object["anyOf"] = QJsonArray{QJsonObject{{"required", QJsonArray{"width", "height"}}},
                                 QJsonObject{{"required", QJsonArray{"radius"}}},
                                 QJsonObject{{"required", QJsonArray{"points"}}}};
    const QJsonObject content{{"objects", reference("objects")},
                              {"groups", reference("groups")},
                              {"triggers", reference("triggers")}};
    QJsonObject prefabKeys = content;
    prefabKeys["name"] = QJsonObject{{"type", "string"}};
    const QJsonObject prefab{{"type", "object"},
                             {"additionalProperties", false},
                             {"properties", prefabKeys},
                             {"required", QJsonArray{"name", "objects"}}};
    QJsonArray types;
    for (const MediaTypeInfo& row : mediaTypes)
        types.append(toQString(row.key));
    const QJsonObject asset{
        {"type", "object"},
        {"additionalProperties", false},
        {"properties", QJsonObject{{"type", QJsonObject{{"enum", types}}},
                                   {"data", QJsonObject{{"type", "string"}, {"contentEncoding", "base64"}}}}},
        {"required", QJsonArray{"type", "data"}}};
    QJsonObject pack = schemaOf<PackHeader>(
        {{"format", QJsonObject{{"const", "brickwright"}}},
         {"version", QJsonObject{{"type", "integer"}, {"minimum", 1}, {"maximum", bricksVersion}}},
         {"colors", listOf({{"type", "string"}})},
         {"prefabs", listOf(prefab)},
         {"assets", QJsonObject{{"type", "object"}, {"additionalProperties", asset}}},
         {"levels", listOf(schemaOf<LevelSettings>(content, {}))}},
        {"format", "version", "levels"});
    pack["definitions"] = QJsonObject{{"objects", listOf(object)},
                                      {"groups", listOf(schemaOf<Group>({}, {}))},
                                      {"triggers", listOf(schemaOf<Trigger>({}, {}))}};
    pack["$schema"] = "http://json-schema.org/draft-07/schema#";
    pack["title"] = "Brickwright level pack";
    return QJsonDocument(pack).toJson();
}

} // namespace bw::reference
