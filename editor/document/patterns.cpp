#include "document/patterns.h"

#include "document/transforms.h"

namespace bw {

std::vector<Object> repeat(const std::vector<Object>& source, const ArrayPattern& pattern)
{
    const Vec2 pitch = boundsOf(source).size() + pattern.gap;
    std::vector<Object> copies;
    for (int row = 0; row < pattern.rows; ++row) {
        const bool shifted = pattern.staggered && row % 2 == 1;
        for (int column = 0; column < pattern.columns - (shifted && pattern.columns > 1 ? 1 : 0); ++column) {
            for (Object copy : source) {
                copy.position = tidy(copy.position +
                                     scaled(pitch, {column + (shifted ? 0.5 : 0), static_cast<double>(row)}));
                copies.push_back(std::move(copy));
            }
        }
    }
    return copies;
}

std::vector<Object> repeat(const std::vector<Object>& source, const RingPattern& pattern)
{
    const Vec2 middle = boundsOf(source).centre();
    const int intervals = std::abs(pattern.sweep) >= 360 ? pattern.count : std::max(pattern.count - 1, 1);
    std::vector<Object> copies;
    for (int i = 0; i < pattern.count; ++i) {
        const double angle = pattern.start + pattern.sweep * i / intervals;
        for (Object copy : source) {
            if (pattern.turning)
                turn(copy, angle, middle);
            copy.position = tidy(copy.position - middle + pattern.centre + heading(angle) * pattern.radius);
            copies.push_back(std::move(copy));
        }
    }
    return copies;
}

} // namespace bw
