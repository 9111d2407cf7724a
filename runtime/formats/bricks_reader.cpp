#include "formats/bricks.h"
#include "formats/file_error.h"
#include "formats/json_text.h"
#include "formats/names.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <simdjson.h>

#include <set>

namespace bw {
namespace {

namespace od = simdjson::ondemand;

/// A fault at a byte of the text.
struct Fault {
    const char* where;
    QString cause;
};

const char* placeOf(od::value value)
{
    return value.raw_json_token().data();
}

/// Calls visit(key, where the key is, value) for each member.
template <class Visit>
void forEachMember(od::object object, const Visit& visit)
{
    for (od::field member : object) {
        const char* where = member.key().raw() - 1;
        const std::string_view key = member.unescaped_key();
        visit(key, where, member.value());
    }
}

/// Turns JSON values into field values.
class ValueReader {
    Q_DECLARE_TR_FUNCTIONS(BricksReader)

public:
    static void expect(od::value value, od::json_type type, std::string_view key)
    {
        if (value.type() == type) [[likely]]
            return;
        const QString cause = type == od::json_type::number
                                  ? tr("%1 must be a number, without quotation marks.")
                              : type == od::json_type::string ? tr("%1 must be text in quotation marks.")
                              : type == od::json_type::array  ? tr("%1 must be a list in [ ].")
                              : type == od::json_type::object ? tr("%1 must be an object in { }.")
                                                              : tr("%1 must be true or false.");
        throw Fault{placeOf(value), cause.arg(quote(toQString(key)))};
    }

    static std::string_view text(od::value value, std::string_view key)
    {
        expect(value, od::json_type::string, key);
        return value.get_string();
    }

    static double number(od::value value, std::string_view key, double min, double max, bool whole = false)
    {
        expect(value, od::json_type::number, key);
        const char* where = placeOf(value);
        const double result = value.get_double();
        if (!(result >= min && result <= max))
            throw Fault{where, tr("%1 is %2, past its limits of %3 to %4.")
                                   .arg(quote(toQString(key)), digits(result), digits(min), digits(max))};
        if (whole && result != std::floor(result))
            throw Fault{where,
                        tr("%1 must be a whole number, not %2.").arg(quote(toQString(key)), digits(result))};
        return result + 0.0; // Turns -0 into 0.
    }

    template <class Owner>
    static FieldValue read(const Field<Owner>& field, od::value value)
    {
        const char* where = placeOf(value);
        switch (field.type) {
        case FieldType::Number:
            return number(value, field.key, field.min, field.max);
        case FieldType::Integer:
            return static_cast<int>(number(value, field.key, field.min, field.max, true));
        case FieldType::Flag:
            expect(value, od::json_type::boolean, field.key);
            return bool(value.get_bool());
        case FieldType::Choice:
            return choice(field.choices, text(value, field.key), field.key, where);
        case FieldType::Color:
            return color(text(value, field.key), where);
        case FieldType::Text:
            return std::string(text(value, field.key));
        case FieldType::Points:
            return points(value, field.key, field.id == FieldId::Points);
        case FieldType::DropTable:
            return dropTable(value, field.key, field.choices, field.max);
        case FieldType::Properties:
            break;
        }
        return properties(value, field.key);
    }

    static void appendCompact(std::string& out, od::value value, int depth = 0)
    {
        if (depth > limits::propertyDepth)
            throw Fault{
                placeOf(value),
                tr("A custom property is nested deeper than the limit of %1.").arg(limits::propertyDepth)};
        const std::size_t start = out.size() + 1;
        const auto separate = [&] { out += out.size() > start ? "," : ""; };
        switch (value.type()) {
        case od::json_type::array:
            out += '[';
            for (od::value item : value.get_array()) {
                separate();
                appendCompact(out, item, depth + 1);
            }
            out += ']';
            break;
        case od::json_type::object:
            out += '{';
            forEachMember(value.get_object(), [&](std::string_view key, const char*, od::value item) {
                separate();
                appendString(out, key);
                out += ':';
                appendCompact(out, item, depth + 1);
            });
            out += '}';
            break;
        case od::json_type::string:
            appendString(out, value.get_string());
            break;
        default:
            out += scalarToken(value);
        }
    }

