#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "game/game.h"

namespace bw {

/// One run through a pack. It keeps the pack's saved game up to date, unless that is another run's.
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

    /// Another run's saved game, which this one leaves alone until it is as far in level and score, at the
    /// same difficulty. One with no score is replaced at once.
    std::optional<Progress> otherSavedGame() const;
    void replaceSavedGame();

    /// Call when a level may be left unfinished. Starting it again does not bring back the lives lost in it.
    void interrupt(int lives, std::int64_t score);
    void noteCleared(const Game& game);
    /// A level counts as passed if it was cleared, or if it let the player move on.
    enum class Leaving { Passed, Skipped };
    void goToNextLevel(const Scoreboard& scores, Leaving leaving);
    enum class End { Passed, Skipped, Lost }; ///< What became of the last level that was played.
    /// Whether the run has passed every level, if it ends so.
    bool completesPack(End end) const { return end == End::Passed && m_progress.skipped == 0; }
    /// Returns the score's rank from 1, if it made the list. After a loss, the level starts afresh.
    std::optional<int> finish(End end, std::int64_t score);

private:
    void save();
    std::optional<int> enterScore(const Progress& standing, bool completed = false);

    Records& m_records;
    PlayablePack m_pack;
    Progress m_progress;
    QString m_player;
    std::optional<Progress> m_saved; ///< What this run last saved, or went on from.
    std::int64_t m_scoreSoFar = 0;   ///< In a level that was interrupted.
};

} // namespace bw
