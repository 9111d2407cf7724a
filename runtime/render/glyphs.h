#pragma once

#include "level/power_ups.h"

#include <QImage>

namespace bw {

/// Names small line drawings, so that things can be told apart without colour and without a font.
enum class Symbol : std::uint8_t {
    Rivet,
    Zigzag,
    Eye,
    Cross,
    Burst,
    Sprout,
    Ring,
    Brace,
    Arrow,
    Danger,
    Faster,
    Slower,
    Star,
    Crack,
    Cracks,
    Heart,
    Key,
    Switch,
};

class Glyph {
public:
    Glyph() = default;
    Glyph(Symbol symbol) : m_code(static_cast<int>(symbol)) {}
    Glyph(PowerUp powerUp) : m_code(firstPowerUp + static_cast<int>(powerUp)) {}
    /// Shows the value's last three digits.
    static Glyph number(int value);

    /// Returns a premultiplied square picture, which stays valid until the next call on this thread.
    const QImage& picture(int side, QRgb ink, int degrees = 0) const;

private:
    static constexpr int firstPowerUp = 100;
    static constexpr int firstNumber = 1000;

    QByteArray drawing() const;

    int m_code = 0;
};

} // namespace bw
