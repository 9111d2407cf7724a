#include "gameview/hud.h"

#include "game/rating.h"
#include "gameview/combo_heat.h"

namespace bw {

HudLayout HudLayout::of(const LevelSettings& settings, PixelSize screen)
{
    const double unit = std::max(std::min(screen.height / 36.0, screen.width / 24.0), 11.0);
    const auto units = [unit](double count) { return static_cast<int>(count * unit); };
    const auto centredWithin = [&](double side, double above, double below) {
        const PixelRect room{units(side), units(above), screen.width - units(side),
                             screen.height - units(below)};
        const PixelSize size = room.size().fitting(settings.size);
        return PixelRect::at(room.left + (room.width() - size.width) / 2,
                             room.top + (room.height() - size.height) / 2, size);
    };
    const PixelRect beside = centredWithin(9, 0.8, 0.3);
    const PixelRect between = centredWithin(0.4, 2.9, 1.9);
    if (beside.width() >= between.width()) {
        const PixelSize size{std::min(beside.left - units(1.5), units(11)),
                             std::max(beside.height() - units(0.5), 0)};
        return {unit,
                true,
                beside,
                {PixelRect::at(beside.left - units(0.8) - size.width, beside.top, size),
                 PixelRect::at(beside.right + units(0.8), beside.top, size)}};
    }
    const int width = std::min(std::max(between.width(), units(30)), screen.width - units(0.8));
    const int left = (screen.width - width) / 2;
    return {unit,
            false,
            between,
            {PixelRect::at(left, between.top - units(2.6), {width, units(2.1)}),
             PixelRect::at(left, between.bottom + units(0.2), {width, units(1.5)})}};
}

HudContent HudContent::of(const Game& game, const Hud& texts, int par)
{
    const GameState& state = game.state();
    const LevelSettings& settings = state.settings();
    const Scoreboard& scores = state.scoreboard;
    const int seconds = state.stepsInPlay() / stepsPerSecond;
    const int secondsLeft = std::max(settings.timeLimit - seconds, 0);
    const int stars = starsFor(seconds, par);
    const std::array lastsUntil{0, secondsForTwoStars(par), par};
    const std::int64_t toGo =
        settings.goal == Goal::Score ? game.start().score + settings.goalScore - scores.score() : 0;
    HudContent content{accentOf(settings.theme),
                       {texts.position, texts.title, static_cast<int>(100 * game.progress()), scores.lives(),
                        settings.timeLimit > 0 ? secondsLeft : seconds,
                        settings.timeLimit > 0 && secondsLeft <= 10, stars, lastsUntil[stars - 1]},
                       {scores.score(), std::max<std::int64_t>(toGo, 0), scores.combo(), scores.multiplier(),
                        comboColor(state)},
                       {},
                       texts.advice};
    if (settings.timeLimit > 0 && stars > 1) // The clock counts down, so the mark must too.
        content.standing.secondsForStars = std::max(settings.timeLimit - lastsUntil[stars - 1], 0);
    for (const PowerUpInfo& row : powerUps) {
        if (state.effects.has(row.id))
            content.effects.push_back(
                {row.id, (state.effects.end(row.id) - state.step) * 10 / stepsPerSecond + 1});
    }
    return content;
}

} // namespace bw
