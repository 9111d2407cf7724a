#include "game/rating.h"
#include "web/imports.h"
#include "web/session.h"
#include "wording/game_words.h"

namespace bw::web {
namespace {

using Control = Menu::Control;

std::string starsText(int stars, int most)
{
    std::string text;
    for (int i = 0; i < most; ++i)
        text += i < stars ? "★" : "☆";
    return text;
}

Control choiceOf(const char* name, const std::string& text, std::vector<std::string> choices, int chosen,
                 const std::function<void(int)>& act)
{
    return {Control::Type::Choice,
            name,
            text,
            [act](const std::string& value) { act(std::stoi(value)); },
            std::to_string(chosen),
            std::move(choices)};
}

void addFullScreenButton(Menu& menu)
{
    menu.addButton("fullScreen", translate("Web", "Full screen"), [] { hostToggleFullScreen(); });
}

} // namespace

void Session::showMenu()
{
    const bool isResultDue = m_secondsSinceEnd.value_or(cardSeconds) >= cardSeconds;
    switch (m_state) {
    case PlayState::Menu:
    case PlayState::Title:
        m_menu = titleMenu();
        break;
    case PlayState::Options:
    case PlayState::RoundOptions:
        m_menu = optionsMenu();
        break;
    case PlayState::Playing:
        m_menu = {};
        break;
    case PlayState::Paused:
        m_menu = pauseMenu();
        break;
    case PlayState::Feedback:
        m_menu = feedbackMenu();
        break;
    case PlayState::Cleared:
        m_menu = isResultDue ? clearedMenu() : Menu{"waiting"};
        break;
    case PlayState::GameOver:
    case PlayState::Ending:
        m_menu = isResultDue ? endOfRunMenu() : Menu{"waiting"};
        break;
    }
    if (!m_saved.isLasting() && (m_state == PlayState::Title || m_state == PlayState::Feedback))
        m_menu.paragraphs.push_back(
            translate("Web", "This browser's storage is blocked or full, so your progress and notes last "
                             "only until you close the page."));
    m_menu.status = m_status;
    if (m_options.reducedMotion && !m_menu.look.empty())
        m_menu.look += " calm";
    hostShowMenu(m_menu.json().c_str());
}

void Session::addButton(Menu& menu, const char* name, const std::string& text, PlayCause cause)
{
    menu.addButton(name, text, [this, cause] { trigger(cause); });
}

void Session::addReportButton(Menu& menu)
{
    menu.addButton("saveReport", translate("Web", "Save a report…"), [this] { saveReport(); });
}

void Session::addNameField(Menu& menu)
{
    const auto enterName = [this](const std::string& name) {
        m_options.name = trimmed(name);
        applyOptions();
    };
    menu.controls.push_back({Control::Type::Line, "name", translate("Web", "Sign your report, if you like"),
                             enterName, m_options.name});
}

void Session::offerToReplaceSave(Menu& menu, PlayCause goOn)
{
    if (!run().otherSavedGame() || run().progress().level == 0)
        return;
    menu.paragraphs.push_back(translate("Web", "This run is not saved, since another game is."));
    menu.addButton("replaceSave", translate("Web", "Save this game instead, and go on"), [this, goOn] {
        run().replaceSavedGame();
        trigger(goOn);
    });
}

std::string Session::credits() const
{
    const std::string author = trimmed(m_header.author);
    std::set<std::string> seen{std::string()};
    std::string designers;
    for (const auto& level : m_levels) {
        if (const std::string name = trimmed(level->settings.author); seen.insert(name).second)
            designers += (designers.empty() ? "" : ", ") + name;
    }
    std::string text = inPlayersLanguage(m_header.properties, "title", m_header.title) + '\n';
    if (!author.empty())
        text += filled(translate("Web", "by %1"), {author}) + '\n';
    if (!designers.empty() && designers != author)
        text += filled(translate("Web", "Levels by %1"), {designers}) + '\n';
    return text + translate("Web", "Made with Brickwright");
}

std::string Session::starsInAll() const
{
    int stars = 0;
    for (std::size_t level = 0; level < m_levels.size(); ++level)
        stars += m_saved.starsOf(level);
    return "★\u00a0" + std::to_string(stars) + '/' + std::to_string(mostStars * m_levels.size());
}

AdviceTexts Session::adviceTexts() const
{
    if (m_usesTouch)
        return {translate("Web", "Drag to steer, and lift your finger to launch"),
                translate("Web", "Hold your finger down to shoot"),
                translate("Web", "Finish the level, or pause to move on"),
                translate("Web", "No progress? Pause to restart or skip the level."),
                {}};
    // These are the keys of js/input.js.
    const auto nameOfKey = [](PlayerAction action) {
        if (action == PlayerAction::Launch)
            return translate("Web", "Space");
        if (action == PlayerAction::Aim)
            return std::string("↓");
        return std::string(action == PlayerAction::Pause ? "P" : "F");
    };
    return adviceForKeys(nameOfKey, true);
}

Menu Session::titleMenu()
{
    const std::string title = inPlayersLanguage(m_header.properties, "title", m_header.title);
    Menu menu{"title", title.empty() ? "Brickwright" : title};
    if (const std::string author = trimmed(m_header.author); !author.empty())
        menu.byline = filled(translate("Web", "by %1"), {author}) + " · ";
    menu.byline += starsInAll();
    if (const std::int64_t best = m_saved.bestScore(); best > 0)
        menu.byline += " · " + filled(translate("Web", "Best score: %1"), {numberText(best)});
    menu.paragraphs.push_back(inPlayersLanguage(m_header.properties, "description", m_header.description));
    if (const std::optional<Progress> saved = m_saved.savedGame(); saved && saved->level < m_levels.size()) {
        menu.addButton("continue",
                       filled(translate("Web", "Continue at level %1"), {std::to_string(saved->level + 1)}),
                       [this, progress = *saved] { startRun(progress); });
    }
    const auto startAt = [this](std::size_t level) {
        startRun({.level = level, .difficulty = m_options.difficulty, .skipped = level});
    };
    menu.addButton("play",
                   menu.controls.empty() ? translate("Web", "Play") : translate("Web", "Start from level 1"),
                   [startAt] { startAt(0); });
    std::vector<std::string> modes;
    modes.reserve(difficulties.size());
    for (const DifficultyInfo& mode : difficulties)
        modes.push_back(nameOfDifficulty(mode.id));
    menu.controls.push_back(choiceOf("difficulty", translate("Web", "Difficulty"), modes,
                                     static_cast<int>(m_options.difficulty), [this](int index) {
                                         m_options.difficulty = difficulties.at(index).id;
                                         applyOptions();
                                     }));
    addButton(menu, "options", translate("Web", "Options"), PlayCause::Configure);
    addFullScreenButton(menu);
    if (m_saved.hasAttempts())
        addReportButton(menu);
    for (std::size_t level = 0; level < m_levels.size(); ++level) {
        const std::string number = std::to_string(level + 1);
        menu.controls.push_back({Control::Type::Level, "level" + number,
                                 number + "  " + nameForPlayer(m_levels[level]->settings, level),
                                 [startAt, level](const std::string&) { startAt(level); },
                                 starsText(m_saved.starsOf(level), mostStars)});
    }
    return menu;
}

Menu Session::optionsMenu()
{
    Menu menu{"card", translate("Web", "Options")};
    const auto addVolume = [&](const char* name, const std::string& text, int Options::*volume) {
        const auto set = [this, volume](const std::string& value) {
            m_options.*volume = std::stoi(value);
            applyOptions();
            if (volume == &Options::volume)
                play({Sound::Paddle});
        };
        menu.controls.push_back({Control::Type::Range, name, text, set, std::to_string(m_options.*volume)});
    };
    const auto addSwitch = [&](const char* name, const std::string& text, bool Options::*flag) {
        menu.controls.push_back(choiceOf(name, text, {translate("Web", "Off"), translate("Web", "On")},
                                         m_options.*flag ? 1 : 0, [this, flag](int index) {
                                             m_options.*flag = index == 1;
                                             applyOptions();
                                         }));
    };
    addVolume("soundVolume", translate("Web", "Sounds"), &Options::volume);
    addVolume("musicVolume", translate("Web", "Music"), &Options::musicVolume);
    addSwitch("mute", translate("Web", "Mute"), &Options::muted);
    addSwitch("reducedMotion", translate("Web", "Reduced motion"), &Options::reducedMotion);
    static constexpr std::array codes{"en", "de", "ko"};
    const auto chosen = static_cast<int>(std::ranges::find(codes, languageCode()) - codes.begin());
    menu.controls.push_back(choiceOf("language", translate("Web", "Language"),
                                     {"English", "Deutsch", "한국어"}, chosen, [this](int index) {
                                         m_options.language = codes.at(index);
                                         hostSetLanguage(m_options.language.c_str());
                                         m_screen = {}; // The HUD is painted anew.
                                         applyOptions();
                                         showMenu();
                                         paint();
                                     }));
    addButton(menu, "back", translate("Web", "Back"), PlayCause::Return);
    return menu;
}

Menu Session::pauseMenu()
{
    Menu menu{"card", translate("Web", "Paused")};
    addButton(menu, "resume", translate("Web", "Resume"), PlayCause::Resume);
    menu.addButton("restart", translate("Web", "&Restart the level"), [this] {
        m_attemptEnd = AttemptEnd::Restarted;
        trigger(PlayCause::Start);
    });
    offerToReplaceSave(menu, PlayCause::Resume);
    if (game().mayMoveOn())
        addButton(menu, "moveOn", translate("Web", "Move &on"), PlayCause::Win);
    else
        menu.addButton("skip",
                       run().isAtLastLevel() ? translate("Web", "&Skip it and finish the pack")
                                             : translate("Web", "&Skip the level"),
                       [this] { skipLevel(); });
    addButton(menu, "feedback", translate("Web", "&Note, rating and report"), PlayCause::Comment);
    addButton(menu, "options", translate("Web", "Options"), PlayCause::Configure);
    addFullScreenButton(menu);
    addButton(menu, "leave", translate("Web", "Menu"), PlayCause::Quit);
    return menu;
}

Menu Session::feedbackMenu()
{
    Menu menu{"card wide", translate("Web", "Tell the designer")};
    menu.paragraphs.push_back(translate("Web", "Nothing is sent anywhere. A report is one file with all your "
                                               "attempts at this pack, which you can give to the designer."));
    for (const Note& note : m_feedback.notes)
        menu.paragraphs.push_back(minutesAndSeconds(note.step * stepSeconds) + "  “" + note.text + "”");
    menu.controls.push_back({Control::Type::Note, "note", translate("Web", "Your note"),
                             [this](const std::string& text) { m_typedNote = text; }, m_typedNote});
    menu.addButton("pinNote", translate("Web", "Pin the note"), [this] {
        pinNote();
        showMenu();
    });
    std::vector<std::string> ratings{translate("Web", "Not rated")};
    for (int stars = 1; stars <= bestRating; ++stars)
        ratings.push_back(starsText(stars, bestRating));
    menu.controls.push_back(choiceOf("rating", translate("Web", "How much do you like this level?"), ratings,
                                     m_feedback.rating.value_or(0), [this](int stars) {
                                         m_feedback.rating = stars > 0 ? std::optional(stars) : std::nullopt;
                                         keepAttempt();
                                     }));
    addNameField(menu);
    addReportButton(menu);
    addButton(menu, "back", translate("Web", "Back"), PlayCause::Return);
    return menu;
}

Menu Session::clearedMenu()
{
    const bool isCleared = game().outcome() == Outcome::Cleared;
    Menu menu{"card", isCleared ? translate("Web", "Level cleared") : translate("Web", "Level passed")};
    if (isCleared) {
        const Rating rating = ratingOf(game());
        menu.stars = rating.stars;
        menu.figures = {{translate("Web", "Time"), minutesAndSeconds(rating.seconds)},
                        {translate("Web", "Par"), minutesAndSeconds(rating.par)},
                        {translate("Web", "Time bonus"), '+' + numberText(rating.timeBonus)},
                        {translate("Web", "Lives bonus"), '+' + numberText(rating.livesBonus)}};
    }
    menu.figures.emplace_back(translate("Web", "Score"), numberText(m_result.score));
    if (m_result.type != RoundEnd::NextLevel) {
        addButton(menu, "finish", translate("Web", "Continue"), PlayCause::Finish);
        return menu;
    }
    addButton(menu, "restart", translate("Web", "Next level"), PlayCause::Start);
    menu.controls.back().text +=
        ": " + nameForPlayer(m_levels[run().progress().level]->settings, run().progress().level);
    offerToReplaceSave(menu, PlayCause::Start);
    addButton(menu, "leave", translate("Web", "Menu"), PlayCause::Quit);
    return menu;
}

Menu Session::endOfRunMenu()
{
    Menu menu{"card"};
    menu.figures = {{translate("Web", "Score"), numberText(m_result.score)}};
    if (m_result.type == RoundEnd::LifeLost || m_result.type == RoundEnd::GameOver) {
        const bool isOver = m_result.type == RoundEnd::GameOver;
        menu.heading = isOver ? translate("Web", "Game over") : translate("Web", "Time is up");
        if (!isOver)
            menu.paragraphs.push_back(translate("Web", "That cost a life."));
        addButton(menu, "restart", translate("Web", "Try again"), PlayCause::Start);
    } else {
        const bool isComplete = m_result.type == RoundEnd::PackComplete;
        bool areAllCleared = true;
        for (std::size_t level = 0; level < m_levels.size(); ++level)
            areAllCleared = areAllCleared && m_saved.starsOf(level) > 0;
        // The designer's last words are for those who have come all the way, in this run or in several.
        const std::string story = isComplete || areAllCleared
                                      ? inPlayersLanguage(m_header.properties, "ending", m_header.ending)
                                      : std::string();
        menu.look = "card wide";
        menu.heading = isComplete ? translate("Web", "Pack complete") : translate("Web", "End of the pack");
        menu.byline = starsInAll();
        menu.paragraphs = {story.empty() ? translate("Web", "Thank you for playing.") : story, credits()};
    }
    addButton(menu, "leave", translate("Web", "Menu"), PlayCause::Quit);
    addReportButton(menu);
    return menu;
}

} // namespace bw::web
