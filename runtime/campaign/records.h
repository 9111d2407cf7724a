#pragma once

#include "game/campaign_rules.h"

#include <QCoreApplication>
#include <QDate>

#include <functional>
#include <map>

namespace bw {

inline constexpr int longestPlayerName = 12;

struct HighScore {
    std::int64_t score;
    Difficulty difficulty;
    std::size_t level; ///< This is the last level that was played.
    QDate date;
    bool completed = false; ///< The run got through every level of the pack.
    QString name = {};

    friend bool operator==(const HighScore&, const HighScore&) = default;
};

/// Holds a level's best score and best time, which may be from different games.
struct Clear {
    std::int64_t score;
    int seconds;
};
/// Holds clears by the keys that bests.h gives.
using Clears = std::map<QString, Clear>;

struct PackRecord {
    std::optional<Progress> progress;
    std::vector<HighScore> scores; ///< The best score comes first.
    Clears clears;

    /// Returns the saved game, unless the pack has since lost its level.
    std::optional<Progress> resumable(std::size_t levelCount) const
    {
        return progress && progress->level < levelCount ? progress : std::nullopt;
    }
};

/// Holds each pack's progress and high scores.
class Records {
    Q_DECLARE_TR_FUNCTIONS(Records)

public:
    /// With no path, nothing is stored.
    explicit Records(QString path = {});
    static QString usualPath();

    /// Takes in what other windows have stored. Every change does so first.
    void reload();
    PackRecord of(const QString& pack) const;
    void setProgress(const QString& pack, const std::optional<Progress>& progress);
    void addClear(const QString& pack, const QString& level, Clear clear);
    /// Moves clears from each first key to the second.
    void rekeyClears(const QString& pack, const std::map<QString, QString>& keys);
    /// Returns its rank from 1, if it made the list.
    std::optional<int> addScore(const QString& pack, const HighScore& score);
    /// Says whether a score has been added through this object with no name, and has not been given one
    /// since.
    bool awaitsName() const { return !m_nameless.empty(); }
    /// Gives those scores their name.
    void nameScores(const QString& name);

    /// Returns what last went wrong with the file, for the player to read. It is empty if nothing did.
    const QString& errorMessage() const { return m_errorMessage; }

private:
    using Packs = std::map<QString, PackRecord>;
    using Change = std::function<void(Packs&)>;

    void change(const Change& change);
    void save();

    QString m_path;
    QString m_errorMessage;
    Packs m_packs;
    bool m_mayWrite = true;        ///< This is false while the file holds something that we could not read.
    std::vector<Change> m_unsaved; ///< These are in `m_packs`, and wait to be written.
    std::vector<std::pair<QString, HighScore>> m_nameless; ///< Each score is kept with its pack.
};

} // namespace bw
