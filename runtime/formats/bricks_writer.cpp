#include "formats/bricks.h"
#include "formats/file_error.h"
#include "formats/json_text.h"
#include "level/limits.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace bw {
namespace {

void appendKey(std::string& out, std::string_view key)
{
    out += '"';
    out += key;
    out += "\": ";
}

/// Writes each field followed by `separator`. Those of one group share a line.
template <class Owner>
void appendProperties(std::string& out, const Owner& owner, std::string_view separator)
{
    std::string_view openGroup;
    const auto closeGroup = [&] {
        if (std::exchange(openGroup, {}).empty())
            return;
        out.replace(out.size() - 2, 2, "}");
        out += separator;
    };
    forEachStatedProperty(owner, [&](const PropertyInfo<Owner>& property, const PropertyValue& value) {
        if (property.group != openGroup) {
            closeGroup();
            openGroup = property.group;
            if (!openGroup.empty()) {
                appendKey(out, openGroup);
                out += '{';
            }
        }
        appendKey(out, property.key);
        appendValue(out, value, property.choices);
        out += openGroup.empty() ? separator : ", ";
    });
    closeGroup();
}

void appendLevel(std::string& out, const Level& level)
{
    out += "    {\n      ";
    appendProperties(out, level.settings, ",\n      ");
    out += "\"objects\": [";
    for (const Object& object : level.objects) {
        out += &object == level.objects.data() ? "\n        {" : ",\n        {";
        appendProperties(out, object, ", ");
        out.pop_back();
        out.back() = '}';
    }
    out += level.objects.empty() ? "]\n    }" : "\n      ]\n    }";
}

template <class Owner>
std::size_t sizeOfProperties(const Owner& owner, std::string_view separator)
{
    std::string text;
    appendProperties(text, owner, separator);
    return text.size();
}

constexpr std::size_t mostBytesOfEscape = 6; // What one byte of text may become.

std::size_t mostSizeOf(const CustomProperties& properties)
{
    std::size_t size = 0;
    for (const CustomProperty& property : properties)
        size += 8 + mostBytesOfEscape * (property.name.size() + property.value.size());
    return size;
}

} // namespace

std::string writeBricks(const PackHeader& header, std::span<const Level* const> levels, std::string_view game)
{
    std::size_t objects = 0;
    for (const Level* level : levels)
        objects += level->objects.size();
    std::string out;
    out.reserve(std::min(1024 + 160 * objects, limits::fileBytes));
    out += "{\n  \"format\": ";
    appendString(out, game.empty() ? packFormatName : replayFormatName);
    out += ",\n  \"version\": " + std::to_string(bricksVersion) + ",\n  ";
    appendProperties(out, header, ",\n  ");
    if (!game.empty()) {
        appendKey(out, "game");
        out += game;
        out += ",\n  ";
    }
    out += "\"levels\": [\n";
    for (std::size_t i = 0; i < levels.size(); ++i) {
        appendLevel(out, *levels[i]);
        out += i + 1 < levels.size() ? ",\n" : "\n";
    }
    out += "  ]\n}\n";
    if (out.size() > limits::fileBytes)
        throw FileError(
            QCoreApplication::translate(
                "Files",
                "The pack would be larger than the limit of %1 MB. Move some levels to another pack.")
                .arg(limits::fileBytes >> 20));
    return out;
}

std::string writeBricks(const Pack& pack)
{
    std::vector<const Level*> levels;
    levels.reserve(pack.levels.size());
    for (const Level& level : pack.levels)
        levels.push_back(&level);
    return writeBricks(pack.header, levels);
}

std::size_t writtenSize(const PackHeader& header)
{
    constexpr std::size_t frame = 80;
    return frame + sizeOfProperties(header, ",\n  ");
}

std::size_t writtenSize(const LevelSettings& settings)
{
    constexpr std::size_t frame = 40;
    return frame + sizeOfProperties(settings, ",\n      ");
}

std::size_t writtenSize(const Object& object)
{
    constexpr std::size_t frame = 10;
    return frame + sizeOfProperties(object, ", ");
}

std::size_t mostWrittenSize(const LevelSettings& settings)
{
    constexpr std::size_t withoutTexts = 2500;
    return withoutTexts + mostSizeOf(settings.properties) +
           mostBytesOfEscape * (settings.name.size() + settings.author.size() + settings.hint.size());
}

std::size_t mostWrittenSize(const Object& object)
{
    // These allow every key, and 24 characters for each number.
    constexpr std::size_t plain = 350;
    constexpr std::size_t details = 350;
    constexpr std::size_t point = 54;
    const Polygon* polygon = object.shape.asPolygon();
    std::size_t size = plain + (polygon ? point * polygon->points().size() : 0);
    if (object.details.isSet())
        size += details + point * object.details->path.size() + mostSizeOf(object.details->properties);
    return size;
}

QString hashOfPlay(const Level& level)
{
    Level plain{withoutLooks(level.settings), {}};
    for (const Object& object : level.objects)
        plain.objects.push_back(withoutLooks(object));
    std::string text;
    appendLevel(text, plain);
    return QString::fromLatin1(
        QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Sha256).left(8).toHex());
}

} // namespace bw
