#include "analysis/fit.h"

#include "analysis/difficulty.h"
#include "level/limits.h"

#include <cassert>
#include <numeric>

namespace bw {
namespace {

/// A level that is as near as this is left as it is.
constexpr double nearEnough = 0.1;

struct Candidate {
    Tuning tuning;
    double difficulty;
};

/// Narrows the limits to what the level can take.
FitLimits limitsFor(const LevelSettings& settings, FitLimits limits)
{
    for (Tuning* end : {&limits.lowest, &limits.highest}) {
        end->paddleWidth = std::clamp(end->paddleWidth, paddleThickness, settings.size.x);
        if (settings.dropTable.empty())
            end->dropPercent = settings.dropPercent;
    }
    return limits;
}

Tuning clamped(const Tuning& tuning, const FitLimits& limits)
{
    return {std::clamp(tuning.ballSpeed, limits.lowest.ballSpeed, limits.highest.ballSpeed),
            std::clamp(tuning.paddleWidth, limits.lowest.paddleWidth, limits.highest.paddleWidth),
            std::clamp(tuning.dropPercent, limits.lowest.dropPercent, limits.highest.dropPercent)};
}

/// Searches the way from `start` to the hardest or the easiest speed and width.
Candidate nearestPace(const DifficultyModel& model, LevelSettings settings, const Tuning& start,
                      double target, const FitLimits& limits)
{
    const auto rated = [&](const Tuning& tuning) {
        tuning.applyTo(settings);
        return Candidate{tuning, model.difficultyWith(settings)};
    };
    Candidate best = rated(start);
    if (std::abs(best.difficulty - target) <= nearEnough)
        return best;
    const bool mustRise = best.difficulty < target;
    const auto walkTo = [&](double endSpeed, double endWidth) {
        const auto isShortAt = [&](double share) {
            const auto between = [&](double from, double to) {
                return std::round(from * std::pow(to / from, share));
            };
            const Candidate tried = rated(clamped(
                {between(start.ballSpeed, endSpeed), between(start.paddleWidth, endWidth), start.dropPercent},
                limits));
            // A change that hardly helps is not worth making.
            if (std::abs(tried.difficulty - target) < std::abs(best.difficulty - target) - 0.01)
                best = tried;
            return (tried.difficulty < target) == mustRise;
        };
        // Against a time limit, the best pace may lie anywhere on the way. So this first strides along it.
        constexpr double stride = 0.125;
        double low = 0;
        while (low < 1 && isShortAt(low + stride))
            low += stride;
        double high = low + stride;
        for (int halving = 0; halving < 5 && low < 1; ++halving) {
            const double middle = (low + high) / 2;
            (isShortAt(middle) ? low : high) = middle;
        }
    };
    const auto& [lowest, highest] = limits;
    walkTo((mustRise ? highest : lowest).ballSpeed, (mustRise ? lowest : highest).paddleWidth);
    // In a race against the clock, it may be the faster ball that helps.
    if (settings.timeLimit > 0 && std::abs(best.difficulty - target) > nearEnough)
        walkTo((mustRise ? lowest : highest).ballSpeed, (mustRise ? lowest : highest).paddleWidth);
    return best;
}

std::shared_ptr<const Level> tuned(const Level& level, const Tuning& tuning)
{
    auto result = std::make_shared<Level>(level);
    tuning.applyTo(result->settings);
    return result;
}

std::vector<std::size_t> placesByValue(std::span<const double> values)
{
    std::vector<std::size_t> places(values.size());
    std::iota(places.begin(), places.end(), 0);
    std::ranges::stable_sort(places, {}, [&](std::size_t place) { return values[place]; });
    return places;
}

} // namespace

void Tuning::applyTo(LevelSettings& settings) const
{
    settings.ballSpeed = ballSpeed;
    settings.paddleWidth = paddleWidth;
    settings.dropPercent = dropPercent;
}

bool FitLimits::isValid() const
{
    return std::ranges::all_of(tuningValues, [this](const TuningValue& each) {
        return each.min <= lowest.*each.value && lowest.*each.value <= highest.*each.value &&
               highest.*each.value <= each.max;
    });
}

FitLimits FitLimits::usualFor(std::span<const LevelSettings* const> levels)
{
    assert(!levels.empty());
    FitLimits result{{infinity, infinity, 0}, {0, 0, 30}};
    const auto widen = [&](double Tuning::*value, double low, double high) {
        result.lowest.*value = std::min(result.lowest.*value, low);
        result.highest.*value = std::max(result.highest.*value, high);
    };
    for (const LevelSettings* level : levels) {
        const LevelSettings& settings = *level;
        const double speed = usualBallSpeed(settings.size);
        const double width = usualPaddleWidth(settings.size);
        widen(&Tuning::ballSpeed, std::max(std::round(speed / 2), 10.0),
              std::min(std::round(speed * 8 / 3), limits::ballSpeed));
        widen(&Tuning::paddleWidth, std::max(std::round(width / 2), paddleThickness), std::round(width * 2));
        for (const TuningValue& each : tuningValues)
            widen(each.value, Tuning::of(settings).*each.value, Tuning::of(settings).*each.value);
    }
    return result;
}

Fit fitLevel(const std::shared_ptr<const Level>& level, double target, const FitLimits& limits,
             std::uint64_t seed, int jobs, TaskControl& control)
{
    assert(target >= 0 && target <= impossible && limits.isValid());
    const Tuning before = Tuning::of(level->settings);
    const FitLimits allowed = limitsFor(level->settings, limits);
    // A level whose time is too short for its ball may be won with a faster one.
    const bool isWinnable = canBeWon(level, control);
    const double speedToTry =
        isWinnable || level->settings.timeLimit == 0 ? before.ballSpeed : allowed.highest.ballSpeed;
    const auto withDrops = [&](double percent) {
        return tuned(*level, {speedToTry, before.paddleWidth, percent});
    };
    TaskPart firstPart(control, 0, 0.8);
    const DifficultyModel model(withDrops(before.dropPercent), seed, jobs, firstPart);
    Fit fit{target,     before,
            before,     isWinnable ? model.difficultyWith(level->settings) : impossible,
            impossible, Fit::Verdict::CannotBeWon};
    if (!model.isWinnable())
        return fit;

    const Tuning start = clamped(before, allowed);
    TaskPart rest(control, 0.8, 0.8);
    const auto nearestWith = [&](double dropPercent) {
        const Tuning from{start.ballSpeed, start.paddleWidth, dropPercent};
        if (dropPercent == before.dropPercent)
            return nearestPace(model, level->settings, from, target, allowed);
        const DifficultyModel other(withDrops(dropPercent), seed, jobs, rest);
        return nearestPace(other, level->settings, from, target, allowed);
    };
    const auto distanceOf = [&](const Candidate& candidate) {
        return std::abs(candidate.difficulty - target);
    };
    Candidate best = nearestWith(start.dropPercent);
    // Drops may help or harm, so both ends are tried. One that overshoots is met by less speed.
    for (const double dropPercent : {allowed.highest.dropPercent, allowed.lowest.dropPercent}) {
        if (distanceOf(best) <= fitTolerance || dropPercent == start.dropPercent)
            continue;
        if (const Candidate other = nearestWith(dropPercent);
            distanceOf(other) < distanceOf(best) - nearEnough)
            best = other;
    }
    // The model takes for granted that the level can still be won, which a slower ball or a wider paddle may
    // spoil.
    if (best.tuning != before && !canBeWon(tuned(*level, best.tuning), rest))
        best = {before, fit.difficultyBefore};
    if (!isWinnable && best.tuning == before)
        return fit;

    fit.after = best.tuning;
    fit.difficulty = best.difficulty;
    if (distanceOf(best) <= fitTolerance)
        fit.verdict = Fit::Verdict::Reached;
    else
        fit.verdict = best.difficulty < target ? Fit::Verdict::StaysEasier : Fit::Verdict::StaysHarder;
    return fit;
}

std::vector<double> straightCurve(double from, double to, std::size_t levelCount)
{
    return stretchedCurve(std::array{from, to}, levelCount);
}

std::vector<double> stretchedCurve(std::span<const double> curve, std::size_t levelCount)
{
    assert(!curve.empty());
    std::vector<double> targets(levelCount, curve.front());
    for (std::size_t i = 1; i < levelCount; ++i) {
        const double place =
            static_cast<double>(i * (curve.size() - 1)) / static_cast<double>(levelCount - 1);
        const auto below = static_cast<std::size_t>(place);
        const double value =
            std::lerp(curve[below], curve[std::min(below + 1, curve.size() - 1)], place - std::floor(place));
        targets[i] = std::round(100 * value) / 100;
    }
    return targets;
}

std::vector<std::size_t> orderFor(std::span<const double> difficulties, std::span<const double> targets)
{
    assert(difficulties.size() == targets.size());
    const std::vector<std::size_t> levels = placesByValue(difficulties);
    const std::vector<std::size_t> places = placesByValue(targets);
    std::vector<std::size_t> order(levels.size());
    for (std::size_t rank = 0; rank < levels.size(); ++rank)
        order[places[rank]] = levels[rank];
    return order;
}

} // namespace bw
