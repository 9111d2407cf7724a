#pragma once

#include "round/advice.h"
#include "round/play_states.h"
#include "web/display.h"
#include "web/menu.h"
#include "web/saved_data.h"

#include <map>

namespace bw::web {

/// Plays one pack on the page: its states, its campaign and the round that is going on.
class Session {
public:
    Session(Pack pack, bool prefersReducedMotion);

    PlayState state() const { return m_state; }
    void resize(PixelSize size);
    /// Lets time pass, and paints. Returns whether another frame is wanted.
    bool advance(double milliseconds);
    const Rgb* thumbnailOf(std::size_t level, PixelSize size)
    {
        return m_display.thumbnailOf(*m_levels.at(level), size);
    }

    /// Works the control at this place in the menu.
    void choose(std::size_t control, const std::string& value);
    /// A cause that means nothing in the present state is dropped.
    void trigger(PlayCause cause);
    /// Does what Esc does.
    void goBack();
    void moveOn();
    void toggleMute();
    /// Call this when the page is hidden, since it may never be shown again.
    void leave();

    /// Gives null unless a round is being played.
    Controls* controls();
    enum class Pointer { MouseMove, MouseDown, MouseUp, MouseAim, MouseLeave, TouchDown, TouchMove, TouchUp };
    /// The place is in the canvas's pixels.
    void point(Pointer event, Vec2 place);

private:
    /// A result's card comes this many seconds after the game has ended.
    static constexpr double cardSeconds = 1.1;

    const Game& game() const;
    CampaignRun& run();
    void enter(PlayState state);
    void startRun(const Progress& progress);
    void beginRound();
    void endRound();
    void judge();
    void skipLevel();
    void keepAttempt();
    void pinNote();
    void saveReport();
    void applyOptions();
    void updateMusic() const;
    void play(Cue cue);
    bool showResultInTime(double seconds);
    void paint();

    // These decide what each menu says and offers. They are defined in session_menus.cpp.
    void showMenu();
    Menu titleMenu();
    Menu optionsMenu();
    Menu pauseMenu();
    Menu feedbackMenu();
    Menu clearedMenu();
    Menu endOfRunMenu();
    void addButton(Menu& menu, const char* name, const std::string& text, PlayCause cause);
    void addReportButton(Menu& menu);
    void offerToReplaceSave(Menu& menu, PlayCause goOn);
    std::string credits() const;
    void addNameField(Menu& menu);
    std::string starsInAll() const;
    AdviceTexts adviceTexts() const;

    PackHeader m_header;
    std::vector<std::shared_ptr<const Level>> m_levels;
    SavedData m_saved;
    Options m_options;
    PlayState m_state = PlayState::Title;
    Menu m_menu;
    std::string m_status; ///< The menu shows this until the state changes.

    std::optional<CampaignRun> m_run;
    CampaignRun::Result m_result{};
    std::optional<Round> m_round;
    std::size_t m_roundLevel = 0;
    AttemptEnd m_attemptEnd = AttemptEnd::Paused;
    Feedback m_feedback;
    std::string m_typedNote;
    bool m_isAttemptKept = false;
    std::optional<double> m_secondsSinceEnd; ///< It runs while a result is being shown bit by bit.

    Display m_display;
    GameScreen m_screen;
    Hud m_hud;
    AdviceTexts m_advice;
    bool m_usesTouch = false;
    std::map<Cue, std::vector<float>> m_sounds;
};

} // namespace bw::web
