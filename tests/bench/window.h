#pragma once

#include "bench/bench.h"
#include "support/editor_fixture.h"

namespace bw::bench {

/// Returns the median time of the work, with all that follows at once: panels, and the repaint.
double milliseconds(const std::function<void()>& work, int times = 21,
                    const std::function<void()>& reset = {}, Clock clock = Clock::Thread);
void enlarge(test::Editor& editor);

} // namespace bw::bench
