#include "round/round.h"

#include "sound/cues.h"

namespace bw {

void Round::setRunning(bool running, double keySpeed)
{
    m_running = running;
    m_controls = Controls(keySpeed);
}

bool Round::isStuck() const
{
    constexpr Step stuckSteps = 25 * stepsPerSecond;
    const GameState& state = m_game.state();
    return state.firstLaunch && state.step - state.lastDamage > stuckSteps &&
           (state.board.requiredTotal() > 0 || state.settings().goal == Goal::Score);
}

void Round::step(GameRenderer& renderer, const std::function<void(Cue)>& play)
{
    constexpr double beatSeconds = 0.6;
    m_game.step(m_controls.next(m_game));
    renderer.follow(m_game.state());
    for (const Cue cue : cuesOf(m_game.state()))
        play(cue);
    if (std::ranges::count(m_game.events(), EventType::LifeLost, &Event::type) > 0 &&
        m_game.state().balls.empty())
        m_beat = beatSeconds;
}

bool Round::advance(std::chrono::nanoseconds elapsed, GameRenderer& renderer,
                    const std::function<void(Cue)>& play)
{
    constexpr double fastForwardPace = 3;
    constexpr double easeSeconds = 1.2;
    const double seconds = std::min(std::chrono::duration<double>(elapsed).count(), 0.1);
    m_ease = std::min(m_ease + seconds / easeSeconds, 1.0);
    if (m_beat > 0) {
        m_beat -= seconds;
        m_controls.forgetPress();
    } else if (m_running) {
        const int steps =
            m_clock.advance(elapsed, m_ease * (m_controls.isFastForwarding() ? fastForwardPace : 1));
        for (int i = 0; i < steps && m_game.outcome() == Outcome::Playing && m_beat <= 0; ++i)
            step(renderer, play);
    }
    renderer.particles().advance(seconds);
    if (!m_running || m_game.outcome() == Outcome::Playing)
        return false;
    m_running = false;
    play({m_game.outcome() == Outcome::Cleared ? Sound::Cleared : Sound::GameOver});
    return true;
}

} // namespace bw
