#include "document/patterns.h"

namespace bw {

Fragment repeat(const Fragment& source, const ArrayPattern& pattern)
{
    const Vec2 pitch = boundsOf(source.objects).size() + pattern.gap;
    Fragment copies;
    for (int row = 0; row < pattern.rows; ++row) {
        const bool shifted = pattern.staggered && row % 2 == 1;
        for (int column = 0; column < pattern.columns - (shifted && pattern.columns > 1 ? 1 : 0); ++column) {
            const Vec2 offset = scaled(pitch, {column + (shifted ? 0.5 : 0), static_cast<double>(row)});
            copies.append(source, [offset](Object& copy) { copy.position = tidy(copy.position + offset); });
        }
    }
    return copies;
}

Fragment repeat(const Fragment& source, const RingPattern& pattern)
{
    const Vec2 middle = boundsOf(source.objects).centre();
    const int intervals = std::abs(pattern.sweep) >= 360 ? pattern.count : std::max(pattern.count - 1, 1);
    Fragment copies;
    for (int i = 0; i < pattern.count; ++i) {
        const double angle = pattern.start + pattern.sweep * i / intervals;
        copies.append(source, [&](Object& copy) {
            if (pattern.turning)
                turn(copy, angle, middle);
            copy.position = tidy(copy.position - middle + pattern.centre + heading(angle) * pattern.radius);
        });
    }
    return copies;
}

std::vector<Object> wedges(const Object& model, const RingPattern& pattern)
{
    constexpr double widest = 120; // This is in degrees. A whole ring is no simple polygon.
    constexpr double facet = 8;    // Degrees.
    const int count = std::max(pattern.count, static_cast<int>(std::ceil(std::abs(pattern.sweep) / widest)));
    const double span = pattern.sweep / count;
    const double half = model.shape.thickness() / 2;
    const double radius = std::max(pattern.radius, half + 1);
    const int facets = static_cast<int>(std::abs(span) / facet) + 1;
    std::vector<Vec2> outline;
    for (const double side : {1, -1}) {
        for (int i = 0; i <= facets; ++i)
            outline.push_back(
                tidy(heading(side * span * (static_cast<double>(i) / facets - 0.5)) * (radius + side * half) +
                     Vec2{0, radius}));
    }
    if (findFault(outline))
        return {};
    Object wedge = model;
    wedge.setGroup(GroupId::None);
    wedge.shape = Shape::polygon(outline);
    std::vector<Object> all(count, wedge);
    for (int i = 0; i < count; ++i) {
        const double angle = pattern.start + span * (i + 0.5);
        all[i].position = tidy(pattern.centre + heading(angle) * radius);
        all[i].rotation = tidy(wrappedDegrees(angle));
    }
    return all;
}

} // namespace bw
