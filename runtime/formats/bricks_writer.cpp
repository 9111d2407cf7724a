#include "formats/bricks.h"
#include "formats/file_error.h"
#include "formats/json_text.h"
#include "level/limits.h"

#include <QCoreApplication>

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
void appendFields(std::string& out, const Owner& owner, std::string_view separator)
{
    std::string_view openGroup;
    const auto closeGroup = [&] {
        if (std::exchange(openGroup, {}).empty())
            return;
        out.replace(out.size() - 2, 2, "}");
        out += separator;
    };
    forEachStatedField(owner, [&](const Field<Owner>& field, const FieldValue& value) {
        if (field.group != openGroup) {
            closeGroup();
            openGroup = field.group;
            if (!openGroup.empty()) {
                appendKey(out, openGroup);
                out += '{';
            }
        }
        appendKey(out, field.key);
        appendValue(out, value, field.choices);
        out += openGroup.empty() ? separator : ", ";
    });
    closeGroup();
}

void appendLevel(std::string& out, const Level& level)
{
    out += "    {\n      ";
    appendFields(out, level.rules, ",\n      ");
    out += "\"objects\": [";
    for (const Object& object : level.objects) {
        out += &object == level.objects.data() ? "\n        {" : ",\n        {";
        appendFields(out, object, ", ");
        out.pop_back();
        out.back() = '}';
    }
    out += level.objects.empty() ? "]\n    }" : "\n      ]\n    }";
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
    appendFields(out, header, ",\n  ");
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

} // namespace bw
