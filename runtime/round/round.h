#pragma once

#include "gameview/game_renderer.h"
#include "round/controls.h"
#include "round/step_clock.h"
#include "sound/synth.h"

namespace bw {

/// Runs one game in real time, under the player's controls. It needs no widget.
class Round {
public:
    explicit Round(Game game) : m_game(std::move(game)) {}

    const Game& game() const { return m_game; }
    Controls& controls() { return m_controls; }
    bool isRunning() const { return m_running; }
    /// The game advances only while this is on. All keys count as let go, since their releases may be missed.
    void setRunning(bool running, double keySpeed = 1);
    /// If balls are in flight, the game starts slowly, so that the player finds them.
    void easeIn() { m_ease = m_game.state().balls.empty() ? 1 : 0; }
    /// Says whether nothing has been damaged for so long that the player may want a way out.
    bool isStuck() const;
    /// Returns how far the present is from the last step to the next, from 0 to 1.
    double blend() const { return m_game.outcome() == Outcome::Playing ? m_clock.blend() : 1; }

    /// Lets this much time pass, for the game and its effects. Returns true once, when the game has ended.
    bool advance(std::chrono::nanoseconds elapsed, GameRenderer& renderer,
                 const std::function<void(Cue)>& play);

private:
    void step(GameRenderer& renderer, const std::function<void(Cue)>& play);

    Game m_game;
    Controls m_controls;
    StepClock m_clock;
    double m_beat = 0; ///< After a lost life, the game stands still for this many seconds more.
    double m_ease = 1; ///< This is the share of the full pace.
    bool m_running = false;
};

} // namespace bw
