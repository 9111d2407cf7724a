#include "gameview/hud_painter.h"

#include "render/emblems.h"
#include "wording/game_words.h"

namespace bw {
namespace {

constexpr Rgb dimInk = 0xffa9b4d8;
constexpr Rgb heartColor = 0xffff5d7e;
constexpr Rgb alarmInk = 0xffff6a6a;

class HudPainter {
public:
    HudPainter(LevelPainter& painter, const PixelRect& panel, double unit, const HudContent& content)
        : m_painter(painter), m_room(panel.toRect()), m_unit(unit), m_content(content),
          m_standing(content.standing), m_scoring(content.scoring)
    {
    }

    void paintLeftPanel()
    {
        const TextStyle titleStyle{pixels(1.05), true, innerWidth(), TextStyle::Fit::WrapLeft, 3};
        const double titleHeight = m_painter.sizeOf(m_standing.title, titleStyle).y;
        Rect inside = takeCard(2.1 + titleHeight / m_unit);
        heading(inside, m_standing.position.empty()
                            ? translate("Hud", "Level")
                            : filled(translate("Hud", "Level %1"), {m_standing.position}));
        m_painter.text(numberText(m_standing.percent) + '%', style(0.62),
                       {inside.max.x, inside.min.y + 0.35 * m_unit}, anchor::right, dimInk);
        m_painter.text(m_standing.title, titleStyle, inside.min + Vec2{0, 0.95 * m_unit}, anchor::topLeft,
                       white);
        meter({{inside.min.x, inside.max.y - 0.4 * m_unit}, inside.max}, m_standing.percent / 100.0,
              m_content.accent);

        inside = takeCard(2.4);
        heading(inside, translate("Hud", "Lives"));
        hearts({inside.min.x, inside.max.y - 0.65 * m_unit}, 1.3 * m_unit,
               static_cast<int>(inside.size().x / (1.45 * m_unit)));

        inside = takeCard(4.3);
        heading(inside, translate("Hud", "Time"));
        m_painter.text(minutesAndSeconds(m_standing.seconds), style(1.7), inside.min + Vec2{0, 1.75 * m_unit},
                       anchor::left, m_standing.isTimeShort ? alarmInk : white);
        const double starsY = inside.max.y - 0.5 * m_unit;
        paintStars(m_painter, {inside.min.x + 1.7 * m_unit, starsY}, 0.55 * m_unit, m_standing.stars);
        if (m_standing.secondsForStars > 0)
            m_painter.text(minutesAndSeconds(m_standing.secondsForStars), style(0.75), {inside.max.x, starsY},
                           anchor::right, gold);

        if (m_content.advice.empty())
            return;
        std::string advice = m_content.advice;
        for (auto gap = advice.find(adviceGap); gap != std::string::npos; gap = advice.find(adviceGap))
            advice.replace(gap, adviceGap.size(), "\n");
        const TextStyle adviceStyle{pixels(0.66), true, innerWidth(), TextStyle::Fit::WrapLeft};
        const double height = m_painter.sizeOf(advice, adviceStyle).y;
        m_room.min.y = std::max(m_room.min.y, m_room.max.y - height - 2 * padding());
        m_painter.text(advice, adviceStyle, takeCard(height / m_unit).min, anchor::topLeft, 0xffdfe5f7);
    }

