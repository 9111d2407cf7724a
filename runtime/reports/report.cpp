#include "reports/report.h"

#include "bricks/writer.h"
#include "reports/game_json.h"
#include "reports/packed_inputs.h"

namespace bw {

Draft draftOf(const Level& level, std::size_t place)
{
    auto plain = std::make_shared<Level>(withoutLooks(level));
    plain->settings.name = level.settings.name;
    plain->settings.theme = level.settings.theme;
    return {place, std::move(plain)};
}

Attempt attemptOf(const Game& game, AttemptEnd otherwise, Feedback feedback, std::int64_t time)
{
    assert(otherwise != AttemptEnd::Won && otherwise != AttemptEnd::Lost);
    AttemptEnd end = otherwise;
    if (game.outcome() != Outcome::Playing)
        end = game.outcome() == Outcome::Cleared ? AttemptEnd::Won : AttemptEnd::Lost;
    return {.end = end,
            .time = time,
            .start = game.start(),
            .inputs = packInputs(game.inputs().changes()),
            .result = resultOf(game),
            .feedback = std::move(feedback)};
}

bool isWorthKeeping(const Game& game, AttemptEnd end, const Feedback& feedback)
{
    return game.state().firstLaunch || game.outcome() != Outcome::Playing || end == AttemptEnd::Skipped ||
           !feedback.isEmpty();
}

std::optional<Replay> replayOf(const Attempt& attempt, std::shared_ptr<const Level> level)
{
    std::optional<std::vector<InputChange>> inputs = unpackInputs(attempt.inputs, attempt.result.steps);
    if (!inputs)
        return std::nullopt;
    return Replay{attempt.rulesVersion, std::move(level), attempt.start, std::move(*inputs), attempt.result};
}

std::string writeAttempt(const Attempt& attempt)
{
    std::string text;
    JsonWriter json(text, JsonWriter::Spacing::Compact);
    json.beginObject();
    json.key("end").text(keyOf(attemptEnds, attempt.end));
    json.key("time").number(static_cast<double>(attempt.time));
    if (attempt.feedback.rating)
        json.key("rating").number(*attempt.feedback.rating);
    json.key("notes").beginArray();
    for (const Note& note : attempt.feedback.notes) {
        json.beginObject();
        json.key("step").number(note.step);
        json.key("text").text(note.text);
        json.end();
    }
    json.end();
    writeGameMembers(json, attempt.rulesVersion, attempt.start, attempt.result);
    json.key("inputs").base64(attempt.inputs);
    json.end();
    return text;
}

std::string writeReport(const Report& report)
{
    WrittenReport written{report.title, report.tester, report.testerId};
    for (const Draft& draft : report.drafts)
        written.drafts.push_back({draft.place, bricks::write(*draft.level)});
    for (const Attempt& attempt : report.attempts)
        written.attempts.push_back({attempt.draft, writeAttempt(attempt)});
    return writeReport(written);
}

std::string writeReport(const WrittenReport& report)
{
    assert(!report.drafts.empty());
    constexpr auto lines = JsonWriter::Layout::Lines;
    std::string text;
    JsonWriter json(text, JsonWriter::Spacing::Compact);
    json.beginObject(lines);
    json.key("format").text(reportFormatName);
    json.key("version").number(bricksVersion);
    json.key("title").text(report.title);
    json.key("report").beginObject(lines);
    json.key("tester").text(report.tester);
    json.key("tester_id").text(report.testerId);
    json.key("numbers").beginArray();
    for (const WrittenReport::Part& draft : report.drafts)
        json.number(static_cast<double>(draft.place + 1));
    json.end();
    json.key("attempts").beginArray(lines);
    for (const WrittenReport::Part& attempt : report.attempts)
        json.verbatim("{\"draft\":" + std::to_string(attempt.place + 1) + ',' + attempt.json.substr(1));
    json.end();
    json.end();
    json.key("levels").beginArray(lines);
    for (const WrittenReport::Part& draft : report.drafts)
        json.verbatim(draft.json);
    json.end();
    json.end();
    return text + '\n';
}

} // namespace bw
