#include "formats/bricks.h"
#include "formats/bricks_values.h"
#include "formats/json_mistakes.h"
#include "formats/reading.h"

#include <QJsonDocument>

namespace bw {
namespace {

using namespace bricks;

/// Collects an owner's fields in any order, and applies them in the table's.
template <class Owner>
class OwnerReader {
public:
    /// `otherKeys` are those that the caller reads itself.
    explicit OwnerReader(std::vector<std::string_view> otherKeys = {})
        : m_otherKeys(std::move(otherKeys)), m_given(m_properties.size())
    {
    }

    void take(std::string_view key, const char* where, od::value value, std::string_view group = {})
    {
        // Files that we wrote have the table's order, so the search starts after the last find.
        for (std::size_t tried = 0; tried < m_properties.size(); ++tried) {
            const std::size_t index = m_cursor;
            m_cursor = index + 1 == m_properties.size() ? 0 : index + 1;
            const PropertyInfo<Owner>& property = m_properties[index];
            if (isSameName(property.key, key) && isSameName(property.group, group)) {
                if (m_given[index].where)
                    ValueReader::failTwice(key, where);
                m_given[index] = {where, ValueReader::read(property, value)};
                return;
            }
            if (group.empty() && !key.empty() && isSameName(property.group, key)) {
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
        for (std::size_t i = 0; i < m_properties.size(); ++i) {
            const PropertyInfo<Owner>& property = m_properties[i];
            const char* where = std::exchange(m_given[i].where, nullptr);
            if (!where && property.presence == Presence::Required && property.applies(owner))
                throw Fault{start, QCoreApplication::translate("BricksReader", "%1 is missing.")
                                       .arg(quote(toQString(property.key)))};
            if (where && !property.applies(owner))
                throw Fault{where, QCoreApplication::translate("BricksReader",
                                                               "An object of this kind and shape has no %1.")
                                       .arg(quote(toQString(property.key)))};
            if (where)
                property.set(owner, m_given[i].value);
        }
        m_cursor = 0;
    }

private:
    [[noreturn]] void failUnknown(std::string_view key, const char* where, std::string_view group) const
    {
        std::vector<std::string_view> valid = group.empty() ? m_otherKeys : std::vector<std::string_view>{};
        for (const PropertyInfo<Owner>& property : m_properties) {
            if (group.empty() || isSameName(property.group, group))
                valid.push_back(group.empty() && !property.group.empty() ? property.group : property.key);
        }
        throw Fault{
            where,
            QCoreApplication::translate("BricksReader", "%1 is not a known key.").arg(quote(toQString(key))) +
                u' ' + suggestName(valid, key)};
    }

    struct Given {
        const char* where = nullptr;
        PropertyValue value;
    };

    const std::vector<PropertyInfo<Owner>>& m_properties = propertiesOf<Owner>();
    std::vector<std::string_view> m_otherKeys;
    std::vector<Given> m_given;
    std::size_t m_cursor = 0;
};

class PackReader {
    Q_DECLARE_TR_FUNCTIONS(BricksReader)

public:
    explicit PackReader(QByteArray bytes) : m_text(std::move(bytes))
    {
        m_text.remove(0, m_text.size() - withoutByteOrderMark(m_text).size());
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
            failOnJsonMistake(m_text);
            throw FileError(placeIn(m_text, fault.where - m_text.constData()) + context(), fault.cause,
                            fault.reason);
        } catch (const simdjson::simdjson_error& error) {
            if (error.error() == simdjson::MEMALLOC)
                throw std::bad_alloc();
            failOnJsonMistake(m_text);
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
                if (const double version = ValueReader::number(value, key, 1, 1e9, true);
                    version > bricksVersion)
                    newer = {where,
                             tr("The file has version %1, and this Brickwright reads up to version "
                                "%2. Open it with a newer one.")
                                 .arg(version)
                                 .arg(bricksVersion),
                             FileError::Reason::Newer};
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
                return m_settings.take(key, where, value);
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
        m_settings.applyTo(level.settings, start);
        if (const auto fault = findFault(level.settings))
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
    OwnerReader<LevelSettings> m_settings{{"objects"}};
    OwnerReader<Object> m_objects;
    const char* m_ownerStart = m_text.constData();
    bool m_inLevel = false;
    bool m_inObject = false;
};

} // namespace

BricksFile readBricks(QByteArray bytes)
{
    return PackReader(std::move(bytes)).read();
}

} // namespace bw
