#include "app/status_bar.h"

#include <QLabel>
#include <QLocale>

namespace bw {

StatusBar::StatusBar(const Document& document, const Canvas& canvas, const Toolbox& tools,
                     const ProblemsPanel& problems)
{
    // Labels of a fixed size, so that a new text lays nothing out again.
    const auto addLabel = [this](const char* name, const QString& widest) {
        auto* label = new QLabel;
        label->setObjectName(name);
        label->setFixedSize(fontMetrics().horizontalAdvance(widest) + 12, fontMetrics().height());
        label->setAlignment(Qt::AlignRight);
        addPermanentWidget(label);
        return label;
    };
    auto* hint = new QLabel;
    hint->setObjectName("hint");
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(hint, 1);
    const auto countsText = [](std::size_t objects, std::size_t required) {
        return tr("Objects: %L1   To break: %L2").arg(objects).arg(required);
    };
    auto* guarded = new QLabel;
    addPermanentWidget(guarded);
    QLabel* trouble = addLabel("trouble", "⚠ 00");
    connect(trouble, &QLabel::linkActivated, this, &StatusBar::problemsRequested);
    QLabel* position = addLabel("position", "00000, 00000");
    QLabel* counts = addLabel("counts", countsText(100'000, 100'000));
    QLabel* zoom = addLabel("zoom", "0000%");

    // QStatusBar moves the label aside for a message only if it is already on the screen.
    const auto showHint = [this, hint, &tools] {
        hint->setText(currentMessage().isEmpty() ? tools.current().hint() : QString());
        hint->setToolTip(hint->text()); // A narrow window cuts it.
    };
    connect(this, &QStatusBar::messageChanged, this, showHint);
    const auto showCounts = [=, &document] {
        const EditableLevel& level = document.level();
        counts->setText(countsText(level.count(), level.requiredCount()));
        guarded->setText(level.guardedCount() > 0 ? tr("Locked or hidden: %L1").arg(level.guardedCount())
                                                  : QString());
    };
    connect(&canvas, &Canvas::toolUsed, this, showHint);
    connect(&document, &Document::edited, this, showCounts);
    connect(&document, &Document::currentChanged, this, showCounts);
    connect(&canvas, &Canvas::zoomChanged, this, [zoom, &canvas] {
        zoom->setText(QLocale().toString(100 * canvas.zoom(), 'f', canvas.zoom() < 0.1 ? 1 : 0) + u'%');
    });
    connect(&canvas, &Canvas::pointerMoved, this, [position, &canvas] {
        const auto point = canvas.pointer();
        position->setText(
            point ? QStringLiteral("%1, %2").arg(std::llround(point->x)).arg(std::llround(point->y))
                  : QString());
    });
    connect(&problems, &ProblemsPanel::checked, this, [trouble, &problems] {
        const auto& found = problems.problems();
        const auto serious = std::count_if(found.begin(), found.end(), [](const Problem& problem) {
            return problem.severity != Severity::Note;
        });
        const char* color = serious > 0 && found.front().severity == Severity::Error ? "#f04848" : "#d09020";
        trouble->setText(
            serious > 0 ? QStringLiteral("<a href='#' style='color:%1; text-decoration:none'><b>⚠ %2</b></a>")
                              .arg(color)
                              .arg(serious)
                        : QString());
    });
    showHint();
    showCounts();
}

} // namespace bw
