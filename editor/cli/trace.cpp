#include "analysis/trace.h"

#include "bricks/json_writer.h"
#include "cli/command.h"
#include "level/limits.h"

#include <cstdio>

namespace bw::cli {
namespace {

void writeMembers(JsonWriter& json, const TracePoint& point)
{
    json.key("t").number(point.seconds);
    json.key("x").number(point.position.x);
    json.key("y").number(point.position.y);
    json.key("vx").number(point.velocity.x + 0.0);
    json.key("vy").number(point.velocity.y + 0.0);
}

/// There may be millions of bounces, so each is printed as soon as it is written.
void printJson(const Trace& path, std::string_view reason)
{
    std::string text;
    const auto print = [&] {
        std::fputs(text.c_str(), stdout);
        text.clear();
    };
    JsonWriter json(text);
    json.beginObject(JsonWriter::Layout::Lines);
    json.key("bounces").beginArray(JsonWriter::Layout::Lines);
    for (const TracePoint& bounce : path.bounces) {
        json.beginObject();
        writeMembers(json, bounce);
        json.end();
        print();
    }
    json.end();
    json.key("end").beginObject();
    writeMembers(json, path.end);
    json.key("reason").text(reason);
    json.end();
    json.end();
    text += '\n';
    print();
}

QString lineOf(const TracePoint& point)
{
    return QString::asprintf("t=%.6f  x=%.4f  y=%.4f  vx=%.4f  vy=%.4f", point.seconds, point.position.x,
                             point.position.y, point.velocity.x + 0.0, point.velocity.y + 0.0);
}

Vec2 parsePoint(const QString& text)
{
    const QStringList parts = text.split(u',');
    bool validX = false;
    bool validY = false;
    const Vec2 point{parts.value(0).toDouble(&validX), parts.value(1).toDouble(&validY)};
    if (parts.size() != 2 || !validX || !validY)
        throw UsageError(Cli::tr("--from takes a point such as 280,400, not %1.").arg(quote(text)));
    return point;
}

} // namespace

ExitCode trace(Invocation& call)
{
    constexpr double longest = 86'400; // s
    call.parse(
        Cli::tr("Follows one ball through a frozen level, by default the first, and lists its bounces."),
        {"FILE"},
        {{"from", Cli::tr("Where the ball's centre starts."), "X,Y"},
         {"angle", Cli::tr("Degrees clockwise from straight up. By default the level's."), "DEG"},
         {"speed", Cli::tr("Pixels a second. By default the level's."), "V"},
         {"seconds", Cli::tr("How long to follow it."), "S", "10"}});
    const Board board(call.loadLevels().front().level, Board::Motion::Frozen);
    const LevelSettings& settings = board.settings();
    const Shot shot{parsePoint(call.text("from")),
                    call.has("angle") ? call.number("angle", -36'000, 36'000) : settings.ballAngle,
                    call.has("speed") ? call.number("speed", 0.001, 10 * limits::ballSpeed)
                                      : settings.ballSpeed,
                    call.number("seconds", 0, longest)};
    if (!settings.field().contains(shot.from))
        throw UsageError(Cli::tr("--from lies outside the field, which is %1 × %2.")
                             .arg(settings.size.x)
                             .arg(settings.size.y));
    const auto path = bw::trace(board, shot);
    if (!path)
        throw UsageError(call.file(0), Cli::tr("The field has no room for a ball."));
    if (path->reason == TraceEnd::TooManyBounces)
        throw UsageError(Cli::tr("The ball bounces more than the limit of %L1 times. Give fewer --seconds.")
                             .arg(shot.maxBounces));

    constexpr auto reasons = std::to_array<Named<TraceEnd>>(
        {{TraceEnd::Time, "time"}, {TraceEnd::Floor, "floor"}, {TraceEnd::Hazard, "hazard"}});
    const std::string_view reason = keyOf(reasons, path->reason);
    if (call.has("json")) {
        printJson(*path, reason);
        return ExitCode::Fine;
    }
    for (const TracePoint& bounce : path->bounces)
        std::puts(qPrintable(lineOf(bounce)));
    std::puts(qPrintable(lineOf(path->end) + "  end=" + reason.data()));
    return ExitCode::Fine;
}

} // namespace bw::cli
