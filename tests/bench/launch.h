#pragma once

#include <QRect>
#include <QStringList>

namespace bw::bench {

struct Launch {
    double untilShown; ///< Wall seconds until its window is on the screen.
    double untilIdle;  ///< CPU seconds, in all its threads, until it has nothing more to do.
    double megabytes;  ///< Resident.
    QRect window;
};

/// Starts a program, lets it settle, and ends it.
Launch launch(const QStringList& command);

/// Starts a program, and returns the wall seconds until the middle of `window` looks as it does once the
/// program has settled.
double secondsUntilDrawn(const QStringList& command, const QRect& window);

} // namespace bw::bench
