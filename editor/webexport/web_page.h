#pragma once

#include "geometry/task_control.h"
#include "level/level.h"

#include <QStringList>

#include <span>

namespace bw {

/// Says why this build cannot write web pages. It is empty if it can.
[[nodiscard]] QString whyNoWebPages();

/// Returns one HTML file that plays the pack. Any thread may call this. Throws FileError.
[[nodiscard]] QByteArray webPageOf(const PackHeader& header,
                                   std::span<const std::shared_ptr<const Level>> levels);

/// Names each level that cannot be won, such as "3. Funnel".
[[nodiscard]] QStringList unwinnableLevels(std::span<const std::shared_ptr<const Level>> levels,
                                           TaskControl& control = TaskControl::none());

} // namespace bw
