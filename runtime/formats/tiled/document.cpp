#include "formats/tiled/document.h"

#include "bricks/json_mistakes.h"
#include "bricks/json_writer.h"
#include "bricks/typed_values.h"
#include "formats/file_error.h"
#include "formats/reading.h"
#include "formats/tiled/geometry.h"
#include "formats/tiled/json.h"
#include "formats/translation_contexts.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QDir>
#include <QJsonDocument>

#include <charconv>

namespace bw::tiled {
namespace {

template <class Number>
bool parse(std::string_view text, Number& result)
{
    const QByteArrayView digits = QByteArrayView(text).trimmed();
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), result);
    return error == std::errc() && end == digits.end();
}

} // namespace

Document::Document(const QByteArray& bytes, QString path, const char* rootName)
    : m_bytes(bytes.right(withoutByteOrderMark(bytes).size())), m_path(std::move(path)),
      m_isJson(bricks::looksLikeJson(viewOf(m_bytes)))
{
    if (m_isJson) {
        QJsonParseError error{};
        const QJsonDocument json = QJsonDocument::fromJson(QString::fromUtf8(m_bytes).toUtf8(), &error);
        if (error.error != QJsonParseError::NoError) {
            try {
                bricks::failOnJsonMistake(viewOf(m_bytes));
            } catch (const bricks::Error& mistake) {
                throw FileError(describe(mistake));
            }
            throw FileError(placeIn(m_bytes, error.offset),
                            Tiled::tr("The JSON is broken or cut short (%1).").arg(error.errorString()));
        }
        fromJson(json.object(), m_xml.append_child(rootName));
        return;
    }
    const pugi::xml_parse_result result = m_xml.load_buffer(
        m_bytes.constData(), m_bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    if (result.status == pugi::status_out_of_memory)
        throw std::bad_alloc();
    if (!result)
        throw FileError(placeIn(m_bytes, result.offset),
                        Tiled::tr("The XML is broken or cut short (%1).").arg(result.description()));
    if (std::string_view(root().name()) != rootName)
        fail(root(), Tiled::tr("Expected a Tiled <%1> but found <%2>.").arg(rootName, root().name()));
}

QString Document::resolve(const char* relativePath) const
{
    return QDir::cleanPath(
        QFileInfo(m_path).dir().filePath(QString::fromUtf8(relativePath).replace(u'\\', u'/')));
}

void Document::fail(Node where, const QString& cause) const
{
    if (!m_isJson)
        throw FileError(placeIn(m_bytes, where.offset_debug()), cause);
    while (where.parent() && where != root() && !where.attribute("id") && !where.attribute("name"))
        where = where.parent();
    const QString name = QString::fromUtf8(where.attribute("name").value());
    throw FileError(
        (where.name() + (u' ' + (name.isEmpty() ? where.attribute("id").value() : quote(name)))).trimmed(),
        cause);
}

double Document::number(Node node, const char* attribute, double fallback) const
{
    const pugi::xml_attribute given = node.attribute(attribute);
    double value = fallback;
    if (given && (!parse(given.value(), value) || !(std::abs(value) <= 4 * limits::coordinate)))
        fail(node, Tiled::tr("%1 is %2, which is not a number within the limit of coordinates.")
                       .arg(quote(attribute), quote(given.value())));
    return value;
}

std::uint32_t Document::unsignedNumber(Node node, std::string_view digits) const
{
    std::uint32_t value = 0;
    if (!parse(digits, value))
        fail(node,
             Tiled::tr("%1 is not a tile number.").arg(quote(toQString(digits.substr(0, 100)).trimmed())));
    return value;
}

std::vector<Vec2> Document::points(Node object, Node shape) const
{
    const auto numbers = numbersIn(shape.attribute("points").value());
    if (!numbers || numbers->size() % 2 != 0 || numbers->size() > 2 * limits::points)
        fail(object,
             Tiled::tr("The object's points are broken, or more than the limit of %L1.").arg(limits::points));
    std::vector<Vec2> result;
    for (std::size_t i = 0; i < numbers->size(); i += 2)
        result.push_back({(*numbers)[i], (*numbers)[i + 1]});
    return result;
}

void Document::failTooDeep(Node property) const
{
    fail(property,
         Tiled::tr("A custom property is nested deeper than the limit of %1.").arg(limits::propertyDepth));
}

CustomProperty Document::readProperty(Node node, int depth) const
{
    if (depth > limits::propertyDepth)
        failTooDeep(node);
    const std::string_view type = node.attribute("type").as_string("string");
    CustomProperty property{
        textOf(node.attribute("name").value()),
        textOf(node.attribute("value") ? node.attribute("value").value() : contentOf(node).c_str())};
    if (type == "int" || type == "float" || type == "bool" || type == "object" || type == "json")
        return propertyFromTyped(property.name, property.value);
    if (type != "class" && type != "list")
        return property;
    std::string text;
    JsonWriter json(text);
    if (type == "list") {
        json.beginArray();
        for (const Node item : node.children("item"))
            json.value(readProperty(item, depth + 1));
    } else {
        json.beginObject();
        for (const Node child : node.child("properties").children("property")) {
            const CustomProperty member = readProperty(child, depth + 1);
            json.key(member.name).value(member);
        }
    }
    json.end();
    property = propertyFromTyped(property.name, text);
    if (property.form != CustomProperty::Form::Json)
        failTooDeep(node);
    return property;
}

void Document::mergeProperties(Node node, CustomProperties& into) const
{
    for (const Node child : node.child("properties").children("property")) {
        CustomProperty property = readProperty(child, 0);
        const auto place = std::partition_point(into.begin(), into.end(), [&](const CustomProperty& other) {
            return other.name < property.name;
        });
        if (place != into.end() && place->name == property.name)
            *place = std::move(property);
        else
            into.insert(place, std::move(property));
    }
}

std::string classOf(Node node)
{
    return textOf(node.attribute("class").as_string(node.attribute("type").value()));
}

std::string contentOf(Node node)
{
    std::string text;
    for (const Node part : node.children())
        text += part.value();
    return text;
}

std::string textOf(const char* bytes)
{
    const QByteArrayView text(bytes);
    return text.isValidUtf8() ? std::string(bytes) : QString::fromUtf8(text).toStdString();
}

} // namespace bw::tiled
