#include "formats/replay_file.h"

#include "formats/bricks.h"
#include "formats/compression.h"
#include "formats/game_fields.h"
#include "formats/safe_file.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bw {
namespace {

/// Each change has three numbers: the steps since the last one, the target's change, and the buttons. Those
/// are twice the aim, plus 1 for fire.
std::vector<InputChange> readInputs(const QJsonValue& value)
{
    using namespace game_fields;
    const QJsonArray numbers = value.toArray();
    if (!value.isArray() || numbers.size() % 3 != 0)
        failAt("inputs");
    std::vector<InputChange> inputs;
    InputChange change(0, 0, false);
    for (qsizetype i = 0; i < numbers.size(); i += 3) {
        constexpr double reach = 0x1p30;
        change.step +=
            static_cast<Step>(number(numbers[i], "inputs", i == 0 ? 0 : 1, maxSteps - change.step));
        change.input.target = static_cast<std::int32_t>(
            change.input.target +
            number(numbers[i + 1], "inputs", -reach - change.input.target, reach - change.input.target));
        const auto buttons =
            static_cast<int>(number(numbers[i + 2], "inputs", 2 * INT16_MIN, 2 * INT16_MAX + 1));
        change.input.fire = (buttons & 1) != 0;
        change.input.aim = static_cast<std::int16_t>(buttons >> 1);
        inputs.push_back(change);
    }
    return inputs;
}

std::string gameJson(const Replay& replay)
{
    std::string text;
    JsonWriter json(text, JsonWriter::Spacing::Compact);
    json.beginObject();
    writeGameMembers(json, replay.rulesVersion, replay.start, replay.result);
    json.key("inputs").beginArray();
    InputChange last(0, 0, false);
    for (const InputChange& change : replay.inputs) {
        json.number(change.step - last.step);
        json.number(change.input.target - last.input.target);
        json.number(2 * change.input.aim + int{change.input.fire});
        last = change;
    }
    json.end();
    json.end();
    return text;
}

} // namespace

Replay readReplay(QByteArray bytes)
{
    if (bytes.isEmpty())
        throw FileError(QCoreApplication::translate("Files", "The file is empty."));
    BricksFile file = readBricks(std::move(bytes));
    if (!file.report.isEmpty())
        throw FileError(QCoreApplication::translate("Files", "This is a tester's report, not a replay."));
    if (file.game.isEmpty())
        throw FileError(QCoreApplication::translate("Files", "This is a level pack, not a replay."));
    const QJsonObject game = QJsonDocument::fromJson(file.game).object();
    Replay replay;
    replay.rulesVersion = game_fields::readRulesVersion(game);
    replay.level = std::make_shared<const Level>(std::move(file.pack.levels.front()));
    replay.start = game_fields::readStart(game);
    replay.inputs = readInputs(game[u"inputs"]);
    replay.result = game_fields::readResult(game);
    return replay;
}

bool isReplayFile(const QString& path)
{
    const QByteArray start = peekBytes(path, 256);
    if (start.isEmpty())
        return path.endsWith(".replay", Qt::CaseInsensitive);
    return start.contains(QByteArray(replayFormatName.data()).prepend('"').append('"'));
}

Replay loadReplay(const QString& path)
{
    try {
        return readReplay(readBytes(path));
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
}

void saveReplay(const QString& path, const Replay& replay)
{
    Level silent = *replay.level; // The viewer plays no sound, and music would be most of the file.
    silent.settings.music = {};
    const Level* level = &silent;
    writeAtomically(path, gzipped(writeBricks({}, {&level, 1}, gameJson(replay))));
}

} // namespace bw
