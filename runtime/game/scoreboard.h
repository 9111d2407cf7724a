#pragma once

#include "game/board.h"
#include "game/event.h"
#include "game/start.h"

namespace bw {

/// Keeps the score, combo and lives. It only reacts to events.
class Scoreboard {
public:
    Scoreboard(const LevelSettings& settings, const Start& start);

    std::int64_t score() const { return m_score; }
    /// The count includes the life in play.
    int lives() const { return m_lives; }
    /// Returns the number of bricks destroyed since a ball last touched the paddle.
    int combo() const { return m_combo; }
    /// Returns the multiplier of a brick's score. It rises by one for every four in the combo, up to five.
    static int multiplierAt(int combo) { return std::min(1 + combo / 4, 5); }
    int multiplier() const { return multiplierAt(m_combo); }

    /// Fills in the event's points.
    void react(Event& event, const Board& board);

private:
    std::int64_t m_score;
    int m_lives;
    int m_combo = 0;
    int m_percent;
};

} // namespace bw
