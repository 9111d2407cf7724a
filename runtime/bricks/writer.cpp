#include "bricks/writer.h"

#include "bricks/base64.h"
#include "bricks/json_writer.h"
#include "level/asset_uses.h"
#include "level/limits.h"

namespace bw::bricks {
namespace {

using Layout = JsonWriter::Layout;

/// Writes into an object that is already open. The properties of one group go into an inner object, on one
/// line.
template <class Owner>
void writeProperties(JsonWriter& json, const Owner& owner)
{
    std::string_view openGroup;
    forEachStatedProperty(owner, [&](const PropertyInfo<Owner>& property, const PropertyValue& value) {
        if (property.group != openGroup) {
            if (!openGroup.empty())
                json.end();
            openGroup = property.group;
            if (!openGroup.empty())
                json.key(openGroup).beginObject();
        }
        json.key(property.key).value(value, property.choices);
    });
    if (!openGroup.empty())
        json.end();
}

template <class Owner>
void writeList(JsonWriter& json, std::string_view key, const std::vector<Owner>& owners, Layout layout)
{
    json.key(key).beginArray(layout);
    for (const Owner& owner : owners) {
        json.beginObject();
        writeProperties(json, owner);
        json.end();
    }
    json.end();
}

void writeLogic(JsonWriter& json, const Logic& logic, Layout layout)
{
    if (!logic.groups.empty())
        writeList(json, "groups", logic.groups, layout);
    if (!logic.triggers.empty())
        writeList(json, "triggers", logic.triggers, layout);
}

void writeLevel(JsonWriter& json, const Level& level)
{
    json.beginObject(Layout::Lines);
    writeProperties(json, level.settings);
    writeLogic(json, level.logic, Layout::Lines);
    writeList(json, "objects", level.objects, Layout::Lines);
    json.end();
}

void writeColorsAndPrefabs(JsonWriter& json, const PackHeader& header)
{
    if (!header.colors.empty()) {
        json.key("colors").beginArray();
        for (const Color color : header.colors)
            json.value(color, {});
        json.end();
    }
    if (header.prefabs.empty())
        return;
    json.key("prefabs").beginArray(Layout::Lines);
    for (const Prefab& prefab : header.prefabs) {
        json.beginObject(Layout::Lines);
        json.key("name").text(prefab.name);
        writeLogic(json, prefab.content->logic, Layout::Lines);
        writeList(json, "objects", prefab.content->objects, Layout::Lines);
        json.end();
    }
    json.end();
}

void writeAssets(JsonWriter& json, const AssetList& assets, AssetForm form)
{
    if (assets.all().empty())
        return;
    json.key("assets").beginObject(Layout::Lines);
    for (const Asset& asset : assets.all()) {
        json.key(asset.name()).beginObject();
        json.key("type").text(info(asset.data()->type).key);
        if (form == AssetForm::Stored)
            json.key(storedAssetKey).text(storedNameOf(asset));
        else
            json.key("data").base64(asset.data()->bytes);
        json.end();
    }
    json.end();
}

/// `depth` is how many lists and objects lie round it, which sets its indent.
template <class Owner>
std::size_t sizeOfProperties(const Owner& owner, Layout layout, int depth)
{
    std::string text;
    JsonWriter json(text);
    for (int i = 0; i < depth; ++i)
        json.beginArray(Layout::Lines);
    const std::size_t before = text.size();
    json.beginObject(layout);
    writeProperties(json, owner);
    json.end();
    return text.size() - before;
}

constexpr std::size_t mostBytesOfEscape = 6; // One byte of text may become this many.

std::size_t mostSizeOf(const AssetList& assets)
{
    constexpr std::size_t frame = 64;
    std::size_t size = 0;
    for (const Asset& asset : assets.all())
        size += frame + mostBytesOfEscape * asset.name().size() + base64Size(asset.data()->bytes.size());
    return size;
}

std::size_t mostSizeOf(const CustomProperties& properties)
{
    std::size_t size = 0;
    for (const CustomProperty& property : properties)
        size += 8 + mostBytesOfEscape * (property.name.size() + property.value.size());
    return size;
}

} // namespace

std::string storedNameOf(const Asset& asset)
{
    const AssetData& data = *asset.data();
    return std::to_string(data.hash) + '-' + std::to_string(data.bytes.size()) + '.' +
           std::string(info(data.type).extension);
}

std::string write(const PackHeader& header, std::span<const Level* const> levels, std::string_view game,
                  AssetForm form)
{
    const AssetList assets = assetsOf(header, levels);
    std::size_t objects = 0;
    for (const Level* level : levels)
        objects += level->objects.size();
    std::string out;
    out.reserve(std::min(1024 + 160 * objects + (form == AssetForm::Embedded ? mostSizeOf(assets) : 0),
                         limits::fileBytes));
    JsonWriter json(out);
    json.beginObject(Layout::Lines);
    json.key("format").text(game.empty() ? packFormatName : replayFormatName);
    json.key("version").number(bricksVersion);
    writeProperties(json, header);
    writeColorsAndPrefabs(json, header);
    if (!game.empty())
        json.key("game").verbatim(game);
    json.key("levels").beginArray(Layout::Lines);
    for (const Level* level : levels)
        writeLevel(json, *level);
    json.end();
    writeAssets(json, assets, form);
    json.end();
    out += '\n';
    if (out.size() > limits::fileBytes)
        throw Error({ErrorCode::TooLargeToWrite, {Count{limits::fileBytes >> 20}}});
    return out;
}

std::string write(const Level& level)
{
    std::string out;
    JsonWriter json(out);
    writeLevel(json, level);
    return out;
}

std::string write(const Logic& logic)
{
    std::string out;
    JsonWriter json(out);
    json.beginObject();
    writeLogic(json, logic, Layout::Inline);
    json.end();
    return out;
}

std::size_t writtenSize(const Logic& logic)
{
    constexpr std::size_t frame = 30;
    constexpr std::size_t indent = 8;
    return logic.isEmpty()
               ? 0
               : frame + write(logic).size() + indent * (logic.groups.size() + logic.triggers.size());
}

std::size_t writtenSize(const PackHeader& header)
{
    constexpr std::size_t frame = 72;
    std::string text;
    JsonWriter json(text);
    json.beginObject(Layout::Lines);
    writeProperties(json, header);
    writeColorsAndPrefabs(json, header);
    json.end();
    return frame + text.size() + mostSizeOf(header.assets);
}

std::size_t writtenSize(const LevelSettings& settings)
{
    constexpr std::size_t frame = 32;
    return frame + sizeOfProperties(settings, Layout::Lines, 2);
}

std::size_t writtenSize(const Object& object)
{
    constexpr std::size_t frame = 10;
    return frame + sizeOfProperties(object, Layout::Inline, 0);
}

std::size_t mostWrittenSize(const LevelSettings& settings)
{
    constexpr std::size_t withoutTexts = 2700;
    std::size_t texts = settings.name.size() + settings.author.size() + settings.hint.size();
    for (const auto member : assetsOfSettings)
        texts += (settings.*member).name().size();
    return withoutTexts + mostSizeOf(settings.properties) + mostBytesOfEscape * texts;
}

std::size_t mostWrittenSize(const Logic& logic)
{
    constexpr std::size_t everyKey = 1200;
    std::size_t size = everyKey * (logic.groups.size() + logic.triggers.size());
    for (const Group& group : logic.groups)
        size +=
            mostBytesOfPoint * (group.path.size() + group.pathWaits.size() + group.pattern.points.size()) +
            mostBytesOfEscape * (group.name.size() + group.pattern.prefab.size() + group.pattern.text.size());
    for (const Trigger& trigger : logic.triggers)
        size += mostBytesOfEscape * trigger.text.size();
    return size;
}

std::size_t mostWrittenSize(const Details& details)
{
    constexpr std::size_t everyKey = 560;
    return everyKey + mostBytesOfPoint * (details.path.size() + details.pathWaits.size()) +
           mostSizeOf(details.properties) + mostBytesOfEscape * details.image.name().size();
}

} // namespace bw::bricks
