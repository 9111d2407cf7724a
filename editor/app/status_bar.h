#pragma once

#include "controller/controller_pointer.h"
#include "tools/toolbox.h"

#include <QStatusBar>

class QLabel;

namespace bw {

/// Shows the tool's hint, a long task, the pointer's position, counts, problems and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(PackController& controller, const Canvas& canvas, const Toolbox& tools);

    void setController(PackController& controller);

signals:
    void problemsRequested();

private:
    static QString countsText(std::size_t objects, std::size_t required);
    QLabel* addLabel(const char* name, const QString& widest);
    void showCounts();
    void showProblems();

    ControllerPointer m_controller{this};
    QLabel* m_guarded;
    QLabel* m_problems;
    QLabel* m_counts;
};

} // namespace bw
