#pragma once

#include "controller/controller_pointer.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace bw {

class NumberBox;

/// Takes the target curve's ends and the limits, and proposes and applies a fit or an order.
class FitPanel : public QWidget {
    Q_OBJECT

public:
    explicit FitPanel(QWidget* parent = nullptr);

    void setController(PackController& controller);

private:
    struct Range {
        NumberBox* low;
        NumberBox* high;
    };

    void tiltCurve();
    void enterLimit(std::size_t index, bool isLow, double value);
    void refresh();
    QString summary() const;

    ControllerPointer m_controller{this};
    Range m_curve{};
    std::array<Range, tuningValues.size()> m_limits{};
    QPushButton* m_fit;
    QPushButton* m_order;
    QLabel* m_summary;
    QPushButton* m_apply;
    QPushButton* m_discard;
};

} // namespace bw
