#include "formats/game_fields.h"

#include "formats/file_error.h"
#include "level/limits.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace bw::game_fields {
namespace {

constexpr qsizetype maxBalls = 16;

/// 64 bits are too many for a JSON number.
std::uint64_t bits(const QJsonObject& game, const char* key)
{
    bool valid = false;
    const std::uint64_t result = game[QLatin1String(key)].toString().toULongLong(&valid, 16);
    if (!valid)
        failAt(key);
    return result;
}

} // namespace

void failAt(const char* key)
{
    throw FileError(
        QCoreApplication::translate("Files", "The game's %1 is missing, damaged or past its limit.")
            .arg(quote(key)));
}

double number(const QJsonValue& value, const char* key, double min, double max)
{
    if (!value.isDouble() || value.toDouble() < min || value.toDouble() > max)
        failAt(key);
    return value.toDouble();
}

int readRulesVersion(const QJsonObject& game)
{
    return static_cast<int>(number(game[u"rules"], "rules", 0, 1e9));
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

GameResult readResult(const QJsonObject& game)
{
    return {choice(game, "outcome", outcomes),
            static_cast<std::int64_t>(number(game[u"score"], "score", 0, 0x1p53)),
            static_cast<Step>(number(game[u"steps"], "steps", 0, maxSteps)), bits(game, "fingerprint")};
}

} // namespace bw::game_fields
