#pragma once

#include "game/replay.h"

#include <set>

namespace bw {

enum class AttemptEnd : std::uint8_t {
    Won,
    Lost,
    Skipped,
    Restarted,
    Left,
    MovedOn, ///< The level let the player go on without clearing it.
    Paused,  ///< The round was not over when it was last kept.
};
inline constexpr auto attemptEnds = std::to_array<Named<AttemptEnd>>({{AttemptEnd::Won, "won"},
                                                                      {AttemptEnd::Lost, "lost"},
                                                                      {AttemptEnd::Skipped, "skipped"},
                                                                      {AttemptEnd::Restarted, "restarted"},
                                                                      {AttemptEnd::Left, "left"},
                                                                      {AttemptEnd::MovedOn, "moved-on"},
                                                                      {AttemptEnd::Paused, "paused"}});

inline constexpr int bestRating = 5;
/// These limits are in UTF-16 code units, which is what a text field counts.
inline constexpr int longestNote = 2000;
inline constexpr std::size_t mostNotesOfAttempt = 1000;

/// Holds what a tester wrote at one moment of a game.
struct Note {
    Step step;
    std::string text;

    friend bool operator==(const Note&, const Note&) = default;
};

/// Holds what a tester has said about a round.
struct Feedback {
    std::vector<Note> notes = {};
    std::optional<int> rating = {}; ///< It runs from 1 to `bestRating`.

    bool isEmpty() const { return notes.empty() && !rating; }
    friend bool operator==(const Feedback&, const Feedback&) = default;
};

/// Holds a level as a tester had it.
struct Draft {
    std::size_t place; ///< This is where it stood in its pack, counted from 0.
    std::shared_ptr<const Level> level;
    /// This names all that decides how it plays. A report's reader fills it in.
    std::string key = {};
};

/// Holds one round that a tester played.
struct Attempt {
    std::size_t draft = 0; ///< This is a place in the report's drafts.
    AttemptEnd end = AttemptEnd::Left;
    std::int64_t time = 0; ///< It was last written this many milliseconds after 1970 began.
    int rulesVersion = currentRulesVersion;
    Start start = {};
    std::string inputs = {}; ///< See packInputs().
    GameResult result = {};
    Feedback feedback = {};

    friend bool operator==(const Attempt&, const Attempt&) = default;
};

/// Holds one tester's attempts at one pack.
struct Report {
    std::string title;
    std::string tester;   ///< This is the name for the high scores, if there is one.
    std::string testerId; ///< This is a random text that stays the same between a tester's reports.
    std::vector<Draft> drafts = {};
    std::vector<Attempt> attempts = {};
};

/// Counts what a report holds, to tell the tester.
struct ReportContents {
    int attempts = 0;
    int notes = 0;
    std::set<std::size_t> levels = {};
    std::set<std::size_t> ratedLevels = {};

    void add(std::size_t level, std::size_t notesOfAttempt, bool isRated)
    {
        ++attempts;
        notes += static_cast<int>(notesOfAttempt);
        levels.insert(level);
        if (isRated)
            ratedLevels.insert(level);
    }
};

/// Returns the level without its pictures, music and hints. It plays exactly as the original does.
[[nodiscard]] Draft draftOf(const Level& level, std::size_t place);

/// A game that is over was won or lost. `otherwise` says how one that is not has ended.
[[nodiscard]] Attempt attemptOf(const Game& game, AttemptEnd otherwise, Feedback feedback, std::int64_t time);
/// Says whether the round tells anything, which one that was left before its first serve does not.
[[nodiscard]] bool isWorthKeeping(const Game& game, AttemptEnd end, const Feedback& feedback);
/// Returns nothing if the attempt's inputs are damaged.
[[nodiscard]] std::optional<Replay> replayOf(const Attempt& attempt, std::shared_ptr<const Level> level);

/// Returns the text of a report's file, which must have at least one draft.
[[nodiscard]] std::string writeReport(const Report& report);

/// Holds a report whose levels and attempts are JSON already, so that the web page can keep them without a
/// parser.
struct WrittenReport {
    struct Part {
        std::size_t
            place; ///< For a draft, this is its place in the pack. For an attempt, it is that of its draft.
        std::string json;
    };

    std::string title;
    std::string tester;
    std::string testerId;
    std::vector<Part> drafts = {};
    std::vector<Part> attempts = {};
};
[[nodiscard]] std::string writeAttempt(const Attempt& attempt);
[[nodiscard]] std::string writeReport(const WrittenReport& report);

} // namespace bw
