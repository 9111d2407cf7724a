#pragma once

#include <QWidget>

#include <optional>

namespace bw {

/// A row of bars with a caption at each end.
class BarChart : public QWidget {
public:
    struct Bar {
        std::optional<double> share; ///< From 0 to 1; none leaves a gap.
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

/// From green for 0 to red for 10.
[[nodiscard]] QColor difficultyColor(double difficulty);

} // namespace bw