    [[noreturn]] static void failTwice(std::string_view key, const char* where)
    {
        throw Fault{where, tr("%1 is given twice.").arg(quote(toQString(key)))};
    }

private:
    static QString digits(double value) { return QString::number(value, 'g', 12); }

    static std::string_view scalarToken(od::value value)
    {
        const std::string_view padded = value.raw_json_token();
        const std::string_view token = padded.substr(0, padded.find_last_not_of(" \t\r\n") + 1);
        if (token != "true" && token != "false" && token != "null")
            std::ignore = double(value.get_double());
        return token;
    }

    static Choice choice(std::span<const std::string_view> choices, std::string_view name,
                         std::string_view key, const char* where)
    {
        if (const auto index = indexOfName(choices, name))
            return static_cast<Choice>(*index);
        throw Fault{where,
                    tr("%1 is not a known value of %2.").arg(quote(toQString(name)), quote(toQString(key))) +
                        u' ' + suggestName(choices, name)};
    }

    static Color color(std::string_view name, const char* where)
    {
        if (const auto result = parseColor(name))
            return *result;
        throw Fault{where,
                    tr("%1 is not an opaque colour. Write it like \"#d94040\".").arg(quote(toQString(name)))};
    }

    static Points points(od::value value, std::string_view key, bool isOutline)
    {
        expect(value, od::json_type::array, key);
        const char* where = placeOf(value);
        Points result;
        for (od::value pair : value.get_array()) {
            const char* pairPlace = placeOf(pair);
            if (result.size() == limits::points)
                throw Fault{where, tr("%1 has more than the limit of %L2 points.")
                                       .arg(quote(toQString(key)))
                                       .arg(limits::points)};
            std::array<double, 2> xy{};
            std::size_t count = 0;
            if (pair.type() == od::json_type::array) {
                for (od::value coordinate : pair.get_array())
                    xy[count++ % 2] = number(coordinate, key, -limits::coordinate, limits::coordinate);
            }
            if (count != 2)
                throw Fault{
                    pairPlace,
                    tr("Each point of %1 must be a pair such as [10, -20].").arg(quote(toQString(key)))};
            result.push_back({xy[0], xy[1]});
        }
        if (const auto fault = isOutline ? findFault(result) : std::nullopt)
            throw Fault{where, describe(*fault)};
        return result;
    }

    static DropTable dropTable(od::value value, std::string_view key, std::span<const std::string_view> names,
                               double maxWeight)
    {
        expect(value, od::json_type::object, key);
        std::map<PowerUp, int> weights;
        forEachMember(value.get_object(), [&](std::string_view name, const char* where, od::value weight) {
            const auto powerUp = static_cast<PowerUp>(choice(names, name, key, where));
            if (!weights.emplace(powerUp, static_cast<int>(number(weight, name, 1, maxWeight, true))).second)
                failTwice(name, where);
        });
        DropTable table;
        for (const auto& [powerUp, weight] : weights)
            table.push_back({powerUp, weight});
        return table;
    }

    static Properties properties(od::value value, std::string_view key)
    {
        expect(value, od::json_type::object, key);
        Properties result;
        std::set<std::string_view> seen;
        forEachMember(value.get_object(), [&](std::string_view name, const char* where, od::value item) {
            if (!seen.insert(name).second)
                failTwice(name, where);
            Property& property = result.emplace_back(Property{std::string(name), {}});
            if (item.type() == od::json_type::string) {
                property.value = std::string_view(item.get_string());
            } else {
                property.form = Property::Form::Json;
                appendCompact(property.value, item);
            }
        });
        sortByName(result);
        return result;
    }
};

/// Collects an owner's fields in any order, and applies them in the table's.
template <class Owner>
class OwnerReader {
public:
    /// `otherKeys` are those that the caller reads itself.
    explicit OwnerReader(std::vector<std::string_view> otherKeys = {})
        : m_otherKeys(std::move(otherKeys)), m_given(m_fields.size())
    {
    }

