#pragma once

#include "game/start.h"

#include <QCoreApplication>
#include <QDate>

#include <map>

namespace bw {

/// Where a campaign stands at the start of a level.
struct Progress {
    std::size_t level = 0;
    Difficulty difficulty = Difficulty::Normal;
    std::int64_t score = 0;
    std::optional<int> lives = {};

    friend bool operator==(const Progress&, const Progress&) = default;
};

inline constexpr int longestPlayerName = 12;

struct HighScore {
    std::int64_t score;
    Difficulty difficulty;
    std::size_t level; ///< The last one played.
    QDate date;
    bool completed = false; ///< The pack's last level was cleared.
    QString name = {};
};

/// A level's best score and best time, which may be from different games.
struct Clear {
    std::int64_t score;
    int seconds;
};
/// By PlayablePack::levelKeys().
using Clears = std::map<QString, Clear>;

struct PackRecord {
    std::optional<Progress> progress;
    std::vector<HighScore> scores; ///< The best first.
    Clears clears;

    /// The saved game, unless the pack has since lost its level.
    std::optional<Progress> resumable(std::size_t levelCount) const
    {
        return progress && progress->level < levelCount ? progress : std::nullopt;
    }
};

/// Each pack's progress and high scores.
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
    /// Returns its rank from 1, if it made the list.
    std::optional<int> addScore(const QString& pack, const HighScore& score);

    /// What last went wrong with the file, for the player to read; or empty.
    const QString& trouble() const { return m_trouble; }

private:
    void save();

    QString m_path;
    QString m_trouble;
    std::map<QString, PackRecord> m_packs;
};

} // namespace bw
