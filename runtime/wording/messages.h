#pragma once

#include "analysis/problems.h"
#include "analysis/statistics.h"
#include "bricks/error.h"
#include "level/properties.h"

#include <QString>

namespace bw {

[[nodiscard]] QString describe(const bricks::Cause& cause);
[[nodiscard]] QString describe(const bricks::Place& place);
[[nodiscard]] QString describe(const bricks::Error& error);
[[nodiscard]] QString didYouMean(std::string_view name);
[[nodiscard]] QString describe(PolygonFault fault);
[[nodiscard]] QString describe(SettingsFault fault);
/// The level must be the one in which the problem was found.
[[nodiscard]] QString describe(const Problem& problem, const Level& level);
/// Returns rows of a name and a value.
[[nodiscard]] std::vector<std::pair<QString, QString>> describe(const Statistics& stats,
                                                                std::optional<double> difficulty);
/// Returns a text such as "87%" for a share from 0 to 1.
[[nodiscard]] QString percentText(double share);
[[nodiscard]] QString difficultyText(double difficulty);
[[nodiscard]] QString nameOf(Severity severity);
/// Returns the message for a replay that was recorded under other rules, and does not match.
[[nodiscard]] QString otherRulesMessage(int rulesVersion);
/// Says what went wrong, for any exception. Our own exceptions hold a translated message.
[[nodiscard]] QString describe(const std::exception& error);
/// Returns what Separate says when some objects found no free place.
[[nodiscard]] QString noRoomMessage(std::size_t objects);

} // namespace bw
