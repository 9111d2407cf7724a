#include "analysis/difficulty.h"
#include "balance/balance_chart.h"
#include "balance/balance_colors.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QPainter>
#include <QPainterPath>

namespace bw {
namespace {

QColor faded(QColor color, double opacity)
{
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

std::optional<double> shareOfScale(const std::optional<BalanceRow::Bots>& bots)
{
    return bots ? std::optional(bots->difficulty / impossible) : std::nullopt;
}

} // namespace

void BalanceChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_current < m_rows.size()) {
        const QColor band = faded(palette().color(QPalette::Highlight), hasFocus() ? 0.25 : 0.14);
        for (const QRectF& plot : {upperPlot(), lowerPlot()})
            painter.fillRect(QRectF(xOf(m_current) - pitch() / 2, plot.top(), pitch(), plot.height()), band);
    }
    paintDifficulties(painter);
    paintRemarks(painter);
    paintRates(painter);
    paintLevelAxis(painter);
}

bool BalanceChart::hasAny(const Series& series) const
{
    return std::ranges::any_of(m_rows, [&](const BalanceRow& row) { return series(row).has_value(); });
}

void BalanceChart::paintMark(QPainter& painter, QPointF centre, const QColor& color, Mark mark) const
{
    const double radius = std::clamp(pitch() / 3, 1.5, 4.5);
    const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(mark == Mark::Ring || mark == Mark::Handle ? palette().base() : QBrush(color));
    if (mark == Mark::Dot || mark == Mark::Ring)
        painter.drawEllipse(box);
    else
        painter.drawRect(box);
}

void BalanceChart::paintLegend(QPainter& painter, const QRectF& plot,
                               const std::vector<LegendEntry>& entries) const
{
    const double line = fontMetrics().height();
    QPointF place(plot.left() + 5, plot.top() - line);
    for (const LegendEntry& entry : entries) {
        paintMark(painter, place, entry.color, entry.mark);
        const QRectF text(place.x() + 10, place.y() - line / 2, fontMetrics().horizontalAdvance(entry.name),
                          line);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(text, Qt::TextDontClip | Qt::AlignVCenter, entry.name);
        place.rx() = text.right() + 1.4 * line;
    }
}

/// The labels run from the bottom to the top.
void BalanceChart::paintGrid(QPainter& painter, const QRectF& plot, const QStringList& labels) const
{
    const QColor text = palette().color(QPalette::Text);
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const double share = static_cast<double>(i) / static_cast<double>(labels.size() - 1);
        const double y = std::round(plot.bottom() - share * plot.height()) + 0.5;
        painter.setPen(faded(text, i == 0 ? 0.45 : 0.12));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(faded(text, 0.65));
        painter.drawText(QRectF(0, y, plot.left() - 6, 0),
                         Qt::TextDontClip | Qt::AlignRight | Qt::AlignVCenter, labels[i]);
    }
}

/// A level without a value leaves a gap in the line.
void BalanceChart::paintSeries(QPainter& painter, const QRectF& plot, const Series& share, const QPen& pen,
                               Mark mark) const
{
    QPainterPath line;
    QList<QPointF> points;
    bool isJoined = false;
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const std::optional<double> value = share(m_rows[i]);
        if (value) {
            points.append({xOf(i), plot.bottom() - *value * plot.height()});
            isJoined ? line.lineTo(points.back()) : line.moveTo(points.back());
        }
        isJoined = value.has_value();
    }
    painter.strokePath(line, pen);
    for (const QPointF point : std::as_const(points))
        paintMark(painter, point, pen.color(), mark);
}

void BalanceChart::paintDifficulties(QPainter& painter) const
{
    const QRectF plot = upperPlot();
    const QColor grey = faded(palette().color(QPalette::Text), 0.55);
    paintGrid(painter, plot, {"0", "2", "4", "6", "8", "10"});
    for (const SkillInfo& skill : skills) {
        const double y = pointOf(0, skill.rank).y();
        painter.setPen(grey);
        painter.drawLine(QPointF(plot.right() - 4, y), QPointF(plot.right() + 3, y));
        painter.drawText(QRectF(plot.right() + 6, y, 0, 0), Qt::TextDontClip | Qt::AlignVCenter,
                         nameOf(skill.id));
    }
    std::vector<LegendEntry> legend{{tr("Difficulty"), balance_colors::bots, Mark::Dot}};
    const Series before = [](const BalanceRow& row) { return shareOfScale(row.before); };
    if (hasAny(before)) {
        legend.push_back({tr("Before the last edit"), grey, Mark::Ring});
        painter.setPen(QPen(grey, 1, Qt::DotLine));
        for (std::size_t i = 0; i < m_rows.size(); ++i) {
            if (const BalanceRow& row = m_rows[i]; row.before && row.bots)
                painter.drawLine(pointOf(i, row.before->difficulty), pointOf(i, row.bots->difficulty));
        }
        paintSeries(painter, plot, before, QPen(grey, 1, Qt::NoPen), Mark::Ring);
    }
    const Series stale = [](const BalanceRow& row) {
        return row.isStale ? shareOfScale(row.bots) : std::nullopt;
    };
    paintSeries(
        painter, plot, [](const BalanceRow& row) { return shareOfScale(row.bots); },
        QPen(balance_colors::bots, 2.5), Mark::Dot);
    paintSeries(painter, plot, stale, QPen(balance_colors::bots, 1, Qt::NoPen), Mark::Ring);
    if (m_showsTargets) {
        legend.push_back({tr("Target: drag it"), balance_colors::target, Mark::Handle});
        paintSeries(
            painter, plot, [](const BalanceRow& row) { return row.target / impossible; },
            QPen(balance_colors::target, 1.5, Qt::DashLine), Mark::Handle);
    }
    const Series proposed = [](const BalanceRow& row) {
        return row.proposedDifficulty ? std::optional(*row.proposedDifficulty / impossible) : std::nullopt;
    };
    if (hasAny(proposed)) {
        legend.push_back({tr("Proposal"), balance_colors::proposal, Mark::Dot});
        paintSeries(painter, plot, proposed, QPen(balance_colors::proposal, 2), Mark::Dot);
    }
    paintLegend(painter, plot, legend);
}

