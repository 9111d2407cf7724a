#include "reports/tester_results.h"

#include "analysis/statistics.h"

#include <set>

namespace bw {
namespace {

/// Returns the level that fits, and among several the one that is most like the draft.
template <class Fits>
std::optional<std::size_t> findLevel(std::span<const LevelIdentity> levels, const Draft& draft,
                                     const Fits& fits)
{
    const auto likeness = [&](std::size_t place) {
        return std::pair(levels[place].name == draft.level->settings.name, place == draft.place);
    };
    std::optional<std::size_t> best;
    for (std::size_t place = 0; place < levels.size(); ++place) {
        if (fits(levels[place]) && (!best || likeness(place) > likeness(*best)))
            best = place;
    }
    return best;
}

/// `ownTitles` holds the titles under which testers have played a level of this pack.
std::optional<std::size_t> findLaterDraft(std::span<const LevelIdentity> levels, const PlayedDraft& played,
                                          std::string_view packTitle,
                                          const std::set<std::string_view>& ownTitles)
{
    const bool isKnownPack = ownTitles.contains(played.packTitle);
    if (!isKnownPack && played.packTitle != packTitle)
        return std::nullopt;
    const std::string& name = played.draft.level->settings.name;
    const auto hasName = [&](const LevelIdentity& level) { return !name.empty() && level.name == name; };
    if (const auto namesake = findLevel(levels, played.draft, hasName))
        return namesake;
    // Two packs without a title need not be the same one.
    const bool hasPlace = (isKnownPack || !packTitle.empty()) && played.draft.place < levels.size();
    return hasPlace ? std::optional(played.draft.place) : std::nullopt;
}

void workOutFigures(TesterResult& result)
{
    std::set<std::string_view> testers;
    std::map<std::string_view, std::pair<std::int64_t, int>> latestRatings;
    std::vector<Step> times;
    for (const auto& played : result.drafts) {
        for (const auto& [id, verified] : played->attempts) {
            const Attempt& attempt = verified->attempt;
            ++result.attempts;
            ++result.ends[static_cast<std::size_t>(attempt.end)];
            result.meanLivesLost += verified->livesLost;
            testers.insert(id.first);
            ++result.attemptsOn[static_cast<std::size_t>(attempt.start.difficulty)];
            if (attempt.end == AttemptEnd::Won && attempt.start.difficulty == Difficulty::Normal)
                result.isProvenWinnable = true;
            if (attempt.end == AttemptEnd::Won)
                times.push_back(verified->stepsInPlay);
            if (const std::optional<int> rating = attempt.feedback.rating)
                latestRatings[id.first] = std::max(latestRatings[id.first], std::pair(attempt.time, *rating));
        }
    }
    result.testers = static_cast<int>(testers.size());
    result.meanLivesLost /= std::max(result.attempts, 1);
    if (!times.empty())
        result.medianSeconds = medianSeconds(std::move(times));
    double sum = 0;
    for (const auto& [tester, latest] : latestRatings)
        sum += latest.second;
    if (!latestRatings.empty())
        result.rating = sum / static_cast<double>(latestRatings.size());
    std::ranges::stable_sort(result.notes, {}, [](const TesterResult::PinnedNote& pinned) {
        return std::pair(pinned.attempt->attempt.time, pinned.note.step);
    });
}

} // namespace

BallMaps TesterResult::maps() const
{
    if (drafts.empty())
        return {};
    BallMaps sum(drafts.front()->draft.level->settings.size);
    for (const auto& played : drafts)
        sum.add(played->maps);
    return sum;
}

TesterResults resultsFor(const TesterGames& games, std::string_view packTitle,
                         std::span<const LevelIdentity> levels)
{
    TesterResults results{std::vector<TesterResult>(levels.size())};
    std::set<std::string_view> ownTitles;
    for (const auto& entry : games.drafts()) {
        if (std::ranges::count(levels, entry.second->draft.key, &LevelIdentity::key) > 0)
            ownTitles.insert(entry.second->packTitle);
    }
    for (const auto& entry : games.drafts()) {
        const PlayedDraft& played = *entry.second;
        const auto playsAlike = [&](const LevelIdentity& level) { return level.key == played.draft.key; };
        const std::optional<std::size_t> same = findLevel(levels, played.draft, playsAlike);
        const std::optional<std::size_t> place =
            same ? same : findLaterDraft(levels, played, packTitle, ownTitles);
        const auto count = static_cast<int>(played.attempts.size());
        if (!place) {
            results.strayAttempts += count;
            continue;
        }
        TesterResult& result = results.levels[*place];
        if (same)
            result.drafts.push_back(entry.second);
        else
            result.olderAttempts += count;
        for (const auto& [id, verified] : played.attempts) {
            for (const Note& note : verified->attempt.feedback.notes)
                result.notes.push_back({note, verified, played.draft.level, !same});
        }
    }
    std::ranges::for_each(results.levels, workOutFigures);
    return results;
}

} // namespace bw
