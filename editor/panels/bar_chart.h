#pragma once

#include <QWidget>

#include <optional>

namespace bw {

/// Shows a row of bars with a caption at each end.
class BarChart : public QWidget {
public:
    struct Bar {
        std::optional<double> share; ///< The share runs from 0 to 1. A bar without one leaves a gap.
        QColor color;
    };

    BarChart(const QString& title, int lines, QWidget* parent = nullptr);
    void setBars(std::vector<Bar> bars, const QString& left, const QString& right);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Bar> m_bars;
    QString m_left;
    QString m_right;
};

/// Returns a colour that runs from green for 0 to red for 10.
[[nodiscard]] QColor difficultyColor(double difficulty);

} // namespace bw
