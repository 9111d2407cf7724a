#pragma once

#include "controller/controller_pointer.h"

#include <QLabel>

namespace bw {

/// Shows which group is entered, as links that lead back out.
class GroupPath : public QLabel {
    Q_OBJECT

public:
    GroupPath(PackController& controller, QWidget* parent);

    void setController(PackController& controller);

private:
    void refresh();

    ControllerPointer m_controller{this};
};

} // namespace bw
