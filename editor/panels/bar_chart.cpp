#include "panels/bar_chart.h"

#include <QPainter>

namespace bw {

BarChart::BarChart(const QString& title, int lines, QWidget* parent) : QWidget(parent)
{
    setAccessibleName(title);
    setFixedHeight(lines * fontMetrics().height());
}

void BarChart::setBars(std::vector<Bar> bars, const QString& left, const QString& right)
{
    m_bars = std::move(bars);
    m_left = left;
    m_right = right;
    update();
}

void BarChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF plot = rect().adjusted(4, 2, -4, -fontMetrics().height() - 2);
    const double pitch = plot.width() / static_cast<double>(std::max<std::size_t>(m_bars.size(), 1));
    double x = plot.left();
    for (const Bar& bar : m_bars) {
        const double tall = bar.share ? std::max(*bar.share * plot.height(), 2.0) : 0;
        painter.fillRect(QRectF(x, plot.bottom() - tall, pitch > 4 ? pitch - 1 : pitch, tall), bar.color);
        x += pitch;
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    const QRect captions = rect().adjusted(4, 0, -4, 0);
    painter.drawText(captions, Qt::AlignBottom | Qt::AlignLeft, m_left);
    painter.drawText(captions, Qt::AlignBottom | Qt::AlignHCenter, accessibleName());
    painter.drawText(captions, Qt::AlignBottom | Qt::AlignRight, m_right);
}

QColor difficultyColor(double difficulty)
{
    return QColor::fromHsvF(static_cast<float>(0.36 * (1 - std::clamp(difficulty / 10, 0.0, 1.0))), 0.65F,
                            0.85F);
}

} // namespace bw
