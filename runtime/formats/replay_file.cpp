#include "formats/replay_file.h"

#include "bricks/names.h"
#include "formats/bricks.h"
#include "formats/compression.h"
#include "formats/safe_file.h"
#include "level/limits.h"
#include "wording/labels.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bw {
namespace {

constexpr Step maxSteps = 24 * 3600 * stepsPerSecond;
constexpr qsizetype maxBalls = 16;

[[noreturn]] void failAt(const char* key)
{
    throw FileError(
        QCoreApplication::translate("Files", "The replay's %1 is missing, damaged or past its limit.")
            .arg(quote(key)));
}

double number(const QJsonValue& value, const char* key, double min, double max)
{
    if (!value.isDouble() || value.toDouble() < min || value.toDouble() > max)
        failAt(key);
    return value.toDouble();
}

/// 64 bits are too many for a JSON number.
std::uint64_t bits(const QJsonObject& game, const char* key)
{
    bool valid = false;
    const std::uint64_t result = game[QLatin1String(key)].toString().toULongLong(&valid, 16);
    if (!valid)
        failAt(key);
    return result;
}

template <class Table>
auto choice(const QJsonObject& game, const char* key, const Table& table)
{
    if (const auto index = indexOfName(keysOf(table), game[QLatin1String(key)].toString().toStdString()))
        return table[*index].id;
    failAt(key);
}

Start readStart(const QJsonObject& game)
{
    Start start;
    start.seed = bits(game, "seed");
    start.difficulty = choice(game, "difficulty", difficulties);
    if (game.contains(u"lives"))
        start.lives = static_cast<int>(number(game[u"lives"], "lives", 1, limits::lives));
    start.score = static_cast<std::int64_t>(number(game[u"start_score"], "start_score", 0, 0x1p53));
    start.testRun = game[u"test_run"].toBool();
    const QJsonArray balls = game[u"balls"].toArray();
    if (balls.size() > maxBalls)
        failAt("balls");
    for (const auto& ball : balls) {
        const auto at = [&](int index) {
            return number(ball[index], "balls", -limits::coordinate, limits::coordinate);
        };
        start.balls.push_back({{at(0), at(1)}, at(2)});
    }
    return start;
}

/// Each change has three numbers: the steps since the last one, the target's change, and the buttons. Those
/// are twice the aim, plus 1 for fire.
std::vector<InputChange> readInputs(const QJsonValue& value)
{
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

QJsonObject gameJson(const Replay& replay)
{
    QJsonArray inputs;
    InputChange last(0, 0, false);
    for (const InputChange& change : replay.inputs) {
        inputs << change.step - last.step << change.input.target - last.input.target
               << 2 * change.input.aim + int{change.input.fire};
        last = change;
    }
    QJsonArray balls;
    for (const BallStart& ball : replay.start.balls)
        balls.append(QJsonArray{ball.position.x, ball.position.y, ball.angle});
    QJsonObject game{{"rules", replay.rulesVersion},
                     {"seed", QString::number(replay.start.seed, 16)},
                     {"difficulty", toQString(info(replay.start.difficulty).key)},
                     {"start_score", qint64{replay.start.score}},
                     {"test_run", replay.start.testRun},
                     {"balls", balls},
                     {"inputs", inputs},
                     {"steps", replay.result.steps},
                     {"outcome", toQString(keyOf(outcomes, replay.result.outcome))},
                     {"score", qint64{replay.result.score}},
                     {"fingerprint", QString::number(replay.result.fingerprint, 16)}};
    if (replay.start.lives)
        game[u"lives"] = *replay.start.lives;
    return game;
}

} // namespace

Replay readReplay(QByteArray bytes)
{
    if (bytes.isEmpty())
        throw FileError(QCoreApplication::translate("Files", "The file is empty."));
    BricksFile file = readBricks(std::move(bytes));
    if (file.game.isEmpty())
        throw FileError(QCoreApplication::translate("Files", "This is a level pack, not a replay."));
    const QJsonObject game = QJsonDocument::fromJson(file.game).object();
    Replay replay;
    replay.rulesVersion = static_cast<int>(number(game[u"rules"], "rules", 0, 1e9));
    replay.level = std::make_shared<const Level>(std::move(file.pack.levels.front()));
    replay.start = readStart(game);
    replay.inputs = readInputs(game[u"inputs"]);
    replay.result = {choice(game, "outcome", outcomes),
                     static_cast<std::int64_t>(number(game[u"score"], "score", 0, 0x1p53)),
                     static_cast<Step>(number(game[u"steps"], "steps", 0, maxSteps)),
                     bits(game, "fingerprint")};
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
    const QByteArray game = QJsonDocument(gameJson(replay)).toJson(QJsonDocument::Compact);
    Level silent = *replay.level; // The viewer plays no sound, and music would be most of the file.
    silent.settings.music = {};
    const Level* level = &silent;
    writeAtomically(path, gzipped(writeBricks({}, {&level, 1}, game.toStdString())));
}

} // namespace bw