    void take(std::string_view key, const char* where, od::value value, std::string_view group = {})
    {
        // Files that we wrote have the table's order, so the search starts after the last find.
        for (std::size_t tried = 0; tried < m_fields.size(); ++tried) {
            const std::size_t index = m_cursor;
            m_cursor = index + 1 == m_fields.size() ? 0 : index + 1;
            const Field<Owner>& field = m_fields[index];
            if (isSameName(field.key, key) && isSameName(field.group, group)) {
                if (m_given[index].where)
                    ValueReader::failTwice(key, where);
                m_given[index] = {where, ValueReader::read(field, value)};
                return;
            }
            if (group.empty() && !key.empty() && isSameName(field.group, key)) {
                ValueReader::expect(value, od::json_type::object, key);
                forEachMember(value.get_object(), [&](std::string_view inner, const char* place,
                                                      od::value item) { take(inner, place, item, key); });
                return;
            }
        }
        failUnknown(key, where, group);
    }

    void applyTo(Owner& owner, const char* start)
    {
        for (std::size_t i = 0; i < m_fields.size(); ++i) {
            const Field<Owner>& field = m_fields[i];
            const char* where = std::exchange(m_given[i].where, nullptr);
            if (!where && field.presence == Presence::Required && field.applies(owner))
                throw Fault{start, QCoreApplication::translate("BricksReader", "%1 is missing.")
                                       .arg(quote(toQString(field.key)))};
            if (where && !field.applies(owner))
                throw Fault{where, QCoreApplication::translate("BricksReader",
                                                               "An object of this kind and shape has no %1.")
                                       .arg(quote(toQString(field.key)))};
            if (where)
                field.set(owner, m_given[i].value);
        }
        m_cursor = 0;
    }

private:
    [[noreturn]] void failUnknown(std::string_view key, const char* where, std::string_view group) const
    {
        std::vector<std::string_view> valid = group.empty() ? m_otherKeys : std::vector<std::string_view>{};
        for (const Field<Owner>& field : m_fields) {
            if (group.empty() || isSameName(field.group, group))
                valid.push_back(group.empty() && !field.group.empty() ? field.group : field.key);
        }
        throw Fault{
            where,
            QCoreApplication::translate("BricksReader", "%1 is not a known key.").arg(quote(toQString(key))) +
                u' ' + suggestName(valid, key)};
    }

    struct Given {
        const char* where = nullptr;
        FieldValue value;
    };

    const std::vector<Field<Owner>>& m_fields = fieldsOf<Owner>();
    std::vector<std::string_view> m_otherKeys;
    std::vector<Given> m_given;
    std::size_t m_cursor = 0;
};

class PackReader {
    Q_DECLARE_TR_FUNCTIONS(BricksReader)

public:
    explicit PackReader(QByteArray bytes) : m_text(std::move(bytes))
    {
        if (m_text.startsWith("\xef\xbb\xbf"))
            m_text.remove(0, 3);
        if (!simdjson::validate_utf8(m_text.constData(), m_text.size())) {
            m_text = QString::fromUtf8(m_text).toUtf8();
            m_file.notes.append(tr("%1: bytes that are not UTF-8 were replaced.")
                                    .arg(placeIn(m_text, m_text.indexOf("\xef\xbf\xbd"))));
        }
        m_text.reserve(m_text.size() + static_cast<qsizetype>(simdjson::SIMDJSON_PADDING));
    }

