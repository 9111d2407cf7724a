#include "document/curves.h"

#include "document/transforms.h"
#include "level/limits.h"

namespace bw {
namespace {

using Line = std::vector<Vec2>;

/// Reads a line by the distance along it. Its normals turn smoothly from point to point.
class MeasuredLine {
public:
    struct Station {
        Vec2 point;
        Vec2 normal;
    };

    /// It needs two points, and no point twice in a row.
    explicit MeasuredLine(std::span<const Vec2> line)
        : m_isClosed(line.size() > 2 && line.front() == line.back())
    {
        const std::size_t last = line.size() - 1;
        const auto along = [&](std::size_t edge) { return normalized(line[edge + 1] - line[edge]); };
        for (std::size_t i = 0; i <= last; ++i) {
            const Vec2 in = along(i > 0 ? i - 1 : m_isClosed ? last - 1 : 0);
            const Vec2 out = along(i < last ? i : m_isClosed ? 0 : last - 1);
            m_stations.push_back({line[i], perpendicular(normalized(in + out))});
            m_distances.push_back(i == 0 ? 0 : m_distances.back() + length(line[i] - line[i - 1]));
        }
    }

    bool isClosed() const { return m_isClosed; }
    double total() const { return m_distances.back(); }

    Station at(double distance) const
    {
        const auto after = std::upper_bound(m_distances.begin() + 1, m_distances.end() - 1, distance);
        const auto i = static_cast<std::size_t>(after - m_distances.begin());
        const double share = (distance - m_distances[i - 1]) / (m_distances[i] - m_distances[i - 1]);
        return {lerp(m_stations[i - 1].point, m_stations[i].point, share),
                normalized(lerp(m_stations[i - 1].normal, m_stations[i].normal, share))};
    }

    /// Returns the stations at both distances, and those of the points between.
    std::vector<Station> between(double from, double to) const
    {
        constexpr double shortestEdge = 0.5; // px
        std::vector<Station> stations{at(from)};
        for (auto each = std::upper_bound(m_distances.begin(), m_distances.end(), from + shortestEdge);
             each != m_distances.end() && *each < to - shortestEdge; ++each)
            stations.push_back(m_stations[each - m_distances.begin()]);
        stations.push_back(at(to));
        return stations;
    }

private:
    bool m_isClosed;
    std::vector<Station> m_stations;
    std::vector<double> m_distances;
};

using Stations = std::vector<MeasuredLine::Station>;

/// Returns the line at a signed distance from the stations. Inside a tight bend that would run backwards, so
/// the points that are too near the stations round them are left out. The ends always stay.
Line sideOf(const Stations& stations, double offset)
{
    const double near = 0.98 * std::abs(offset);
    Line side;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Vec2 point = stations[i].point + stations[i].normal * offset;
        const auto isCovered = [&](auto first, auto last) {
            for (; first != last && length(first->point - stations[i].point) < 4 * near; ++first) {
                if (length(first->point - point) < near)
                    return true;
            }
            return false;
        };
        const auto own = stations.begin() + static_cast<std::ptrdiff_t>(i);
        const bool isEnd = i == 0 || i + 1 == stations.size();
        if (isEnd ||
            (!isCovered(own, stations.end()) && !isCovered(std::reverse_iterator(own), stations.rend())))
            side.push_back(point);
    }
    return side;
}

/// Appends half a circle, without its ends, from the side that the normal points to.
void appendCap(Line& outline, Vec2 centre, Vec2 normal, double radius)
{
    constexpr int facets = 8;
    for (int i = 1; i < facets; ++i)
        outline.push_back(centre + Rotation::degrees(-180.0 * i / facets)(normal) * radius);
}

enum class Ends { Round, Cut };

Line outlineRound(const Stations& stations, double half, Ends ends)
{
    Line outline = sideOf(stations, half);
    if (ends == Ends::Round)
        appendCap(outline, stations.back().point, stations.back().normal, half);
    const Line other = sideOf(stations, -half);
    outline.insert(outline.end(), other.rbegin(), other.rend());
    if (ends == Ends::Round)
        appendCap(outline, stations.front().point, -stations.front().normal, half);
    return outline;
}

std::optional<Object> polygonAt(Line outline, Vec2 position, double rotation)
{
    const Rotation back = Rotation::degrees(-rotation);
    for (Vec2& point : outline) {
        point = back(point - position) * 1000;
        point = Vec2{std::round(point.x), std::round(point.y)} / 1000;
    }
    if (outline.size() > limits::points || findFault(outline))
        return std::nullopt;
    return Object{Shape::polygon(std::move(outline)), tidy(position), rotation};
}

void addRail(const MeasuredLine& line, double from, double to, double half, Ends ends,
             std::vector<Object>& rail)
{
    const Line outline = outlineRound(line.between(from, to), half, ends);
    if (auto piece = polygonAt(outline, boundsOf(outline).centre(), 0)) {
        rail.push_back(std::move(*piece));
    } else if (to - from < half) {
        rail.emplace_back().layBetween(line.at(from).point, line.at(to).point, 2 * half);
    } else {
        addRail(line, from, (from + to) / 2, half, Ends::Round, rail);
        addRail(line, (from + to) / 2, to, half, Ends::Round, rail);
    }
}

Object brickBetween(const MeasuredLine& line, double from, double to, double thickness, ShapeType shape)
{
    const Stations stations = line.between(from, to);
    const Vec2 chord = stations.back().point - stations.front().point;
    const Vec2 middle = line.at((from + to) / 2).point;
    const double rotation = tidy(wrappedDegrees(headingOf(chord) - 90));
    const bool isStraight = std::ranges::all_of(stations, [&](const MeasuredLine::Station& station) {
        return std::abs(dot(station.normal, chord)) < 1e-4 * length(chord);
    });
    const bool keepsShape = shape == ShapeType::Circle || shape == ShapeType::Capsule;
    if (!keepsShape && !isStraight) {
        if (auto bent = polygonAt(outlineRound(stations, thickness / 2, Ends::Cut), middle, rotation))
            return std::move(*bent);
    }
    // On the inside of a bend there is less room, so a brick that cannot bend is shorter.
    const double bend = std::abs(cross(stations.front().normal, stations.back().normal));
    const double room = std::max(length(chord) - bend * thickness / 2, 1.0);
    return {Shape::box(tidy(Vec2{room, thickness})).converted(keepsShape ? shape : ShapeType::Box),
            tidy(middle), rotation};
}

} // namespace

