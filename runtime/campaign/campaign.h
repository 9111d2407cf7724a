#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "game/game.h"

namespace bw {

/// This is one run through a pack. It keeps the pack's saved game up to date, unless that is another run's.
class Campaign {
public:
    /// The records must outlive it.
    Campaign(Records& records, PlayablePack pack, const Progress& start, QString player);
    /// A run that was not saved cannot be taken up again, so its score is entered.
    ~Campaign();
    Q_DISABLE_COPY_MOVE(Campaign)

    const Progress& progress() const { return m_progress; }
    void setPlayer(const QString& name) { m_player = name; }
    bool isAtLastLevel() const { return m_progress.level + 1 == m_pack.levels.size(); }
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
        std::int64_t score = 0;       ///< This is the score of a run that has ended.
    };

    /// Ends a round that is over, or that the player gives up for the next level; see judgeRound().
    Result endRound(const Game& game);

private:
    Result endRun(const RoundVerdict& verdict);
    void goOnFrom(const Progress& progress);
    void save();
    std::optional<int> enterScore(const Progress& standing, bool completed = false);

    Records& m_records;
    PlayablePack m_pack;
    Progress m_progress;
    QString m_player;
    std::optional<Progress> m_saved; ///< This is what this run last saved, or went on from.
    std::int64_t m_scoreSoFar = 0;   ///< This is the score in a level that was interrupted.
};

} // namespace bw