    BricksFile read() &&
    {
        try {
            od::parser parser;
            od::document document =
                parser.iterate(m_text.constData(), m_text.size(), m_text.size() + simdjson::SIMDJSON_PADDING);
            const bool isReplay = checkFormat(document);
            document.rewind();
            readPack(document.get_object(), isReplay);
            if (const char* rest = nullptr; document.current_location().get(rest) == simdjson::SUCCESS)
                throw Fault{rest, tr("There is more text after the end of the pack.")};
        } catch (const Fault& fault) {
            throw FileError(placeIn(m_text, fault.where - m_text.constData()) + context(), fault.cause);
        } catch (const simdjson::simdjson_error& error) {
            if (error.error() == simdjson::MEMALLOC)
                throw std::bad_alloc();
            // The fast parser does not tell where the syntax broke.
            QJsonParseError syntax{};
            QJsonDocument::fromJson(m_text, &syntax);
            if (syntax.error != QJsonParseError::NoError)
                throw FileError(placeIn(m_text, syntax.offset),
                                tr("The JSON is broken or cut short (%1).").arg(syntax.errorString()));
            throw FileError(placeIn(m_text, m_ownerStart - m_text.constData()) + context(),
                            tr("The JSON is broken or cut short (%1).").arg(error.what()));
        }
        return std::move(m_file);
    }

private:
    QString context() const
    {
        if (!m_inLevel)
            return {};
        const std::size_t level = m_file.pack.levels.size();
        return u' ' +
               (m_inObject
                    ? tr("(level %1, object %2)").arg(level).arg(m_file.pack.levels.back().objects.size() - 1)
                    : tr("(level %1)").arg(level));
    }

    /// Comes first, so that a newer file is refused as that and not for its new keys.
    bool checkFormat(od::document& document)
    {
        m_ownerStart = m_text.constData();
        std::string format;
        std::optional<Fault> newer;
        bool hasVersion = false;
        if (document.type() == od::json_type::object) {
            forEachMember(document.get_object(), [&](std::string_view key, const char* where,
                                                     od::value value) {
                if (isSameName(key, "format"))
                    format = ValueReader::text(value, key);
                if (!isSameName(key, "version") || (value.type() != od::json_type::number && format.empty()))
                    return;
                hasVersion = true;
                if (const double version = ValueReader::number(value, key, 1, 1e9); version != bricksVersion)
                    newer = {where, tr("The file has version %1, and this Brickwright reads up to version "
                                       "%2. Open it with a newer one.")
                                        .arg(version)
                                        .arg(bricksVersion)};
            });
        }
        const auto kind = indexOfName(std::array{packFormatName, replayFormatName}, format);
        if (!kind)
            throw Fault{m_ownerStart,
                        tr("This is not a Brickwright pack: \"format\" must be \"brickwright\".")};
        if (newer)
            throw *newer;
        if (!hasVersion)
            throw Fault{m_ownerStart, tr("%1 is missing.").arg(quote(QStringLiteral("version")))};
        return kind == 1;
    }

    void readPack(od::object root, bool isReplay)
    {
        OwnerReader<PackHeader> header({"format", "version", "levels"});
        bool hasLevels = false;
        forEachMember(root, [&](std::string_view key, const char* where, od::value value) {
            if (isSameName(key, "levels")) {
                if (std::exchange(hasLevels, true))
                    ValueReader::failTwice(key, where);
                ValueReader::expect(value, od::json_type::array, key);
                for (od::value level : value.get_array())
                    readLevel(level);
            } else if (isReplay && key == "game") {
                ValueReader::expect(value, od::json_type::object, key);
                const std::string_view json = value.get_object().value().raw_json();
                m_file.game = QByteArray(json.data(), static_cast<qsizetype>(json.size()));
            } else if (!isSameName(key, "format") && !isSameName(key, "version")) {
                header.take(key, where, value);
            }
        });
        header.applyTo(m_file.pack.header, m_text.constData());
        if (m_file.pack.levels.empty())
            throw Fault{m_text.constData(), tr("\"levels\" must hold at least one level.")};
    }