std::vector<Vec2> lineOf(const Pattern& curve)
{
    if (curve.points.empty())
        return {};
    Movement movement;
    movement.pathSmooth = true;
    movement.pathMode = curve.closed && curve.points.size() > 2 ? PathMode::Loop : PathMode::Once;
    for (const Vec2 point : std::span(curve.points).subspan(1))
        movement.path.push_back(point - curve.points.front());
    Line line;
    for (const RoutePoint& point : routeOf(movement))
        line.push_back(curve.points.front() + point.offset);
    line.erase(std::unique(line.begin(), line.end()), line.end());
    return line;
}

std::vector<Object> railAlong(const Pattern& curve)
{
    const Line points = lineOf(curve);
    if (points.size() < 2)
        return {};
    // A polygon has no holes, so a closed rail keeps a slit that nothing can enter.
    constexpr double slit = 0.02; // px
    const MeasuredLine line(points);
    std::vector<Object> rail;
    addRail(line, line.isClosed() ? slit : 0, line.total(), curve.thickness / 2,
            line.isClosed() ? Ends::Cut : Ends::Round, rail);
    return rail;
}

std::vector<Object> bricksAlong(const Pattern& curve, ShapeType shape)
{
    const Line points = lineOf(curve);
    if (points.size() < 2)
        return {};
    const MeasuredLine line(points);
    const double wanted = shape == ShapeType::Circle ? curve.thickness : curve.brickLength;
    const int count = static_cast<int>(std::clamp<double>(std::round(line.total() / wanted),
                                                          line.isClosed() ? 3 : 1, limits::patternObjects));
    std::vector<Object> bricks(count);
    for (int i = 0; i < count; ++i)
        bricks[i] = brickBetween(line, line.total() * i / count, line.total() * (i + 1) / count,
                                 curve.thickness, shape);
    return bricks;
}

std::vector<Object> wedgesOf(const Pattern& ring)
{
    constexpr double widest = 120; // This is in degrees. A whole ring is no simple polygon.
    constexpr double facet = 8;    // Degrees.
    const int count = std::max(ring.count, static_cast<int>(std::ceil(std::abs(ring.sweep) / widest)));
    const double span = ring.sweep / count;
    const double half = ring.thickness / 2;
    const double radius = std::max(ring.radius, half + 1);
    const int facets = static_cast<int>(std::abs(span) / facet) + 1;
    Line outline;
    for (const double side : {1, -1}) {
        for (int i = 0; i <= facets; ++i)
            outline.push_back(
                tidy(heading(side * span * (static_cast<double>(i) / facets - 0.5)) * (radius + side * half) +
                     Vec2{0, radius}));
    }
    if (findFault(outline))
        return {};
    std::vector<Object> all(count, Object{Shape::polygon(outline)});
    for (int i = 0; i < count; ++i) {
        const double angle = ring.start + span * (i + 0.5);
        all[i].position = tidy(heading(angle) * radius);
        all[i].rotation = tidy(wrappedDegrees(angle));
    }
    return all;
}

} // namespace bw
