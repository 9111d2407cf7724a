#include "app/status_bar.h"

#include "app/task_progress.h"

#include <QLabel>
#include <QLocale>
#include <QPainter>

namespace bw {
namespace {

/// Ends a text that is too long with dots, and not in the middle of a letter.
class ElidingLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter(this).drawText(contentsRect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
    }
};

} // namespace

StatusBar::StatusBar(PackController& controller, const Canvas& canvas, const Toolbox& tools)
    : m_guarded(new QLabel)
{
    auto* hint = new ElidingLabel;
    hint->setObjectName("hint");
    hint->setContentsMargins(4, 0, 0, 0); // It then starts where a message does.
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(hint, 1);
    addPermanentWidget(new TaskProgress(controller.tasks()));
    addPermanentWidget(m_guarded);
    m_problems = addLabel("problemCount", "⚠ 00");
    connect(m_problems, &QLabel::linkActivated, this, &StatusBar::problemsRequested);
    QLabel* position = addLabel("position", "00000, 00000");
    m_counts = addLabel("counts", countsText(100'000, 100'000));
    QLabel* zoom = addLabel("zoom", "0000%");
    zoom->setContentsMargins(0, 0, 6, 0);

    // QStatusBar moves the label aside for a message only if it is already on the screen.
    const auto showHint = [this, hint, &tools] {
        hint->setText(currentMessage().isEmpty() ? tools.current().hint() : QString());
        hint->setToolTip(hint->text()); // A narrow window cuts it.
    };
    connect(this, &QStatusBar::messageChanged, this, showHint);
    connect(&canvas, &Canvas::toolUsed, this, showHint);
    connect(&canvas, &Canvas::zoomChanged, this, [zoom, &canvas] {
        zoom->setText(QLocale().toString(100 * canvas.zoom(), 'f', canvas.zoom() < 0.1 ? 1 : 0) + u'%');
    });
    connect(&canvas, &Canvas::pointerMoved, this, [position, &canvas] {
        const auto point = canvas.pointer();
        position->setText(
            point ? QStringLiteral("%1, %2").arg(std::llround(point->x)).arg(std::llround(point->y))
                  : QString());
    });
    showHint();
    setController(controller);
}

void StatusBar::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::findingsChanged, this, &StatusBar::showProblems);
    connect(&controller, &PackController::analysisProgressed, this, &StatusBar::showProblems);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        showCounts();
        if (change.has(DocumentChange::CurrentLevel))
            showProblems();
        if (change.has(DocumentChange::Levels))
            clearMessage();
    });
    clearMessage();
    showCounts();
    showProblems();
}

QString StatusBar::countsText(std::size_t objects, std::size_t required)
{
    return tr("Objects: %L1   To break: %L2").arg(objects).arg(required);
}

/// The label has a fixed size, so that a new text lays nothing out again.
QLabel* StatusBar::addLabel(const char* name, const QString& widest)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setFixedSize(fontMetrics().horizontalAdvance(widest) + 12, fontMetrics().height());
    label->setAlignment(Qt::AlignRight);
    addPermanentWidget(label);
    return label;
}

void StatusBar::showCounts()
{
    const EditableLevel& level = m_controller->level();
    m_counts->setText(countsText(level.count(), level.requiredCount()));
    m_guarded->setText(level.guardedCount() > 0 ? tr("Locked or hidden: %L1").arg(level.guardedCount())
                                                : QString());
}

void StatusBar::showProblems()
{
    const auto& check = m_controller->analysis().findings().check;
    const auto isSerious = [](const Problem& problem) { return problem.severity != Severity::Note; };
    const auto serious = check && !m_controller->analysis().isCheckStopped()
                             ? std::ranges::count_if(check->problems, isSerious)
                             : 0;
    const char* color = check && hasError(check->problems) ? "#f04848" : "#d09020";
    m_problems->setText(
        serious > 0 ? QStringLiteral("<a href='#' style='color:%1; text-decoration:none'><b>⚠ %2</b></a>")
                          .arg(color)
                          .arg(serious)
                    : QString());
}

} // namespace bw
