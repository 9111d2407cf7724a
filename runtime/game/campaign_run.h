#pragma once

#include "game/campaign_rules.h"
#include "game/game.h"

namespace bw {

/// Keeps what outlasts a run through one pack.
class CampaignStore {
public:
    virtual ~CampaignStore() = default;

    /// Its level may lie beyond the pack's end, if the pack was once longer.
    virtual std::optional<Progress> savedGame() = 0;
    virtual void setSavedGame(const std::optional<Progress>& progress) = 0;
    virtual void addClear(std::size_t level, std::int64_t score, int seconds) = 0;
    /// Returns the score's place among the high scores, from 1, if it has one.
    virtual std::optional<int> addScore(const Progress& standing, bool completed) = 0;
};

/// This is one run through a pack. It keeps the pack's saved game up to date, unless that is another run's.
class CampaignRun {
public:
    /// The store must outlive it.
    CampaignRun(CampaignStore& store, std::vector<std::shared_ptr<const Level>> levels,
                const Progress& start);
    /// A run that was not saved cannot be taken up again, so its score is entered.
    ~CampaignRun();
    CampaignRun(const CampaignRun&) = delete;
    CampaignRun& operator=(const CampaignRun&) = delete;

    const Progress& progress() const { return m_progress; }
    bool isAtLastLevel() const { return m_progress.level + 1 == m_levels.size(); }
    [[nodiscard]] Game startLevel(std::uint64_t seed);

    /// Returns another run's saved game, which this one leaves alone until it is as far in level and score,
    /// at the same difficulty. One with no score is replaced at once.
    std::optional<Progress> otherSavedGame() const;
    void replaceSavedGame();

    /// Call this when the player pauses, since the level may then be left. Starting it again does not bring
    /// back the lives that were lost in it.
    void notePause(const Game& game);

    /// Holds what a round meant for the run.
    struct Result {
        RoundEnd type;
        std::optional<int> rank = {}; ///< The score's place among the high scores counts from 1.
        std::size_t skipped = 0;      ///< This is how many levels the run left out.
        std::int64_t score = 0;       ///< This is the run's score after the round.
    };

    /// Ends a round that is over, or that the player gives up for the next level; see judgeRound().
    Result endRound(const Game& game);

private:
    Result endRun(const RoundVerdict& verdict);
    void goOnFrom(const Progress& progress);
    void save();

    CampaignStore& m_store;
    std::vector<std::shared_ptr<const Level>> m_levels;
    Progress m_progress;
    std::optional<Progress> m_saved; ///< This is what this run last saved, or went on from.
    std::int64_t m_scoreSoFar = 0;   ///< This is the score in a level that was interrupted.
};

} // namespace bw
