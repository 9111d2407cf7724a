#include "gameview/hud.h"

#include "game/rating.h"
#include "gameview/combo_heat.h"
#include "gameview/game_renderer.h"

namespace bw {

HudLayout HudLayout::of(const LevelSettings& settings, QSize screen)
{
    const double unit = std::max(std::min(screen.height() / 36.0, screen.width() / 24.0), 11.0);
    const auto units = [unit](double count) { return static_cast<int>(count * unit); };
    const QRect all({}, screen);
    const auto centredIn = [&](const QRect& room) {
        const QSize size = GameRenderer::sizeWithin(settings, room.size().expandedTo({1, 1}));
        return QRect(room.topLeft() + QPoint(room.width() - size.width(), room.height() - size.height()) / 2,
                     size);
    };
    const QRect beside = centredIn(all.adjusted(units(9), units(0.8), -units(9), -units(0.3)));
    const QRect between = centredIn(all.adjusted(units(0.4), units(2.9), -units(0.4), -units(1.9)));
    if (beside.width() >= between.width()) {
        const int width = std::min(beside.left() - units(1.5), units(11));
        const int height = std::max(beside.height() - units(0.5), 0);
        return {unit,
                true,
                beside,
                {QRect(beside.left() - units(0.8) - width, beside.top(), width, height),
                 QRect(beside.right() + 1 + units(0.8), beside.top(), width, height)}};
    }
    const int width = std::min(std::max(between.width(), units(30)), screen.width() - units(0.8));
    const int left = (screen.width() - width) / 2;
    return {unit,
            false,
            between,
            {QRect(left, between.top() - units(2.6), width, units(2.1)),
             QRect(left, between.bottom() + 1 + units(0.2), width, units(1.5))}};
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
