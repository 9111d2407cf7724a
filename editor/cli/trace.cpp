#include "analysis/trace.h"

#include "cli/command.h"
#include "level/limits.h"

namespace bw::cli {
namespace {

QJsonObject jsonOf(const TracePoint& point)
{
    return {{"t", point.seconds},
            {"x", point.position.x},
            {"y", point.position.y},
            {"vx", point.velocity.x + 0.0},
            {"vy", point.velocity.y + 0.0}};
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

    QJsonArray bounces;
    QStringList lines;
    for (const TracePoint& bounce : path->bounces) {
        if (call.has("json"))
            bounces.append(jsonOf(bounce));
        else
            lines.append(lineOf(bounce));
    }
    constexpr auto reasons = std::to_array<Named<TraceEnd>>(
        {{TraceEnd::Time, "time"}, {TraceEnd::Floor, "floor"}, {TraceEnd::Hazard, "hazard"}});
    const QString reason = keyOf(reasons, path->reason).data();
    QJsonObject end = jsonOf(path->end);
    end[u"reason"] = reason;
    lines.append(lineOf(path->end) + "  end=" + reason);
    call.report({{"bounces", bounces}, {"end", end}}, lines);
    return ExitCode::Fine;
}

} // namespace bw::cli
