#include "reports/tester_games.h"

#include "analysis/parallel.h"

#include <atomic>
#include <mutex>

namespace bw {
namespace {

/// Holds the copies of one round that have come in.
struct Round {
    struct Copy {
        std::size_t report;
        const Attempt* attempt;
    };

    PlayedDraft* draft = nullptr;
    std::vector<Copy> copies;
};

/// A report that was saved in a pause holds the start of a round, and a later one holds more of it.
auto freshnessOf(const Attempt& attempt)
{
    return std::pair(attempt.result.steps, attempt.time);
}

bool isEndTrue(const Attempt& attempt)
{
    switch (attempt.result.outcome) {
    case Outcome::Cleared:
        return attempt.end == AttemptEnd::Won;
    case Outcome::OutOfLives:
    case Outcome::OutOfTime:
        return attempt.end == AttemptEnd::Lost;
    case Outcome::Playing:
        break;
    }
    return attempt.end != AttemptEnd::Won && attempt.end != AttemptEnd::Lost;
}

/// Plays the attempt again. The steps after `counted` go into `maps`.
std::optional<VerifiedAttempt> verify(const Attempt& attempt, const Draft& draft, Step counted,
                                      BallMaps& maps, TaskControl& control)
{
    const std::optional<Replay> replay = replayOf(attempt, draft.level);
    // A game that did not start as a player's does proves nothing about the level.
    if (!replay || !isEndTrue(attempt) || !attempt.start.balls.empty() || attempt.start.testRun)
        return std::nullopt;
    Game game(replay->level, replay->start);
    const GameState& state = game.state();
    int livesLost = 0;
    while (stepAsRecorded(game, *replay)) {
        if (state.step > counted)
            maps.count(state);
        for (const Event& event : state.events)
            livesLost += event.type == EventType::LifeLost ? 1 : 0;
        if (state.step % stepsPerSecond == 0)
            control.check();
    }
    if (resultOf(game) != attempt.result)
        return std::nullopt;
    return VerifiedAttempt{attempt, {}, state.stepsInPlay(), livesLost};
}

/// Takes in the freshest copy of a round that is true. `mutex` guards the draft and the intakes.
void takeIn(Round& round, std::span<const Report> reports, std::vector<TesterGames::Intake>& intakes,
            std::mutex& mutex, TaskControl& control)
{
    std::ranges::stable_sort(round.copies, std::greater<>(),
                             [](const Round::Copy& copy) { return freshnessOf(*copy.attempt); });
    PlayedDraft& played = *round.draft;
    for (const auto& [report, attempt] : round.copies) {
        const std::pair id(reports[report].testerId, attempt->start.seed);
        std::unique_lock lock(mutex);
        const auto known = played.attempts.find(id);
        const Attempt* before = known == played.attempts.end() ? nullptr : &known->second->attempt;
        if (before && freshnessOf(*before) >= freshnessOf(*attempt)) {
            ++intakes[report].duplicates;
            continue;
        }
        const Step counted = before ? before->result.steps : 0;
        lock.unlock();
        BallMaps maps(played.draft.level->settings.size);
        std::optional<VerifiedAttempt> verified = verify(*attempt, played.draft, counted, maps, control);
        lock.lock();
        if (!verified) {
            ++intakes[report].mismatched;
            continue;
        }
        verified->tester = reports[report].tester;
        played.attempts[id] = std::make_shared<const VerifiedAttempt>(std::move(*verified));
        played.maps.add(maps);
        ++intakes[report].added;
    }
}

} // namespace

std::vector<TesterGames::Intake> TesterGames::add(std::span<const Report> reports, TaskControl& control)
{
    std::map<Drafts::key_type, PlayedDraft> changed;
    std::map<std::tuple<PlayedDraft*, std::string_view, std::uint64_t>, std::size_t> places;
    std::vector<Round> rounds;
    for (std::size_t index = 0; index < reports.size(); ++index) {
        const Report& report = reports[index];
        for (const Attempt& attempt : report.attempts) {
            const Draft& draft = report.drafts.at(attempt.draft);
            assert(!draft.key.empty());
            const Drafts::key_type key(draft.key, draft.level->settings.name);
            if (!changed.contains(key)) {
                const auto known = m_drafts.find(key);
                changed.emplace(
                    key, known != m_drafts.end()
                             ? *known->second
                             : PlayedDraft{draft, report.title, {}, BallMaps(draft.level->settings.size)});
            }
            PlayedDraft* played = &changed.at(key);
            const auto [place, isNew] =
                places.try_emplace({played, report.testerId, attempt.start.seed}, rounds.size());
            if (isNew)
                rounds.push_back({played, {}});
            rounds[place->second].copies.push_back({index, &attempt});
        }
    }

    std::vector<Intake> intakes(reports.size());
    std::mutex mutex;
    std::atomic<int> done = 0;
    const auto count = static_cast<int>(rounds.size());
    forEachInParallel(count, 0, [&](int index, int) {
        takeIn(rounds[index], reports, intakes, mutex, control);
        control.report(static_cast<double>(++done) / count);
    });
    for (auto& [key, played] : changed) {
        if (!played.attempts.empty())
            m_drafts[key] = std::make_shared<const PlayedDraft>(std::move(played));
    }
    return intakes;
}

} // namespace bw
