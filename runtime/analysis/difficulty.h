#pragma once

#include "analysis/risks.h"

namespace bw {

/// A level that cannot be won has this difficulty, and no other level does.
inline constexpr double impossible = highestRank;

/// Says whether the check finds no error, and a bot with 99 lives clears the level or is still getting on
/// when it must stop.
[[nodiscard]] bool canBeWon(const std::shared_ptr<const Level>& level,
                            TaskControl& control = TaskControl::none());

/// Rates a level for any lives, ball speed and paddle width.
///
/// The difficulty is about the rank that a bot needs to clear the level half the time. Exactly, it is ten
/// times the share of games lost by bots whose ranks are spread evenly from 0 to 10.
///
/// The bots play at a fixed ball speed and paddle width, and the chance of each miss is worked out
/// afterwards. So the games are the same whatever those settings are, and luck cannot make a faster ball
/// seem easier.
class DifficultyModel {
public:
    /// `jobs` is as in PlaytestOptions, and never changes the result.
    DifficultyModel(const std::shared_ptr<const Level>& level, std::uint64_t seed, int jobs = 0,
                    TaskControl& control = TaskControl::none());

    bool isWinnable() const { return !m_games.empty(); }
    /// Gives the difficulty with the lives, speeds, paddle width and time limit of `settings`, in hundredths.
    /// All else is as in the level. With fewer lives than the level has, the result is less steady.
    double difficultyWith(const LevelSettings& settings) const;

private:
    /// Luck counts for more with fewer lives than this, so those take more games.
    static constexpr int steadyLives = 3;

    void sample(const Level& level, std::uint64_t seed, int jobs, TaskControl& control);

    std::vector<RiskedGame> m_games; ///< They come in pairs of nearly the same rank.
    /// Says how many of the games rate the level with one life, with two, and with more.
    std::array<std::size_t, steadyLives> m_counts{};
};

/// Returns the difficulty of the level as it is, from 0 to 10.
[[nodiscard]] double difficultyOf(const std::shared_ptr<const Level>& level, std::uint64_t seed = 1,
                                  int jobs = 0, TaskControl& control = TaskControl::none());

} // namespace bw
