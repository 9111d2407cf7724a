#pragma once

#include <QAbstractSpinBox>

#include <optional>

namespace bw {

/// This is a number field that takes sums, and a decimal comma or point in every locale. It can show "mixed",
/// and never reports a value that the user did not enter.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    enum class Numbers { Any, Whole };

    NumberBox(double min, double max, Numbers numbers = Numbers::Any, QWidget* parent = nullptr);

    /// Returns none for mixed values.
    std::optional<double> value() const { return m_value; }
    void setValue(std::optional<double> value);

    /// Reports each number as it is typed, and not only when it is confirmed.
    void setLive(bool live) { m_live = live; }

    /// The unit is shown faintly at the right end.
    void setUnit(const QString& unit);

    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// `stepped` is for the arrows and the wheel, whose changes come in runs.
    void entered(double value, bool stepped);

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double allowed(double value) const;
    std::optional<double> typedValue() const;
    void takeText();
    void enter(double value, bool stepped);

    double m_min;
    double m_max;
    Numbers m_numbers;
    QString m_unit;
    bool m_live = false;
    bool m_typed = false; ///< The text is the user's, and not yet taken.
    std::optional<double> m_value;
};

} // namespace bw
