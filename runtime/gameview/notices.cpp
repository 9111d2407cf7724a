#include "gameview/notices.h"

#include "wording/game_words.h"

namespace bw {
namespace {

std::string goalText(const LevelSettings& settings)
{
    if (settings.goal == Goal::Score)
        return filled(translate("Hud", "Goal: %L1 points"), {numberText(settings.goalScore)});
    return settings.goal == Goal::Share
               ? filled(translate("Hud", "Goal: %1% of the bricks"), {numberText(settings.goalPercent)})
               : std::string();
}

} // namespace

void paintNotice(LevelPainter& painter, const Rect& field, const std::string& text, double height, Rgb ink)
{
    const double scale = painter.view().scale;
    const double line = std::max(std::min(field.size().y / 34, field.size().x / 22), 11 / scale);
    const TextStyle style{static_cast<int>(line * scale), true,
                          std::max(static_cast<int>((field.size().x - 4 * line) * scale), 40),
                          TextStyle::Fit::WrapCentred};
    const Vec2 size = painter.sizeOf(text, style);
    const Vec2 middle{field.centre().x, std::max(field.size().y * height - size.y / 2, size.y / 2 + line)};
    painter.spot({middle, {}}, size + Vec2{2, 1} * line, line * 0.7,
                 withAlpha(night, alphaOf(ink) * 2 / 3)); // The ball stays visible behind it.
    painter.text(text, style, middle, anchor::centre, ink);
}

void paintHint(LevelPainter& painter, const GameState& state)
{
    if (state.firstLaunch || state.outcome != Outcome::Playing)
        return;
    const LevelSettings& settings = state.settings();
    const std::string hint = firstLetters(inPlayersLanguage(settings.properties, "hint", settings.hint), 600);
    const std::string text = trimmed(hint + '\n' + goalText(settings));
    if (!text.empty())
        paintNotice(painter, state.settings().field(), text, 0.8, white);
}

} // namespace bw
