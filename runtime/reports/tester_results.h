#pragma once

#include "reports/tester_games.h"

namespace bw {

/// Names a level of the designer's pack.
struct LevelIdentity {
    std::string key; ///< See Draft::key.
    std::string name;
};

/// Holds how people fared on one level. The figures are for the level as it is now.
struct TesterResult {
    struct PinnedNote {
        Note note;
        std::shared_ptr<const VerifiedAttempt> attempt;
        std::shared_ptr<const Level> draft;
        bool isOnOlderDraft;
    };

    int attempts = 0;
    std::array<int, attemptEnds.size()> ends{};
    int testers = 0;
    std::array<int, difficulties.size()> attemptsOn{}; ///< Counts the attempts on Easy, Normal and Hard.
    bool isProvenWinnable = false;                     ///< Somebody has won it on Normal.
    int olderAttempts = 0; ///< These were made on earlier drafts, and count in no other figure.
    std::optional<double> medianSeconds = {}; ///< This is the median of the attempts that were won.
    std::optional<double> rating = {};        ///< This is the mean of each tester's latest rating.
    double meanLivesLost = 0;
    std::vector<PinnedNote> notes = {};                          ///< The earliest comes first.
    std::vector<std::shared_ptr<const PlayedDraft>> drafts = {}; ///< These play as the level does now.

    int count(AttemptEnd end) const { return ends[static_cast<std::size_t>(end)]; }
    int giveUps() const { return count(AttemptEnd::Skipped) + count(AttemptEnd::Left); }
    /// Returns the share of the finished attempts that got past the level without skipping it.
    std::optional<double> passRate() const
    {
        const int finished = attempts - count(AttemptEnd::Paused);
        const double passed = count(AttemptEnd::Won) + count(AttemptEnd::MovedOn);
        return finished > 0 ? std::optional(passed / finished) : std::nullopt;
    }
    /// Returns the sum of the drafts' maps, which is empty if there are no drafts.
    [[nodiscard]] BallMaps maps() const;
};

struct TesterResults {
    std::vector<TesterResult> levels;
    int strayAttempts = 0; ///< These were made on levels that the pack does not have in any draft.
};

/// Gives each attempt to the level that plays as its draft does. Failing that, if it was made on this pack,
/// it is an attempt on an older draft of the level with the same name, or else of the one in the same place.
[[nodiscard]] TesterResults resultsFor(const TesterGames& games, std::string_view packTitle,
                                       std::span<const LevelIdentity> levels);

} // namespace bw
