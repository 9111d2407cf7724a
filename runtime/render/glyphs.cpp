#include "render/glyphs.h"

#include "render/mask_cache.h"

#include <string>

namespace bw {
namespace {

/// Holds two SVG paths in a square of 24: one that is stroked, and one that is filled.
struct Drawing {
    const char* lines;
    const char* solid = "";
};

constexpr const char* heart = "M12 21C3 14 2 11 2 8C2 3 10 2 12 8C14 2 22 3 22 8C22 11 21 14 12 21Z";
constexpr const char* burst = "M12 1l2.3 6 5.5-2.8-2.8 5.5 6 2.3-6 2.3 2.8 5.5-5.5-2.8-2.3 6-2.3-6-5.5 2.8 "
                              "2.8-5.5-6-2.3 6-2.3-2.8-5.5 5.5 2.8z";
constexpr const char* eye = "M2 12Q12 0 22 12Q12 24 2 12Z";
constexpr const char* pupil = "M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
constexpr const char* zigzag = "M2 16l5-9 5 11 4-12 6 9";
constexpr const char* star = "M12 2l3 6.6 7 .8-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.8z";
constexpr const char* danger = "M12 2L23 21H1zM10.8 9v6h2.4V9zM10.8 16.5V19h2.4v-2.5z";

constexpr auto symbols = std::to_array<Drawing>({
    {"M4 17L13 6M11 18L20 7"},
    {zigzag},
    {eye, pupil},
    {"", "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z"},
    {"", burst},
    {"M12 22V11", "M12 13C5 14 2 10 2 5C8 5 12 7 12 13ZM12 11C12 5 16 2 22 2C22 8 19 12 12 11Z"},
    {"M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0", "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0"},
    {"M2 2L22 22M22 2L2 22"},
    {"M4 17L12 7L20 17"},
    {"", danger},
    {"M4 5l7 7-7 7M13 5l7 7-7 7"},
    {"M2 8q5-6 10 0t10 0M2 17q5-6 10 0t10 0"},
    {"", star},
    {"", "M9 0h2.5l2 6-3 5 4 5-2 8h-1l1-7.5-4-5 3-5.5zM12 15l7-3-6 4.5z"},
    {"", "M14 0h2l-4 8 5 5-4 11h-1.5l3-10.5-5-5zM11 8L2 10l9-.5zM15 13l8 3-8-1.5z"},
    {"", heart},
    {"M2 12a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M11 12h11v5M17 12v4"},
    {"M12 2v10M7 5.5a8.5 8.5 0 1 0 10 0"},
});

Drawing drawingOf(PowerUp powerUp)
{
    switch (powerUp) {
    case PowerUp::GoldShower:
        return {"M6 2v5M18 2v8M12 3v9", "M2.5 13a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M14.5 16a3.5 3.5 0 1 0 7 "
                                        "0a3.5 3.5 0 1 0-7 0M8 20a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"};
    case PowerUp::Wide:
        return {"M2 12h20M7 6l-5 6 5 6M17 6l5 6-5 6"};
    case PowerUp::Narrow:
        return {"M1 12h8M15 12h8M4 6l5 6-5 6M20 6l-5 6 5 6"};
    case PowerUp::ExtraLife:
        return {"", heart};
    case PowerUp::Sticky:
        return {"M3 21h18", "M12 1C15 6 18 8 18 12a6 6 0 0 1-12 0C6 8 9 6 12 1Z"};
    case PowerUp::Energy:
        return {"", "M15 1L4 14h6l-1 9 11-13h-6z"};
    case PowerUp::ExtraBall:
        return {"M18 3v10M13 8h10", "M1 16a6 6 0 1 0 12 0a6 6 0 1 0-12 0"};
    case PowerUp::Floor:
        return {"M5 4l7 10 7-10", "M1 17h22v5H1z"};
    case PowerUp::Freeze:
        return {"M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7"};
    case PowerUp::Gun:
        return {"M12 2v5M12 11v3", "M3 18h6v-2h6v2h6v5H3z"};
    case PowerUp::Random:
        return {"M7 8c0-7 11-6 10 0c-.5 3-5 3-5 7M12 21v.1"};
    case PowerUp::Fast:
        return symbols[static_cast<int>(Symbol::Faster)];
    case PowerUp::Slow:
        return {"M20 5l-7 7 7 7M11 5l-7 7 7 7"};
    case PowerUp::Joker:
        return {"", "M1 5l6 6 5-9 5 9 6-6-3 16H4z"};
    case PowerUp::Darkness:
        return {"", "M12 2a10 10 0 1 0 10 12A8 8 0 0 1 12 2Z"};
    case PowerUp::Chaos:
        return {zigzag};
    case PowerUp::Ghost:
        return {"", "M3 22V11a9 9 0 0 1 18 0v11l-4.5-3-4.5 3-4.5-3zM7.5 9v4h3V9zM13.5 9v4h3V9z"};
    case PowerUp::Cancel:
        return {"M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M6 6l12 12"};
    case PowerUp::Extend:
        return {"M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l4 3"};
    case PowerUp::Explosive:
        return {"", burst};
    case PowerUp::GoodMagnet:
        return {"M4 4v9a8 8 0 0 0 16 0V4M12 5v7M8.5 8.5h7"};
    case PowerUp::BadMagnet:
        return {"M4 4v9a8 8 0 0 0 16 0V4M9 9h6"};
    case PowerUp::Weak:
        return {
            "M4 9a8.5 8.5 0 0 1 5-5M15 4a8.5 8.5 0 0 1 5 5M20 15a8.5 8.5 0 0 1-5 5M9 20a8.5 8.5 0 0 1-5-5"};
    case PowerUp::Split:
        return {"", "M7.5 6a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M1 17a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M14 "
                    "17a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0"};
    case PowerUp::LoseLife:
        return {"", "M6 22v-5C-2 10 5 2 12 2S26 10 18 17v5zM6 11a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M13 "
                    "11a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0"};
    case PowerUp::NextLevel:
        return {"M20 4v16", "M3 3l13 9-13 9z"};
    case PowerUp::Reveal:
        return {eye, pupil};
    default:
        return {""};
    }
}

std::vector<GlyphPath> pathsOf(const Drawing& drawing)
{
    std::vector<GlyphPath> paths{{drawing.lines, false}, {drawing.solid, true}};
    std::erase_if(paths, [](const GlyphPath& path) { return *path.data == '\0'; });
    return paths;
}

/// Draws digits and K, each in a box of 8 × 16.
std::vector<GlyphPath> pathsOfText(const std::string& text)
{
    constexpr std::array digits{"M4 0C-1.3 0-1.3 16 4 16S9.3 0 4 0",
                                "M1.5 3L5 0V16",
                                "M0 3C1-2 10-1 7.5 6L0 16H8",
                                "M0 0H8L3.5 6C10 6 10 19 0 15",
                                "M6 16V0L0 11H8.5",
                                "M7.5 0H1L.5 7C10 3 11 19 0 15.5",
                                "M7 0C-2 2-1.5 16 4 16C10 16 9 3 .3 9",
                                "M0 0H8L3 16",
                                "M4 7C-1 7-.5 0 4 0S9 7 4 7C-1.5 7-1.5 16 4 16S9.5 7 4 7",
                                "M1 16C10 14 9.5 0 4 0C-2 0-1 13 7.7 7"};
    const double width = 12.5 * static_cast<double>(text.size());
    const double squeeze = std::min(1.0, 24 / width);
    std::vector<GlyphPath> paths;
    for (const char letter : text) {
        const double left = 2.25 - width / 2 + 12.5 * static_cast<double>(paths.size());
        paths.push_back({letter == 'K' ? "M0 0V16M8 0L1 8L8 16" : digits[letter - '0'],
                         false,
                         squeeze,
                         {12 + squeeze * left, 4}});
    }
    return paths;
}

} // namespace

Glyph Glyph::number(int value)
{
    Glyph glyph;
    glyph.m_code = firstNumber + value % 1000;
    return glyph;
}

std::vector<GlyphPath> Glyph::paths() const
{
    if (m_code >= firstNumber)
        return pathsOfText(std::to_string(m_code - firstNumber));
    if (m_code < firstPowerUp)
        return pathsOf(symbols[m_code]);
    const PowerUpInfo& row = powerUps[m_code - firstPowerUp];
    if (row.points > 0)
        return pathsOfText(row.points < 1000 ? std::to_string(row.points)
                                             : std::to_string(row.points / 1000) + 'K');
    return pathsOf(drawingOf(row.id));
}

const Mask& Glyph::mask(int side, int degrees) const
{
    thread_local MaskCache<std::uint64_t> cache;
    const std::uint64_t key = static_cast<std::uint64_t>(m_code) << 32 |
                              static_cast<std::uint64_t>(side) << 9 |
                              static_cast<std::uint64_t>((degrees % 360 + 360) % 360);
    return cache.find(key, [&] { return drawGlyph(paths(), side, degrees); });
}

} // namespace bw
