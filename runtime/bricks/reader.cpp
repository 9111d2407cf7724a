#include "bricks/reader.h"

#include "bricks/json_mistakes.h"
#include "bricks/value_reader.h"

namespace bw::bricks {
namespace {

static_assert(parserPadding >= simdjson::SIMDJSON_PADDING);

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
                throw Fault{start, {ErrorCode::Missing, {quoted(property.key)}}};
            if (where && !property.applies(owner))
                throw Fault{where, {ErrorCode::NotForThisObject, {quoted(property.key)}}};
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
        throw Fault{where, {ErrorCode::UnknownKey, {quoted(key)}, std::string(nearestName(valid, key))}};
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
public:
    PackReader(std::string_view text, TaskControl& control) : m_text(text), m_control(control) {}

    Content read() &&
    {
        if (!simdjson::validate_utf8(m_text.data(), m_text.size()))
            throw Error({ErrorCode::NotUtf8});
        try {
            od::parser parser;
            od::document document =
                parser.iterate(m_text.data(), m_text.size(), m_text.size() + parserPadding);
            const bool isReplay = checkFormat(document);
            document.rewind();
            readPack(document.get_object(), isReplay);
            if (const char* rest = nullptr; document.current_location().get(rest) == simdjson::SUCCESS)
                throw Fault{rest, {ErrorCode::TextAfterEnd}};
        } catch (const Fault& fault) {
            fail(fault);
        } catch (const simdjson::simdjson_error& error) {
            if (error.error() == simdjson::MEMALLOC)
                throw std::bad_alloc();
            // The parser does not tell where the syntax broke, so this names the start of what was being
            // read.
            fail({m_ownerStart, {ErrorCode::BrokenJson, {error.what()}}});
        }
        return std::move(m_file);
    }

private:
    [[noreturn]] void fail(const Fault& fault) const
    {
        failOnJsonMistake(m_text);
        Place place = placeIn(m_text, fault.where - m_text.data());
        if (m_inLevel)
            place.level = m_file.pack.levels.size() - 1;
        if (m_inObject)
            place.object = m_file.pack.levels.back().objects.size() - 1;
        throw Error(fault.cause, place);
    }

    /// This check comes first, so that a newer file is refused for being newer and not for its new keys.
    bool checkFormat(od::document& document)
    {
        m_ownerStart = m_text.data();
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
                    newer = {where, {ErrorCode::NewerVersion, {digits(version), digits(bricksVersion)}}};
            });
        }
        const auto kind = indexOfName(std::array{packFormatName, replayFormatName}, format);
        if (!kind)
            throw Fault{m_ownerStart, {ErrorCode::NotAPack}};
        if (newer)
            throw *newer;
        if (!hasVersion)
            throw Fault{m_ownerStart, {ErrorCode::Missing, {quoted("version")}}};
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
                m_file.game = std::string_view(value.get_object().value().raw_json());
            } else if (!isSameName(key, "format") && !isSameName(key, "version")) {
                header.take(key, where, value);
            }
        });
        header.applyTo(m_file.pack.header, m_text.data());
        if (m_file.pack.levels.empty())
            throw Fault{m_text.data(), {ErrorCode::NoLevels}};
    }

    void readLevel(od::value source)
    {
        const char* start = m_ownerStart = placeOf(source);
        if (m_file.pack.levels.size() == limits::levels)
            throw Fault{start, {ErrorCode::TooManyLevels, {Count{limits::levels}}}};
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
                throw Fault{where, {ErrorCode::TooManyObjects, {Count{limits::objects}}}};
            level.objects.reserve(count);
            for (od::value object : list)
                readObject(object, level.objects.emplace_back());
        });
        m_settings.applyTo(level.settings, start);
        if (const auto fault = findFault(level.settings))
            throw Fault{start, {codeOf(*fault)}};
        m_inLevel = false;
    }

    void readObject(od::value source, Object& object)
    {
        m_ownerStart = placeOf(source);
        if (m_ownerStart >= m_nextReport) {
            constexpr std::size_t bytesBetweenReports = 1 << 16;
            m_control.report(static_cast<double>(m_ownerStart - m_text.data()) /
                             static_cast<double>(m_text.size()));
            m_nextReport = m_ownerStart + std::min<std::size_t>(bytesBetweenReports,
                                                                m_text.data() + m_text.size() - m_ownerStart);
        }
        m_inObject = true;
        ValueReader::expect(source, od::json_type::object, "object");
        forEachMember(source.get_object(), [&](std::string_view key, const char* where, od::value value) {
            m_objects.take(key, where, value);
        });
        m_objects.applyTo(object, m_ownerStart);
        m_inObject = false;
    }

    std::string_view m_text;
    TaskControl& m_control;
    Content m_file;
    OwnerReader<LevelSettings> m_settings{{"objects"}};
    OwnerReader<Object> m_objects;
    const char* m_ownerStart = m_text.data();
    const char* m_nextReport = m_text.data();
    bool m_inLevel = false;
    bool m_inObject = false;
};

} // namespace

Content parsePadded(std::string_view text, TaskControl& control)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    return PackReader(text, control).read();
}

} // namespace bw::bricks