    void paintRightPanel()
    {
        Rect inside = takeCard(m_scoring.toGo > 0 ? 3.6 : 2.7);
        heading(inside, translate("Hud", "Score"));
        const std::string score = numberText(m_scoring.score);
        const double size = std::min(1.9, 1.6 * inside.size().x / m_unit / static_cast<double>(score.size()));
        m_painter.text(score, style(size), inside.min + Vec2{0, 1.85 * m_unit}, anchor::left, white);
        if (m_scoring.toGo > 0)
            m_painter.text(filled(translate("Hud", "%L1 to go"), {numberText(m_scoring.toGo)}),
                           style(0.7, innerWidth()), {inside.min.x, inside.max.y - 0.3 * m_unit},
                           anchor::left, dimInk);

        inside = takeCard(3.3);
        heading(inside, translate("Hud", "Combo"));
        const bool isHot = m_scoring.multiplier > 1;
        const double middle = inside.min.y + 1.7 * m_unit;
        m_painter.text("×" + numberText(m_scoring.multiplier), style(1.5), {inside.min.x, middle},
                       anchor::left, isHot ? m_scoring.comboColor : dimInk);
        if (m_scoring.combo > 0)
            m_painter.text(numberText(m_scoring.combo), style(1), {inside.max.x, middle}, anchor::right,
                           white);
        constexpr double fullCombo = 16;
        meter({{inside.min.x, inside.max.y - 0.4 * m_unit}, inside.max}, m_scoring.combo / fullCombo,
              m_scoring.comboColor);

        for (const HudContent::Effect& effect : m_content.effects) {
            inside = takeCard(1.3);
            m_painter.drop(effect.powerUp, {inside.min.x + 0.75 * m_unit, inside.centre().y},
                           Vec2{1.5, 1.25} * m_unit);
            inside.min.x += 1.9 * m_unit;
            m_painter.text(nameOfPowerUp(effect.powerUp), style(0.66, static_cast<int>(inside.size().x)),
                           inside.min + Vec2{0, 0.3 * m_unit}, anchor::left, white);
            meter({{inside.min.x, inside.max.y - 0.3 * m_unit}, inside.max}, shareLeft(effect),
                  effectColor(effect));
        }
    }

    void paintUpperBar()
    {
        plate(m_room);
        const double y = m_room.centre().y - 0.1 * m_unit;
        double right = m_room.max.x - padding();
        const auto fromRight = [&](const std::string& text, double size, Rgb ink) {
            right = m_painter.text(text, style(size), {right, y}, anchor::right, ink).min.x - 0.7 * m_unit;
        };
        fromRight(numberText(m_scoring.score), 1.15, white);
        if (m_scoring.toGo > 0)
            fromRight(filled(translate("Hud", "%L1 to go"), {numberText(m_scoring.toGo)}), 0.75, dimInk);
        if (m_scoring.multiplier > 1)
            fromRight("×" + numberText(m_scoring.multiplier), 1, m_scoring.comboColor);
        fromRight(minutesAndSeconds(m_standing.seconds), 0.9, m_standing.isTimeShort ? alarmInk : dimInk);
        paintStars(m_painter, {right - 0.9 * m_unit, y}, 0.4 * m_unit, m_standing.stars);
        right -= 2.6 * m_unit;
        const double left = hearts({m_room.min.x + padding(), y}, m_unit, 4) + 0.4 * m_unit;
        if (right - left > 2 * m_unit)
            m_painter.text(trimmed(m_standing.position + "  " + m_standing.title),
                           style(0.85, static_cast<int>(right - left)), {left, y}, anchor::left, white);
        meter({{m_room.min.x + padding(), m_room.max.y - 0.34 * m_unit},
               m_room.max - Vec2{padding(), 0.16 * m_unit}},
              m_standing.percent / 100.0, m_content.accent);
    }

    void paintLowerBar()
    {
        for (const HudContent::Effect& effect : m_content.effects) {
            const Rect chip{m_room.min, {m_room.min.x + 3.8 * m_unit, m_room.max.y}};
            plate(chip);
            m_painter.drop(effect.powerUp, {chip.min.x + 0.9 * m_unit, chip.centre().y},
                           Vec2{1.25, 1.05} * m_unit);
            meter(Rect::around({chip.min.x + 2.6 * m_unit, chip.centre().y}, Vec2{0.85, 0.15} * m_unit),
                  shareLeft(effect), effectColor(effect));
            m_room.min.x = chip.max.x + 0.25 * m_unit;
        }
        const auto width = static_cast<int>(m_room.size().x - 2 * padding());
        if (m_content.advice.empty() || width < 3 * m_unit)
            return;
        const TextStyle adviceStyle = style(0.7, width);
        const double half = m_painter.sizeOf(m_content.advice, adviceStyle).x / 2 + padding();
        const Vec2 middle{m_content.effects.empty() ? m_room.centre().x : m_room.max.x - half,
                          m_room.centre().y};
        plate(Rect::around(middle, Vec2{half, m_room.size().y / 2}));
        m_painter.text(m_content.advice, adviceStyle, middle, anchor::centre, 0xffdfe5f7);
    }

private:
    int pixels(double units) const { return static_cast<int>(std::max(units * m_unit, 9.0)); }
    double padding() const { return 0.65 * m_unit; }
    int innerWidth() const { return static_cast<int>(m_room.size().x - 2 * padding()); }
    TextStyle style(double units, int width = 0) const { return {pixels(units), true, width}; }
    static double shareLeft(const HudContent::Effect& effect)
    {
        return effect.tenthsLeft / (10.0 * info(effect.powerUp).seconds);
    }
    static Rgb effectColor(const HudContent::Effect& effect)
    {
        return mixed(colorOf(info(effect.powerUp).nature), white, 50);
    }

