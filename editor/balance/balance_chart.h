#pragma once

#include "balance/balance_rows.h"

#include <QWidget>

namespace bw {

/// Plots each level's difficulty above how often it is cleared and reached. The target curve can be dragged.
class BalanceChart : public QWidget {
    Q_OBJECT

public:
    explicit BalanceChart(QWidget* parent = nullptr);

    void setRows(std::vector<BalanceRow> rows, std::size_t current);
    void setShowsTargets(bool shows);
    /// Returns where a level's point lies at this difficulty.
    QPointF pointOf(std::size_t level, double difficulty) const;

    QSize sizeHint() const override { return {760, 380}; }
    QSize minimumSizeHint() const override { return {360, 13 * fontMetrics().height()}; }

signals:
    void levelChosen(std::size_t level);
    void targetsDragged(const std::vector<double>& targets);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Series = std::function<std::optional<double>(const BalanceRow&)>;

    QRectF upperPlot() const;
    QRectF lowerPlot() const;
    double pitch() const;
    double xOf(std::size_t level) const;
    std::size_t levelAt(double x) const;
    double difficultyAt(double y) const;
    bool isOnTarget(QPointF point) const;
    void dragTo(QPointF point);
    void setTargets(std::size_t first, std::span<const double> targets);

    // These paint, and are defined in balance_chart_painting.cpp.
    enum class Mark { Dot, Ring, Handle, Bar };
    struct LegendEntry {
        QString name;
        QColor color;
        Mark mark;
    };
    void paintMark(QPainter& painter, QPointF centre, const QColor& color, Mark mark) const;
    void paintLegend(QPainter& painter, const QRectF& plot, const std::vector<LegendEntry>& entries) const;
    void paintGrid(QPainter& painter, const QRectF& plot, const QStringList& labels) const;
    void paintSeries(QPainter& painter, const QRectF& plot, const Series& share, const QPen& pen,
                     Mark mark) const;
    void paintDifficulties(QPainter& painter) const;
    void paintRemarks(QPainter& painter) const;
    void paintRates(QPainter& painter) const;
    void paintLevelAxis(QPainter& painter) const;
    bool hasAny(const Series& series) const;

    std::vector<BalanceRow> m_rows;
    std::size_t m_current = 0;
    bool m_showsTargets = false;
    std::optional<std::size_t> m_dragged; ///< The pointer was last over this level while it dragged.
};

} // namespace bw
