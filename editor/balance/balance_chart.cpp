#include "balance/balance_chart.h"

#include "analysis/difficulty.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QHelpEvent>
#include <QToolTip>

namespace bw {

BalanceChart::BalanceChart(QWidget* parent) : QWidget(parent)
{
    setObjectName("balanceChart");
    setAccessibleName(tr("Chart of the pack's difficulty"));
    setAccessibleDescription(tr("Left and right choose a level. Up and down move its target."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void BalanceChart::setRows(std::vector<BalanceRow> rows, std::size_t current)
{
    if (rows.size() != m_rows.size())
        m_dragged.reset();
    m_rows = std::move(rows);
    m_current = current;
    update();
}

void BalanceChart::setShowsTargets(bool shows)
{
    m_showsTargets = shows;
    update();
}

QRectF BalanceChart::upperPlot() const
{
    const double line = fontMetrics().height();
    const double left = fontMetrics().horizontalAdvance(percentText(1)) + line;
    double right = 0;
    for (const SkillInfo& skill : skills)
        right = std::max<double>(right, fontMetrics().horizontalAdvance(nameOf(skill.id)) + line);
    return {left, 2 * line, width() - left - right, 0.68 * (height() - 6.5 * line)};
}

QRectF BalanceChart::lowerPlot() const
{
    const double line = fontMetrics().height();
    QRectF plot = upperPlot();
    plot.setTop(plot.bottom() + 2.7 * line);
    plot.setBottom(height() - 1.8 * line);
    return plot;
}

double BalanceChart::pitch() const
{
    return upperPlot().width() / static_cast<double>(std::max<std::size_t>(m_rows.size(), 1));
}

double BalanceChart::xOf(std::size_t level) const
{
    return upperPlot().left() + (static_cast<double>(level) + 0.5) * pitch();
}

QPointF BalanceChart::pointOf(std::size_t level, double difficulty) const
{
    return {xOf(level), upperPlot().bottom() - difficulty / impossible * upperPlot().height()};
}

std::size_t BalanceChart::levelAt(double x) const
{
    Q_ASSERT(!m_rows.empty());
    return static_cast<std::size_t>(
        std::clamp((x - upperPlot().left()) / pitch(), 0.0, static_cast<double>(m_rows.size() - 1)));
}

double BalanceChart::difficultyAt(double y) const
{
    return (upperPlot().bottom() - y) / upperPlot().height() * impossible;
}

bool BalanceChart::isOnTarget(QPointF point) const
{
    constexpr double grip = 12; // px
    if (!m_showsTargets || m_rows.empty())
        return false;
    const std::size_t level = levelAt(point.x());
    return std::abs(point.y() - pointOf(level, m_rows[level].target).y()) <= grip;
}

void BalanceChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_rows.empty())
        return;
    if (isOnTarget(event->position()))
        m_dragged = levelAt(event->position().x());
    else
        emit levelChosen(levelAt(event->position().x()));
}

void BalanceChart::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragged)
        dragTo(event->position());
    setCursor(m_dragged || isOnTarget(event->position()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
}

void BalanceChart::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_dragged.reset();
}

/// A drag that goes sideways draws the curve over each level that it passes.
void BalanceChart::dragTo(QPointF point)
{
    const std::size_t to = levelAt(point.x());
    const std::size_t from = std::exchange(m_dragged, to).value_or(to);
    const double start = m_rows[from].target;
    const double end = difficultyAt(point.y());
    if (from < to)
        setTargets(from, straightCurve(start, end, to - from + 1));
    else
        setTargets(to, straightCurve(end, start, from - to + 1));
}

void BalanceChart::setTargets(std::size_t first, std::span<const double> targets)
{
    constexpr double hardestTarget = 9.5;
    std::vector<double> all;
    all.reserve(m_rows.size());
    for (const BalanceRow& row : m_rows)
        all.push_back(row.target);
    for (const double target : targets)
        all[first++] = std::clamp(std::round(10 * target) / 10, 0.0, hardestTarget);
    emit targetsDragged(all);
}

void BalanceChart::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Left && m_current > 0) {
        emit levelChosen(m_current - 1);
    } else if (key == Qt::Key_Right && m_current + 1 < m_rows.size()) {
        emit levelChosen(m_current + 1);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && m_showsTargets && m_current < m_rows.size()) {
        const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 0.1;
        setTargets(m_current, std::array{m_rows[m_current].target + (key == Qt::Key_Up ? step : -step)});
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool BalanceChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_rows.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::size_t level = levelAt(help->pos().x());
    const BalanceRow& row = m_rows[level];
    QString text = "<b>" + QString::number(level + 1) + ". " + row.title.toHtmlEscaped() + "</b>";
    if (row.bots) {
        for (const auto& [name, value] : describe(row.bots->statistics, row.bots->difficulty))
            text += "<br>" + name + ": " + value;
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

} // namespace bw
