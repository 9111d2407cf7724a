#include "reports/game_json.h"

#include <charconv>

namespace bw {
namespace {

/// 64 bits are too many for a JSON number.
void writeBits(JsonWriter& json, std::uint64_t bits)
{
    std::array<char, 16> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), bits, 16).ptr;
    json.text({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

} // namespace

void writeGameMembers(JsonWriter& json, int rulesVersion, const Start& start, const GameResult& result)
{
    json.key("rules").number(rulesVersion);
    writeBits(json.key("seed"), start.seed);
    json.key("difficulty").text(info(start.difficulty).key);
    if (start.lives)
        json.key("lives").number(*start.lives);
    json.key("start_score").number(static_cast<double>(start.score));
    json.key("test_run").flag(start.testRun);
    json.key("balls").beginArray();
    for (const BallStart& ball : start.balls) {
        json.beginArray();
        for (const double value : {ball.position.x, ball.position.y, ball.angle})
            json.number(value);
        json.end();
    }
    json.end();
    json.key("steps").number(result.steps);
    json.key("outcome").text(keyOf(outcomes, result.outcome));
    json.key("score").number(static_cast<double>(result.score));
    writeBits(json.key("fingerprint"), result.fingerprint);
}

} // namespace bw
