#pragma once

#include <QString>

namespace bw {

/// The player's widgets look the same on every desktop. All their lengths are multiplied by `scale`.
[[nodiscard]] QString playerStyleSheet(double scale = 0.9);

} // namespace bw
