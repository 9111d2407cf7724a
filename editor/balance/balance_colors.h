#pragma once

#include <QColor>

namespace bw {

/// These stand out from both a light and a dark background.
namespace balance_colors {

inline constexpr QColor bots(0x4f, 0x8f, 0xf0);
inline constexpr QColor people(0xd0, 0x52, 0xb8);
inline constexpr QColor target(0xc9, 0x88, 0x0c);
inline constexpr QColor proposal(0x2f, 0xb0, 0x78);
inline constexpr QColor warning(0xe8, 0x5d, 0x4f);

} // namespace balance_colors

} // namespace bw
