#pragma once

#include "controller/controller_pointer.h"

#include <QWidget>

class QListWidget;
class QProgressBar;
class QPushButton;

namespace bw {

/// Lists what would spoil the current level, and offers fixes.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(PackController& controller, QWidget* parent = nullptr);

    void setController(PackController& controller);

signals:
    void problemChosen(const bw::Rect& area, std::optional<bw::Vec2> spot);

private:
    void showProblems();
    void showProgress();
    const Problem* chosen() const;
    void showChosen();
    void updateFix();

    ControllerPointer m_controller{this};
    QListWidget* m_list;
    QPushButton* m_fix;
    QWidget* m_progressRow;
    QProgressBar* m_progress;
    QPushButton* m_stop;
    QPushButton* m_checkAgain;
    QTimer m_progressTimer;
    std::optional<std::uint64_t> m_shownRevision;
};

} // namespace bw
