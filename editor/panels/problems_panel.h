#pragma once

#include "analysis/problems.h"
#include "canvas/canvas.h"

#include <QThreadPool>

class QListWidget;
class QPushButton;

namespace bw {

/// What would spoil the current level. It is checked on another thread whenever editing pauses.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Canvas& canvas, QWidget* parent = nullptr);

    const std::vector<Problem>& problems() const { return m_problems; }
    /// Whether they are those of the current level as it is now.
    bool isCurrent() const;

signals:
    void checked();

private:
    void check();
    void showProblems();
    void markOnCanvas();
    const Problem* chosen() const;
    void showChosen();
    void updateFix();

    Document& m_document;
    Canvas& m_canvas;
    QListWidget* m_list;
    QPushButton* m_fix;
    std::vector<Problem> m_problems;
    std::weak_ptr<EditableLevel> m_level;
    std::uint64_t m_revision = 0;
    bool m_checking = false;
    bool m_askedMeanwhile = false;
    QThreadPool m_worker;
};

} // namespace bw
