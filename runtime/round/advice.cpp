#include "round/advice.h"

#include "wording/game_words.h"

namespace bw {

AdviceTexts adviceForKeys(const std::function<std::string(PlayerAction)>& nameOfKey, bool isCampaign)
{
    const std::string launch = nameOfKey(PlayerAction::Launch);
    const std::string pause = nameOfKey(PlayerAction::Pause);
    return {filled(translate("Hud", "%1 or click: launch    Wheel, or %2 and steer: aim    %3: pause"),
                   {launch, nameOfKey(PlayerAction::Aim), pause}),
            filled(translate("Hud", "Hold %1 or the mouse button to shoot"), {launch}),
            isCampaign ? translate("Hud", "Finish the level, or press Enter to move on") : std::string(),
            filled(isCampaign ? translate("Hud", "No progress? Press %1 to restart or skip the level.")
                              : translate("Hud", "No progress? Press %1 to restart the level."),
                   {pause}),
            filled(translate("Hud", "Hold %1 to fast-forward"), {nameOfKey(PlayerAction::FastForward)})};
}

std::string adviceFor(const Round& round, const AdviceTexts& texts)
{
    constexpr double nearlyDone = 0.85;
    const Game& game = round.game();
    if (game.state().effects.has(PowerUp::Gun))
        return texts.shoot;
    if (!texts.moveOn.empty() && game.mayMoveOn())
        return texts.moveOn;
    if (round.isStuck())
        return texts.stuck;
    if (!game.state().held.empty())
        return texts.serve;
    return game.progress() > nearlyDone ? texts.fastForward : std::string();
}

} // namespace bw