void BalanceChart::paintRemarks(QPainter& painter) const
{
    const double line = fontMetrics().height();
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const BalanceRow& row = m_rows[i];
        QStringList words;
        if (row.bots && row.bots->difficulty == impossible)
            words.append(tr("cannot be won"));
        if (row.remark != CurveRemark::None)
            words.append(row.remark == CurveRemark::Spike ? tr("spike") : tr("dip"));
        if (row.hasDullTail())
            words.append(tr("dull tail"));
        if (words.isEmpty() || !row.bots)
            continue;
        const QPointF point = pointOf(i, row.bots->difficulty);
        painter.setPen(QPen(balance_colors::warning, 1.5));
        painter.setBrush(Qt::NoBrush);
        const double radius = std::clamp(pitch() / 2, 4.0, 8.0);
        painter.drawEllipse(point, radius, radius);
        // Where the words would run into each other, the table has them.
        const QString text = words.join(u'\n');
        if (fontMetrics().size(0, text).width() > 1.2 * pitch() || row.proposedDifficulty)
            continue;
        const bool isBelow = row.remark == CurveRemark::Dip || point.y() - 2.6 * line < upperPlot().top();
        painter.drawText(QRectF(point + QPointF(0, isBelow ? 10 : -10), QSizeF()),
                         Qt::TextDontClip | Qt::AlignHCenter | (isBelow ? Qt::AlignTop : Qt::AlignBottom),
                         text);
    }
}

void BalanceChart::paintRates(QPainter& painter) const
{
    const QRectF plot = lowerPlot();
    const QColor bar = faded(palette().color(QPalette::Text), 0.22);
    paintGrid(painter, plot, {percentText(0), percentText(0.5), percentText(1)});
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const double tall = m_rows[i].reached.value_or(0) * plot.height();
        const double wide = std::min(0.6 * pitch(), 44.0);
        painter.fillRect(QRectF(xOf(i) - wide / 2, plot.bottom() - tall, wide, tall), bar);
        // The red part of a bar is the runs that end in this level.
        painter.fillRect(
            QRectF(xOf(i) - wide / 2, plot.bottom() - tall, wide, m_rows[i].ended * plot.height()),
            faded(balance_colors::warning, 0.6));
    }
    std::vector<LegendEntry> legend{{tr("Runs that get here"), bar, Mark::Bar},
                                    {tr("End here"), faded(balance_colors::warning, 0.6), Mark::Bar},
                                    {tr("Cleared by the bot"), balance_colors::bots, Mark::Dot}};
    const Series cleared = [](const BalanceRow& row) {
        return row.bots ? std::optional(row.bots->statistics.clearRate) : std::nullopt;
    };
    paintSeries(painter, plot, cleared, QPen(balance_colors::bots, 1.5), Mark::Dot);
    if (hasAny(&BalanceRow::peopleClearRate)) {
        legend.push_back({tr("Cleared by testers"), balance_colors::people, Mark::Dot});
        paintSeries(painter, plot, &BalanceRow::peopleClearRate, QPen(balance_colors::people, 1.5),
                    Mark::Dot);
    }
    paintLegend(painter, plot, legend);
}

/// Levels get their names where there is room, and otherwise as many numbers as fit.
void BalanceChart::paintLevelAxis(QPainter& painter) const
{
    const QFontMetrics font = fontMetrics();
    const bool hasNames = pitch() >= font.horizontalAdvance(u'0') * 8;
    const double numberWidth = font.horizontalAdvance(QString::number(m_rows.size())) + 10;
    const auto every = static_cast<std::size_t>(std::ceil(numberWidth / pitch()));
    painter.setPen(faded(palette().color(QPalette::Text), 0.8));
    for (std::size_t i = 0; i < m_rows.size(); i += every) {
        const QString number = QString::number(i + 1);
        const QString text = hasNames ? font.elidedText(number + u' ' + m_rows[i].title, Qt::ElideRight,
                                                        static_cast<int>(pitch()) - 6)
                                      : number;
        painter.drawText(QRectF(xOf(i), lowerPlot().bottom() + 6, 0, 0),
                         Qt::TextDontClip | Qt::AlignHCenter | Qt::AlignTop, text);
    }
}

} // namespace bw
