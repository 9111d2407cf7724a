#include "bricks/reader.h"

#include "bricks/json_mistakes.h"
#include "bricks/logic_reader.h"

namespace bw::bricks {
namespace {

enum class FileKind { Pack, Replay, Report };

static_assert(parserPadding >= simdjson::SIMDJSON_PADDING);

class PackReader {
public:
    PackReader(std::string_view text, TaskControl& control, const AssetStore& store)
        : m_text(text), m_control(control), m_assets(store)
    {
    }

    Content read() &&
    {
        if (!simdjson::validate_utf8(m_text.data(), m_text.size()))
            throw Error({ErrorCode::NotUtf8});
        try {
            od::parser parser;
            od::document document =
                parser.iterate(m_text.data(), m_text.size(), m_text.size() + parserPadding);
            const FileKind kind = checkFormat(document);
            document.rewind();
            readPack(document.get_object(), kind);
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
        if (m_inLevel && m_inObject)
            place.object = m_file.pack.levels.back().objects.size() - 1;
        throw Error(fault.cause, place);
    }

    /// This check comes first, so that a newer file is refused for being newer and not for its new keys.
    FileKind checkFormat(od::document& document)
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
        const auto kind = indexOfName(std::array{packFormatName, replayFormatName, reportFormatName}, format);
        if (!kind)
            throw Fault{m_ownerStart, {ErrorCode::NotAPack}};
        if (newer)
            throw *newer;
        if (!hasVersion)
            throw Fault{m_ownerStart, {ErrorCode::Missing, {quoted("version")}}};
        return static_cast<FileKind>(*kind);
    }

    void readPack(od::object root, FileKind kind)
    {
        OwnerReader<PackHeader> header({"format", "version", "levels", "colors", "prefabs", "assets"},
                                       &m_assets);
        bool hasLevels = false;
        forEachMember(root, [&](std::string_view key, const char* where, od::value value) {
            if (isSameName(key, "levels")) {
                if (std::exchange(hasLevels, true))
                    ValueReader::failTwice(key, where);
                ValueReader::expect(value, od::json_type::array, key);
                for (od::value level : value.get_array())
                    readLevel(level);
            } else if (isSameName(key, "colors")) {
                readColors(key, where, value);
            } else if (isSameName(key, "prefabs")) {
                readPrefabs(key, where, value);
            } else if (isSameName(key, "assets")) {
                m_assets.read(key, where, value, m_control);
            } else if ((kind == FileKind::Replay && key == "game") ||
                       (kind == FileKind::Report && key == "report")) {
                ValueReader::expect(value, od::json_type::object, key);
                std::string& json = kind == FileKind::Replay ? m_file.game : m_file.report;
                json = std::string_view(value.get_object().value().raw_json());
            } else if (!isSameName(key, "format") && !isSameName(key, "version")) {
                header.take(key, where, value);
            }
        });
        header.applyTo(m_file.pack.header, m_text.data());
        m_file.pack.header.assets = m_assets.finish();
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
        readContent(source, level, [&](std::string_view key, const char* where, od::value value) {
            m_settings.take(key, where, value);
        });
        m_settings.applyTo(level.settings, start);
        if (const auto fault = findFault(level.settings))
            throw Fault{start, {codeOf(*fault)}};
        m_inLevel = false;
    }

    void readColors(std::string_view key, const char* where, od::value list)
    {
        std::vector<Color>& colors = m_file.pack.header.colors;
        if (!colors.empty())
            ValueReader::failTwice(key, where);
        ValueReader::expect(list, od::json_type::array, key);
        for (od::value item : list.get_array()) {
            if (colors.size() == limits::colors)
                throw Fault{where, {ErrorCode::TooManyColors, {Count{limits::colors}}}};
            const char* place = placeOf(item);
            colors.push_back(ValueReader::color(ValueReader::text(item, key), place));
        }
    }

    void readPrefabs(std::string_view key, const char* where, od::value list)
    {
        PackHeader& header = m_file.pack.header;
        if (!header.prefabs.empty())
            ValueReader::failTwice(key, where);
        ValueReader::expect(list, od::json_type::array, key);
        for (od::value item : list.get_array()) {
            if (header.prefabs.size() == limits::prefabs)
                throw Fault{where, {ErrorCode::TooManyPrefabs, {Count{limits::prefabs}}}};
            const char* start = m_ownerStart = placeOf(item);
            Prefab prefab = readPrefab(item, start);
            if (header.findPrefab(prefab.name))
                throw Fault{start, {ErrorCode::RepeatedPrefab, {bricks::quoted(prefab.name)}}};
            header.prefabs.push_back(std::move(prefab));
        }
    }

    Prefab readPrefab(od::value source, const char* start)
    {
        constexpr std::array<std::string_view, 4> keys{"name", "objects", "groups", "triggers"};
        ValueReader::expect(source, od::json_type::object, "prefab");
        std::string name;
        Level content;
        readContent(source, content, [&](std::string_view key, const char* where, od::value value) {
            if (!isSameName(key, "name"))
                throw Fault{where,
                            {ErrorCode::UnknownKey, {quoted(key)}, std::string(nearestName(keys, key))}};
            if (!name.empty())
                ValueReader::failTwice(key, where);
            name = ValueReader::text(value, key);
        });
        if (name.empty() || content.objects.empty())
            throw Fault{start, {ErrorCode::Missing, {quoted(name.empty() ? "name" : "objects")}}};
        return {std::move(name), std::make_shared<const Level>(std::move(content))};
    }

    /// Reads objects, groups and triggers, and hands any other member to takeOther(key, where, value).
    template <class TakeOther>
    void readContent(od::value source, Level& level, const TakeOther& takeOther)
    {
        bool hasObjects = false;
        LogicReader logic;
        forEachMember(source.get_object(), [&](std::string_view key, const char* where, od::value value) {
            if (logic.take(key, where, value))
                return;
            if (!isSameName(key, "objects"))
                return takeOther(key, where, value);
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
        level.logic = std::move(logic).checkedWith(level.objects);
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
    AssetReader m_assets;
    OwnerReader<LevelSettings> m_settings{{"objects", "groups", "triggers"}, &m_assets};
    OwnerReader<Object> m_objects{{}, &m_assets};
    const char* m_ownerStart = m_text.data();
    const char* m_nextReport = m_text.data();
    bool m_inLevel = false;
    bool m_inObject = false;
};

} // namespace

Content parsePadded(std::string_view text, TaskControl& control, const AssetStore& store)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    if (text.starts_with(byteOrderMark))
        text.remove_prefix(byteOrderMark.size());
    return PackReader(text, control, store).read();
}

} // namespace bw::bricks
