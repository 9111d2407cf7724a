#pragma once

#include "document/fragment.h"

namespace bw {

struct ArrayPattern {
    int columns = 5;
    int rows = 3;
    Vec2 gap;
    bool staggered = false; ///< Every other row is shifted by half, and is one shorter.
};

struct RingPattern {
    Vec2 centre;
    int count = 12;
    double radius = 100;
    double start = 0;   ///< This is in degrees clockwise from straight up.
    double sweep = 360; ///< A smaller sweep makes an arc, with a copy at each end.
    bool turning = true;
};

/// Returns copies of `source`. An array starts where the source is.
[[nodiscard]] Fragment repeat(const Fragment& source, const ArrayPattern& pattern);
[[nodiscard]] Fragment repeat(const Fragment& source, const RingPattern& pattern);
/// Returns copies of `model` as wedges that fill the ring or arc, as thick as its shorter side.
[[nodiscard]] std::vector<Object> wedges(const Object& model, const RingPattern& pattern);

} // namespace bw
