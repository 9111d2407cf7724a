#pragma once

#include "analysis/fit.h"
#include "reports/tester_results.h"

#include <QStringList>

namespace bw {

/// Returns a text such as "ball speed 270 → 340" for each value that the fit changes.
[[nodiscard]] QStringList describeChanges(const Fit& fit);
/// Says why a level cannot get to its target. It is empty for one that does.
[[nodiscard]] QString describeShortfall(const Fit& fit);

/// Returns the name and the value of each figure that the result has.
[[nodiscard]] std::vector<std::pair<QString, QString>> describe(const TesterResult& result);
/// Says who wrote a note and when, and whether that was on an older draft.
[[nodiscard]] QString captionOf(const TesterResult::PinnedNote& pinned);
/// Says what became of the attempts in some reports.
[[nodiscard]] QString describe(const TesterGames::Intake& intake, int strayAttempts);
/// Says what a report holds.
[[nodiscard]] QString describe(const Report& report);

} // namespace bw