    void readLevel(od::value source)
    {
        const char* start = m_ownerStart = placeOf(source);
        if (m_file.pack.levels.size() == limits::levels)
            throw Fault{start, tr("There are more than the limit of %L1 levels.").arg(limits::levels)};
        Level& level = m_file.pack.levels.emplace_back();
        m_inLevel = true;
        ValueReader::expect(source, od::json_type::object, "level");
        bool hasObjects = false;
        forEachMember(source.get_object(), [&](std::string_view key, const char* where, od::value value) {
            if (!isSameName(key, "objects"))
                return m_rules.take(key, where, value);
            if (std::exchange(hasObjects, true))
                ValueReader::failTwice(key, where);
            ValueReader::expect(value, od::json_type::array, key);
            od::array list = value.get_array();
            const std::size_t count = list.count_elements();
            if (count > limits::objects)
                throw Fault{
                    where,
                    tr("There are more than the limit of %L1 objects in a level.").arg(limits::objects)};
            level.objects.reserve(count);
            for (od::value object : list)
                readObject(object, level.objects.emplace_back());
        });
        m_rules.applyTo(level.rules, start);
        if (const auto fault = findFault(level.rules))
            throw Fault{start, describe(*fault)};
        m_inLevel = false;
    }

    void readObject(od::value source, Object& object)
    {
        m_ownerStart = placeOf(source);
        m_inObject = true;
        ValueReader::expect(source, od::json_type::object, "object");
        forEachMember(source.get_object(), [&](std::string_view key, const char* where, od::value value) {
            m_objects.take(key, where, value);
        });
        m_objects.applyTo(object, m_ownerStart);
        m_inObject = false;
    }

    QByteArray m_text;
    BricksFile m_file;
    OwnerReader<Rules> m_rules{{"objects"}};
    OwnerReader<Object> m_objects;
    const char* m_ownerStart = m_text.constData();
    bool m_inLevel = false;
    bool m_inObject = false;
};

/// Hands `use` the one value in `json`. Throws what it and the parser throw.
template <class Use>
void withValue(std::string_view json, const Use& use)
{
    const simdjson::padded_string text('[' + std::string(json) + ']');
    od::parser parser;
    od::document document = parser.iterate(text);
    int count = 0;
    for (od::value value : document.get_array()) {
        use(value);
        ++count;
    }
    if (count != 1 || document.current_location().error() == simdjson::SUCCESS)
        throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
}

} // namespace

BricksFile readBricks(QByteArray bytes)
{
    return PackReader(std::move(bytes)).read();
}

template <class Owner>
FieldValue readFieldValue(const Field<Owner>& field, std::string_view json)
{
    FieldValue result;
    try {
        withValue(json, [&](od::value value) { result = ValueReader::read(field, value); });
    } catch (const Fault& fault) {
        throw FileError(fault.cause);
    } catch (const simdjson::simdjson_error&) {
        throw FileError(QCoreApplication::translate("BricksReader", "%1 is not a known value of %2.")
                            .arg(quote(toQString(json)), quote(toQString(field.key))));
    }
    return result;
}
template FieldValue readFieldValue(const Field<Object>&, std::string_view);
template FieldValue readFieldValue(const Field<Rules>&, std::string_view);
template FieldValue readFieldValue(const Field<PackHeader>&, std::string_view);

Property propertyFromTyped(std::string name, std::string_view typed)
{
    Property property{std::move(name), {}, Property::Form::Json};
    try {
        withValue(typed, [&](od::value value) {
            if (value.type() != od::json_type::string)
                return ValueReader::appendCompact(property.value, value);
            property.value = std::string_view(value.get_string());
            property.form = Property::Form::Text;
        });
        return property;
    } catch (const Fault&) { // Too deep to be a value, so it is text.
    } catch (const simdjson::simdjson_error&) {
    }
    return {property.name, std::string(typed)};
}

} // namespace bw
