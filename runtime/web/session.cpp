#include "web/session.h"

#include "game/rating.h"
#include "web/imports.h"
#include "wording/game_words.h"

namespace bw::web {
namespace {

std::vector<std::shared_ptr<const Level>> sharedLevels(std::vector<Level> levels)
{
    std::vector<std::shared_ptr<const Level>> shared;
    shared.reserve(levels.size());
    for (Level& level : levels)
        shared.push_back(std::make_shared<const Level>(std::move(level)));
    return shared;
}

} // namespace

Session::Session(Pack pack, bool prefersReducedMotion)
    : m_header(std::move(pack.header)), m_levels(sharedLevels(std::move(pack.levels))),
      m_saved(m_header, m_levels), m_options(Options::load(prefersReducedMotion))
{
    hostSetLanguage(m_options.language.c_str());
    showMenu();
}

const Game& Session::game() const
{
    if (!m_round)
        std::abort();
    return m_round->game();
}

CampaignRun& Session::run()
{
    if (!m_run)
        std::abort();
    return *m_run;
}

void Session::resize(PixelSize size)
{
    m_display.resize(size);
    m_screen.repaintAll();
    paint();
}

void Session::trigger(PlayCause cause)
{
    const auto* const move = std::ranges::find_if(playTransitions, [&](const PlayTransition& each) {
        return each.cause == cause && each.from.value_or(m_state) == m_state;
    });
    if (move == playTransitions.end())
        return;
    const PlayState next = move->to.value_or(PlayState::Title);
    if (m_state == PlayState::Feedback)
        pinNote();
    if (!move->from && m_round)
        endRound();
    if (!m_round && isInRound(next))
        beginRound();
    enter(next);
}

void Session::enter(PlayState state)
{
    m_state = state;
    m_status.clear();
    m_secondsSinceEnd.reset();
    if (m_round) {
        m_round->setRunning(state == PlayState::Playing);
        m_round->easeIn();
    }
    if (state == PlayState::Paused) {
        run().notePause(game());
        keepAttempt();
    } else if (state == PlayState::Cleared || state == PlayState::GameOver) {
        judge();
        if (game().outcome() != Outcome::Playing)
            m_secondsSinceEnd = 0;
    }
    if (!isInRound(state))
        m_run.reset();
    m_advice = adviceTexts();
    updateMusic();
    showMenu();
    paint();
}

void Session::startRun(const Progress& progress)
{
    m_run.emplace(m_saved, m_levels, progress);
    trigger(PlayCause::Start);
}

void Session::beginRound()
{
    m_roundLevel = run().progress().level;
    const std::uint64_t high = hostRandom();
    m_round.emplace(run().startLevel(high << 32 | hostRandom()));
    m_attemptEnd = AttemptEnd::Paused;
    m_feedback = {};
    m_isAttemptKept = false;
    m_screen = {};
    m_screen.renderer().setReducedMotion(m_options.reducedMotion);
}

void Session::endRound()
{
    if (m_attemptEnd == AttemptEnd::Paused)
        m_attemptEnd = AttemptEnd::Left;
    keepAttempt();
    m_round.reset();
}

/// Ends the round for the campaign. It is over, or the player has given it up for the next level.
void Session::judge()
{
    m_attemptEnd = game().mayMoveOn() ? AttemptEnd::MovedOn : AttemptEnd::Skipped;
    m_result = run().endRound(game());
    keepAttempt();
}

void Session::leave()
{
    trigger(PlayCause::Pause);
    if (m_state != PlayState::Feedback)
        return;
    pinNote();
    showMenu();
}

void Session::skipLevel()
{
    if (run().isAtLastLevel())
        return trigger(PlayCause::Lose);
    judge();
    trigger(PlayCause::Start);
}

void Session::keepAttempt()
{
    m_isAttemptKept = m_isAttemptKept || isWorthKeeping(game(), m_attemptEnd, m_feedback);
    if (m_isAttemptKept)
        m_saved.keep(m_roundLevel, attemptOf(game(), m_attemptEnd, m_feedback,
                                             static_cast<std::int64_t>(hostMilliseconds())));
}

void Session::pinNote()
{
    const std::string text = trimmed(std::exchange(m_typedNote, {}));
    if (text.empty() || m_feedback.notes.size() == mostNotesOfAttempt)
        return;
    m_feedback.notes.push_back({game().state().step, text});
    keepAttempt();
}

void Session::saveReport()
{
    if (m_state == PlayState::Feedback)
        pinNote();
    const SavedData::Collection all = m_saved.collect(m_options.name);
    if (all.report.attempts.empty()) {
        m_status = translate("AttemptStore", "There is nothing to report yet. Play a level first.");
    } else {
        const std::string name = taken(
            hostSaveReport(m_header.title.c_str(), m_options.name.c_str(), writeReport(all.report).c_str()));
        m_status =
            filled(
                translate("Web",
                          "Look for “%1” among your downloads. If it is not there, this site allows none."),
                {name}) +
            ' ' + describeReport(all.contents, m_options.name) + ' ' +
            translate("Web", "Nothing was sent: give the file to the designer.");
        if (all.lost > 0)
            m_status += ' ' + translate("Web", "%Ln attempt(s) could no longer be read.", nullptr, all.lost);
    }
    showMenu();
}

void Session::choose(std::size_t control, const std::string& value)
{
    // Acting may replace the menu, so this works on a copy.
    if (control < m_menu.controls.size())
        std::function(m_menu.controls[control].act)(value);
}

void Session::goBack()
{
    if (m_state == PlayState::Playing)
        trigger(PlayCause::Pause);
    else if (m_state == PlayState::Paused)
        trigger(PlayCause::Resume);
    else
        trigger(m_state >= PlayState::Cleared ? PlayCause::Quit : PlayCause::Return);
}

void Session::moveOn()
{
    if (m_state == PlayState::Playing && game().mayMoveOn())
        trigger(PlayCause::Win);
}

void Session::toggleMute()
{
    m_options.muted = !m_options.muted;
    applyOptions();
}

void Session::applyOptions()
{
    m_options.save();
    m_screen.renderer().setReducedMotion(m_options.reducedMotion);
    updateMusic();
}

void Session::updateMusic() const
{
    const LevelSettings* settings = m_round ? &game().state().settings() : nullptr;
    if (!settings || !settings->music)
        return hostSetMusic(-1, 0);
    const bool isSilent = m_options.muted || m_state == PlayState::Paused || m_state == PlayState::Feedback;
    hostSetMusic(std::stoi(settings->music.data()->bytes),
                 isSilent ? 0 : loudnessOf(m_options.musicVolume) * settings->musicVolume / 100);
}

void Session::play(Cue cue)
{
    if (m_options.muted || m_options.volume == 0)
        return;
    std::vector<float>& samples = m_sounds[cue];
    if (samples.empty())
        samples = synthesise(cue.sound, cue.semitones);
    hostPlaySound(samples.data(), static_cast<int>(samples.size()), sampleRate, loudnessOf(m_options.volume));
}

Controls* Session::controls()
{
    return m_round && m_state == PlayState::Playing ? &m_round->controls() : nullptr;
}

void Session::point(Pointer event, Vec2 place)
{
    const bool isTouch = event >= Pointer::TouchDown;
    if (std::exchange(m_usesTouch, isTouch) != isTouch)
        m_advice = adviceTexts();
    Controls* const steering = controls();
    if (!steering)
        return;
    const GameState& state = game().state();
    // The page cannot hold the pointer, so the paddle would stand still while the ball is lost.
    if (event == Pointer::MouseLeave) {
        if (steering->followsPointer() && !state.balls.empty())
            trigger(PlayCause::Pause);
        return;
    }
    const Rect field = m_screen.fieldPlace().toRect();
    const Vec2 inLevel = (place - field.min) * (state.settings().size.x / field.size().x);
    // A finger has no second button, so it aims a waiting serve in the field's upper half.
    const bool aims = event == Pointer::MouseAim || (isTouch && inLevel.y < state.settings().size.y / 2);
    if (aims && !state.held.empty())
        steering->aimAt(inLevel);
    else
        steering->pointAt(inLevel.x);
    // A finger serves as it is lifted, so that it can place the paddle first.
    if (event == Pointer::MouseDown || event == Pointer::TouchUp ||
        (event == Pointer::TouchDown && state.held.empty()))
        steering->setFire(true);
    const bool waitsForLift = isTouch && !state.held.empty();
    if (event == Pointer::MouseUp || event == Pointer::TouchUp || waitsForLift)
        steering->setFire(false);
}

bool Session::advance(double milliseconds)
{
    if (!m_round || m_state == PlayState::Ending)
        return false;
    const bool isOver = game().outcome() != Outcome::Playing;
    if (m_state != PlayState::Playing && !isOver)
        return false;
    // A finger that was down when the ball was lost must not serve the next one.
    if (m_usesTouch && !game().state().held.empty())
        m_round->controls().setFire(false);
    const std::chrono::nanoseconds elapsed(std::llround(std::max(milliseconds, 0.0) * 1e6));
    if (m_round->advance(elapsed, m_screen.renderer(), [this](Cue cue) { play(cue); }))
        trigger(game().outcome() == Outcome::Cleared ? PlayCause::Win : PlayCause::Lose);
    const bool isShowingResult = showResultInTime(milliseconds / 1000);
    paint();
    return m_state == PlayState::Playing || isShowingResult || !m_screen.renderer().particles().isEmpty();
}

/// Lets the last shards fly before the card comes, and then sounds its stars as the style sheet lands them.
bool Session::showResultInTime(double seconds)
{
    constexpr double starSeconds = 0.35;
    constexpr std::array chord{0, 4, 7};
    if (!m_secondsSinceEnd)
        return false;
    const double before = *m_secondsSinceEnd;
    const double now = before + seconds;
    m_secondsSinceEnd = now;
    const auto passes = [&](double moment) { return before < moment && moment <= now; };
    if (passes(cardSeconds))
        showMenu();
    for (int star = 0; star < m_menu.stars.value_or(0); ++star) {
        if (passes(cardSeconds + (star + 1.5) * starSeconds))
            play({Sound::Star, chord.at(star)});
    }
    return now < cardSeconds + (mostStars + 1) * starSeconds;
}

void Session::paint()
{
    if (m_display.size() == PixelSize())
        return;
    if (!m_round || m_state == PlayState::Ending)
        return m_display.showBackdrop(m_header, *m_levels.front());
    m_hud.position = std::to_string(m_roundLevel + 1) + '/' + std::to_string(m_levels.size());
    m_hud.advice = m_state == PlayState::Playing ? adviceFor(*m_round, m_advice) : std::string();
    m_hud.title = nameForPlayer(game().state().settings(), m_roundLevel);
    m_display.show(m_screen, m_screen.paint(game(), m_hud, m_display.size(), m_round->blend()));
}

} // namespace bw::web
