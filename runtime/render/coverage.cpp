#include "render/coverage.h"

#include <array>

namespace bw {

void Coverage::addPolygon(std::span<const Vec2> points)
{
    for (std::size_t i = 0; i < points.size(); ++i)
        addEdge(points[i], points[(i + 1) % points.size()]);
}

void Coverage::addOutline(std::span<const Vec2> points, double width)
{
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = points[i];
        const Vec2 to = points[(i + 1) % points.size()];
        const Vec2 aside = perpendicular(normalized(to - from)) * (width / 2);
        addPolygon(std::array{from - aside, to - aside, to + aside, from + aside});
    }
}

void Coverage::addEdge(Vec2 from, Vec2 to)
{
    const double sign = from.y < to.y ? 1 : -1;
    if (sign < 0)
        std::swap(from, to);
    const double top = std::max<double>(from.y, m_clip.top);
    const double bottom = std::min<double>(to.y, m_clip.bottom);
    if (top >= bottom || m_clip.isEmpty())
        return;
    const double slope = (to.x - from.x) / (to.y - from.y);
    for (auto y = static_cast<int>(top); y < bottom; ++y) {
        const double enters = std::max<double>(y, top);
        const double leaves = std::min<double>(y + 1, bottom);
        const double first = from.x + (enters - from.y) * slope;
        const double last = from.x + (leaves - from.y) * slope;
        addCrossing(y, std::min(first, last), std::max(first, last), sign * (leaves - enters));
    }
}

/// Adds the part of an edge that lies in one row. Its height is negative if it runs upwards.
void Coverage::addCrossing(int y, double left, double right, double height)
{
    constexpr double narrowest = 0.001; // This keeps an upright edge from dividing by zero.
    right = std::max(right, left + narrowest);
    const double heightForEachPixel = height / (right - left);
    if (left < m_clip.left) {
        const auto outside =
            static_cast<float>((std::min<double>(right, m_clip.left) - left) * heightForEachPixel);
        m_cells.push_back({y, m_clip.left, outside, outside});
        left = m_clip.left;
    }
    right = std::min<double>(right, m_clip.right);
    if (left >= right)
        return;
    for (auto x = static_cast<int>(left); x < right; ++x) {
        const double start = std::max<double>(x, left);
        const double end = std::min<double>(x + 1, right);
        const double share = (end - start) * heightForEachPixel;
        m_cells.push_back(
            {y, x, static_cast<float>(share * (x + 1 - (start + end) / 2)), static_cast<float>(share)});
    }
}

std::vector<Coverage::Run> Coverage::runs() &&
{
    std::sort(m_cells.begin(), m_cells.end(),
              [](const Cell& a, const Cell& b) { return a.y != b.y ? a.y < b.y : a.x < b.x; });
    std::vector<Run> all;
    const auto add = [&](int x, int y, int length, float share) {
        if (const auto weight = static_cast<unsigned>(std::min(std::abs(share) * 256.5F, 256.0F));
            weight > 0 && length > 0)
            all.push_back({x, y, length, weight});
    };
    float carried = 0;
    for (auto cell = m_cells.begin(); cell != m_cells.end();) {
        const int x = cell->x;
        const int y = cell->y;
        float own = carried;
        for (; cell != m_cells.end() && cell->x == x && cell->y == y; ++cell) {
            own += cell->own;
            carried += cell->beyond;
        }
        const bool endsRow = cell == m_cells.end() || cell->y != y;
        add(x, y, 1, own);
        add(x + 1, y, (endsRow ? m_clip.right : cell->x) - x - 1, carried);
        if (endsRow)
            carried = 0;
    }
    return all;
}

} // namespace bw
