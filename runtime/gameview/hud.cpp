#include "gameview/hud.h"

#include "render/level_painter.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace bw {
namespace {

constexpr QRgb dim = 0xff8f9bbd;

/// Returns the height of a line of text, in pixels.
int unitOf(QSize view)
{
    return std::clamp(std::min(view.height() / 36, view.width() / 40), 12, 48);
}

int barWidth(QSize view, const QRect& field)
{
    return std::min(std::max(field.width(), 32 * unitOf(view)), view.width() - unitOf(view));
}

void useFont(QPainter& painter, double pixels, bool bold, QRgb color)
{
    QFont font = painter.font();
    font.setPixelSize(static_cast<int>(pixels));
    font.setBold(bold);
    painter.setFont(font);
    painter.setPen(QColor(color));
}

void drawGlyph(QPainter& painter, Glyph glyph, const QRect& place, QRgb ink)
{
    painter.drawImage(place,
                      glyph.picture(qRound(place.width() * painter.device()->devicePixelRatio()), ink));
}

/// Draws at the right end of `room`, and takes what it used off it.
void drawFromRight(QPainter& painter, QRect& room, const QString& text, int gap)
{
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, text);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(text) - gap);
}

void paintTopBar(QPainter& painter, const Game& game, QRect room, int unit, const QString& title)
{
    const GameState& state = game.state();
    const Scoreboard& scores = state.scoreboard;
    useFont(painter, unit * 1.15, true, white);
    drawFromRight(painter, room, QLocale().toString(qint64{scores.score()}), unit);
    if (const std::int64_t left = game.start().score + state.settings().goalScore - scores.score();
        state.settings().goal == Goal::Score && left > 0) {
        useFont(painter, unit * 0.8, false, dim);
        drawFromRight(painter, room, QCoreApplication::translate("Hud", "%L1 to go").arg(left), unit);
    }
    if (scores.combo() > 1) {
        useFont(painter, unit * 0.8, true, scores.multiplier() > 1 ? gold : dim);
        drawFromRight(
            painter, room,
            QCoreApplication::translate("Hud", "Combo %1  ×%2").arg(scores.combo()).arg(scores.multiplier()),
            unit);
    }
    if (const int limit = state.settings().timeLimit; limit > 0) {
        const double left = std::ceil(
            std::max(state.deadline().value_or(state.step + limit * stepsPerSecond) - state.step, 0) *
            stepSeconds);
        useFont(painter, unit * 0.95, true, left <= 10 ? 0xffff6a6a : white);
        drawFromRight(painter, room, clockText(left), unit);
    }
    constexpr int mostHearts = 6;
    for (int i = 0; i < (scores.lives() > mostHearts ? 1 : scores.lives()); ++i) {
        drawGlyph(painter, Symbol::Heart, {room.left(), room.center().y() - unit / 2 + 1, unit, unit},
                  0xffff6482);
        room.setLeft(room.left() + unit + 2);
    }
    useFont(painter, unit * 0.85, false, 0xffdfe5f7);
    const QString text =
        (scores.lives() > mostHearts ? QStringLiteral("×%1   ").arg(scores.lives()) : QStringLiteral("  ")) +
        title;
    painter.drawText(room, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

void paintEffects(QPainter& painter, const GameState& state, QRect& room, int unit)
{
    useFont(painter, unit * 0.7, true, white);
    for (const PowerUpInfo& row : powerUps) {
        if (!state.effects.has(row.id))
            continue;
        const double left = (state.effects.end(row.id) - state.step) * stepSeconds;
        const QRect chip(room.left(), room.center().y() - unit * 6 / 10, unit * 3, unit * 13 / 10);
        painter.fillRect(chip, QColor(mixed(colorOf(row.nature), night, 190)));
        painter.fillRect(
            QRectF(chip).adjusted(0, 0, -chip.width() * (1 - std::min(left / row.seconds, 1.0)), 0),
            QColor(colorOf(row.nature)));
        drawGlyph(painter, row.id, {chip.left() + unit / 5, chip.center().y() - unit / 2 + 1, unit, unit},
                  white);
        painter.drawText(chip.adjusted(0, 0, -unit / 4, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QLocale().toString(std::ceil(left)));
        room.setLeft(chip.right() + unit / 3);
    }
}

QString goalText(const LevelSettings& settings)
{
    if (settings.goal == Goal::Score)
        return QCoreApplication::translate("Hud", "Goal: %L1 points").arg(settings.goalScore);
    return settings.goal == Goal::Share
               ? QCoreApplication::translate("Hud", "Goal: %1% of the bricks").arg(settings.goalPercent)
               : QString();
}

void paintHint(QPainter& painter, const GameState& state, const QRect& field, int unit)
{
    if (state.firstLaunch || state.outcome != Outcome::Playing)
        return;
    const QString text =
        (hintForPlayer(state.settings()).left(600) + u'\n' + goalText(state.settings())).trimmed();
    if (text.isEmpty())
        return;
    useFont(painter, unit * 0.85, false, white);
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRect area = field.adjusted(2 * unit, 0, -2 * unit, -field.height() / 6);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(withAlpha(night, 205)));
    painter.drawRoundedRect(
        painter.fontMetrics().boundingRect(area, flags, text).adjusted(-unit, -unit / 2, unit, unit / 2),
        unit / 2.0, unit / 2.0);
    painter.restore();
    painter.drawText(area, flags, text);
}

} // namespace

QRect Hud::fieldArea(QSize view)
{
    const int unit = unitOf(view);
    return QRect({}, view).adjusted(unit / 2, unit * 5 / 2, -unit / 2, -2 * unit);
}

QRect Hud::coverage(QSize view, const QRect& field)
{
    const int width = barWidth(view, field) + 2 * unitOf(view);
    return {(view.width() - width) / 2, 0, width, view.height()};
}

void Hud::paint(QPainter& painter, const Game& game, QSize view, const QRect& field) const
{
    const int unit = unitOf(view);
    const QRgb accent = colorsOf(game.state().settings().theme).accent;
    const QColor frame(mixed(accent, night, 150));
    painter.fillRect(field.left() - 3, field.top() - 4, 3, field.height() + 4, frame);
    painter.fillRect(field.right() + 1, field.top() - 4, 3, field.height() + 4, frame);
    painter.fillRect(field.left(), field.top() - 4, field.width(), 4, frame);
    painter.fillRect(field.left(), field.top() - 4, qRound(field.width() * game.progress()), 4,
                     QColor(accent));

    painter.setRenderHint(QPainter::Antialiasing);
    const int width = barWidth(view, field);
    const int left = (view.width() - width) / 2;
    paintTopBar(painter, game, {left, field.top() - unit * 5 / 2, width, unit * 5 / 2 - 4}, unit, title);
    QRect below(left, field.bottom() + 1, width, 2 * unit);
    paintEffects(painter, game.state(), below, unit);
    useFont(painter, unit * 0.72, false, dim);
    painter.drawText(below, Qt::AlignVCenter | (below.left() == left ? Qt::AlignHCenter : Qt::AlignRight),
                     painter.fontMetrics().elidedText(advice, Qt::ElideRight, below.width()));
    paintHint(painter, game.state(), field, unit);
}

} // namespace bw
