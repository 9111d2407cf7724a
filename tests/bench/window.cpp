#include "bench/window.h"

namespace bw::bench {

double milliseconds(const std::function<void()>& work, int times, const std::function<void()>& reset,
                    Clock clock)
{
    const auto flush = [] {
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
    };
    std::vector<double> results(times);
    for (double& result : results) {
        result = 1000 * seconds(
                            [&] {
                                work();
                                flush();
                            },
                            clock);
        if (reset)
            reset();
        flush();
    }
    return median(results);
}

void enlarge(test::Editor& editor)
{
    editor.window().setGeometry(0, 0, 1920, 1080);
    QTest::qWait(200);
}

} // namespace bw::bench
