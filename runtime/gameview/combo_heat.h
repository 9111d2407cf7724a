#pragma once

#include "game/game_state.h"
#include "render/material.h"

namespace bw {

/// Returns how far the combo has come, from 0 without a multiplier to 1 at the highest. Effects grow with it.
inline double comboHeat(const Scoreboard& scores)
{
    constexpr int longCombo = 1000;
    return (scores.multiplier() - 1.0) / (Scoreboard::multiplierAt(longCombo) - 1);
}

inline Rgb comboColor(const GameState& state)
{
    const double heat = comboHeat(state.scoreboard);
    return heat == 0 ? accentOf(state.settings().theme)
                     : mixed(gold, 0xffff5a48, static_cast<unsigned>(256 * heat * heat));
}

} // namespace bw
