#pragma once

#include "level/properties.h"

#include <QWidget>

class QFormLayout;

namespace bw {

class NumberBox;

/// Shows the seconds that a path waits at its start and at each waypoint.
class WaitsEditor : public QWidget {
    Q_OBJECT

public:
    WaitsEditor();

    /// There is one number for the start, and one for each waypoint. Only the first few dozen are shown.
    void setValue(const Numbers& waits);

signals:
    void entered(const bw::Numbers& waits, bool stepped);

private:
    QFormLayout* m_layout;
    std::vector<NumberBox*> m_boxes;
    Numbers m_waits;
};

} // namespace bw
