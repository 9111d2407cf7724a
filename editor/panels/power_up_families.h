#pragma once

#include "level/power_ups.h"

#include <QString>

#include <vector>

namespace bw {

/// Holds power-ups that a list shows under one heading.
struct PowerUpFamily {
    QString title;
    std::vector<PowerUp> members; ///< The good ones come first.
};

/// Every power-up that can fall is in one family.
[[nodiscard]] std::vector<PowerUpFamily> powerUpFamilies();

} // namespace bw
