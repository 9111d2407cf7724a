#pragma once

#include "level/level.h"

class QString;
class QWidget;

namespace bw {

/// Asks which of a file's levels to take, and returns those. It returns none if the designer cancels.
[[nodiscard]] std::vector<Level> chooseLevels(std::vector<Level> levels, const QString& fileName,
                                              QWidget* parent);

} // namespace bw