    void plate(const Rect& area)
    {
        const Rgb ground = mixed(night, m_content.accent, 22);
        m_painter.body(Shape::box(area.size()), {area.centre(), {}},
                       {withAlpha(ground, 205), withAlpha(night, 215),
                        withAlpha(mixed(ground, m_content.accent, 120), 225),
                        withAlpha(mixed(ground, m_content.accent, 50), 225), static_cast<float>(m_unit / 22),
                        static_cast<float>(0.55 * m_unit), 0},
                       ground);
    }

    /// Paints the next card down, and returns the room inside it, which is this many units high.
    Rect takeCard(double units)
    {
        const Rect card{m_room.min, {m_room.max.x, m_room.min.y + units * m_unit + 2 * padding()}};
        plate(card);
        m_room.min.y = card.max.y + 0.45 * m_unit;
        return card.grown(-padding());
    }

    void heading(const Rect& inside, const std::string& text)
    {
        m_painter.text(upperCase(text), style(0.62, innerWidth()), inside.min + Vec2{0, 0.35 * m_unit},
                       anchor::left, m_content.accent);
    }

    void meter(const Rect& area, double share, Rgb color)
    {
        const Vec2 size = area.size();
        m_painter.spot({area.centre(), {}}, size, size.y / 2, withAlpha(white, 34));
        const double filled = std::max(size.x * std::min(share, 1.0), size.y);
        if (share > 0)
            m_painter.spot({{area.min.x + filled / 2, area.centre().y}, {}}, {filled, size.y}, size.y / 2,
                           color);
    }

    /// Returns the x at which they end. More lives than `most` are shown as a number.
    double hearts(Vec2 left, double side, int most)
    {
        const bool areTooMany = m_standing.lives > most;
        for (int i = 0; i < (areTooMany ? 1 : m_standing.lives); ++i) {
            m_painter.glyph(Symbol::Heart, left + Vec2{side / 2, 0}, side, heartColor);
            left.x += side * 1.1;
        }
        return areTooMany ? m_painter
                                .text("×" + numberText(m_standing.lives), style(0.85 * side / m_unit), left,
                                      anchor::left, white)
                                .max.x
                          : left.x;
    }

    LevelPainter& m_painter;
    Rect m_room; ///< This is what is left of the panel.
    double m_unit;
    const HudContent& m_content;
    const HudContent::Standing& m_standing;
    const HudContent::Scoring& m_scoring;
};

} // namespace

void paintHudPanel(LevelPainter& painter, const HudLayout& layout, std::size_t panel,
                   const HudContent& content)
{
    HudPainter hud(painter, layout.panels.at(panel), layout.unit, content);
    if (layout.isBeside)
        return panel == 0 ? hud.paintLeftPanel() : hud.paintRightPanel();
    return panel == 0 ? hud.paintUpperBar() : hud.paintLowerBar();
}

bool looksAlike(const HudLayout& layout, std::size_t panel, const HudContent& a, const HudContent& b)
{
    if (panel == 0)
        return a.standing == b.standing && (layout.isBeside ? a.advice == b.advice : a.scoring == b.scoring);
    return a.effects == b.effects && (layout.isBeside ? a.scoring == b.scoring : a.advice == b.advice);
}

} // namespace bw
