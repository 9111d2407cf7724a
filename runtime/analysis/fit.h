#pragma once

#include "geometry/task_control.h"
#include "level/limits.h"
#include "level/properties.h"

#include <span>

namespace bw {

/// A level has reached its target when its difficulty is within this of it. That leaves room for other seeds
/// to land within 0.5.
inline constexpr double fitTolerance = 0.25;

/// Holds what fitting may change in a level.
struct Tuning {
    double ballSpeed;   ///< px/s
    double paddleWidth; ///< px
    double dropPercent;

    static Tuning of(const LevelSettings& settings)
    {
        return {settings.ballSpeed, settings.paddleWidth, settings.dropPercent};
    }
    void applyTo(LevelSettings& settings) const;
    friend bool operator==(const Tuning&, const Tuning&) = default;
};

/// Describes one of a tuning's values, with the range that any level allows.
struct TuningValue {
    PropertyId property;
    double Tuning::*value;
    double min;
    double max;
};
inline constexpr auto tuningValues = std::to_array<TuningValue>({
    {PropertyId::BallSpeed, &Tuning::ballSpeed, 10, limits::ballSpeed},
    {PropertyId::PaddleWidth, &Tuning::paddleWidth, paddleThickness, limits::coordinate},
    {PropertyId::DropPercent, &Tuning::dropPercent, 0, 100},
});

struct FitLimits {
    Tuning lowest;
    Tuning highest;

    /// Returns wide limits that suit the levels' fields, and that hold the values which they have now.
    static FitLimits usualFor(std::span<const LevelSettings* const> levels);
    /// Says whether they are in order, and are values that a level can have.
    bool isValid() const;
    friend bool operator==(const FitLimits&, const FitLimits&) = default;
};

struct Fit {
    enum class Verdict : std::uint8_t { Reached, StaysEasier, StaysHarder, CannotBeWon };

    double target;
    Tuning before;
    Tuning after; ///< For a level that cannot get there, this is the nearest that the limits allow.
    double difficultyBefore;
    double difficulty;
    Verdict verdict;
};

/// Finds the tuning that gives the level this difficulty. Ball speed and paddle width share the change. The
/// drop chance changes only where they are not enough, and only in a level that has a table of drops.
[[nodiscard]] Fit fitLevel(const std::shared_ptr<const Level>& level, double target, const FitLimits& limits,
                           std::uint64_t seed = 1, int jobs = 0, TaskControl& control = TaskControl::none());

/// Returns targets that rise or fall evenly over the levels.
[[nodiscard]] std::vector<double> straightCurve(double from, double to, std::size_t levelCount);

/// Returns a curve of the same shape for another number of levels.
[[nodiscard]] std::vector<double> stretchedCurve(std::span<const double> curve, std::size_t levelCount);

/// Returns which level to put in each place, so that the difficulties follow the targets as well as they can.
[[nodiscard]] std::vector<std::size_t> orderFor(std::span<const double> difficulties,
                                                std::span<const double> targets);

} // namespace bw
