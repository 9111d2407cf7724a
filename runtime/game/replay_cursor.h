#pragma once

#include "game/replay.h"

#include <map>

namespace bw {

/// Plays a replay, and keeps checkpoints on the way, so that going back need not start from the beginning.
class ReplayCursor {
public:
    explicit ReplayCursor(Replay replay);

    const Replay& replay() const { return m_replay; }
    /// The reference stays valid as the cursor moves.
    const Game& game() const { return m_game; }
    Step position() const { return m_game.state().step; }

    /// Makes one step. It returns false at the replay's end.
    bool step();
    /// Goes as near to `target` as it can without playing, and never past it.
    void jumpTowards(Step target);

private:
    void keepCheckpoint();

    Replay m_replay;
    Game m_game;
    std::map<Step, Game> m_checkpoints;
    Step m_interval = stepsPerSecond / 2; ///< It doubles whenever the checkpoints would take too much memory.
};

} // namespace bw
