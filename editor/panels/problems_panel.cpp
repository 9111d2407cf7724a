#include "panels/problems_panel.h"

#include "document/fixes.h"
#include "panels/sentence_list.h"
#include "wording/messages.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QStyle>

namespace bw {
namespace {

QStyle::StandardPixmap iconOf(Severity severity)
{
    if (severity == Severity::Error)
        return QStyle::SP_MessageBoxCritical;
    return severity == Severity::Warning ? QStyle::SP_MessageBoxWarning : QStyle::SP_MessageBoxInformation;
}

} // namespace

ProblemsPanel::ProblemsPanel(PackController& controller, QWidget* parent)
    : QWidget(parent), m_list(new SentenceList), m_fix(new QPushButton), m_progressRow(new QWidget),
      m_progress(new QProgressBar), m_stop(new QPushButton(tr("Stop"))),
      m_checkAgain(new QPushButton(tr("Check again")))
{
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_fix->setObjectName("fix");
    m_checkAgain->setObjectName("checkAgain");
    auto* row = new QHBoxLayout(m_progressRow);
    row->setContentsMargins({});
    row->addWidget(m_progress);
    row->addWidget(m_stop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{m_list, m_fix, m_progressRow, m_checkAgain})
        column->addWidget(part);

    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::showChosen);
    connect(m_list, &QListWidget::clicked, this, &ProblemsPanel::showChosen);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        // The fix gets a copy, because a check may end while it runs.
        if (const Problem* problem = chosen())
            applyFix(m_controller->document(), m_controller->tasks(), Problem(*problem));
    });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_controller->analysis().stopCheck(); });
    connect(m_checkAgain, &QPushButton::clicked, this, [this] { m_controller->analysis().checkAgain(); });
    m_progressTimer.setSingleShot(true);
    connect(&m_progressTimer, &QTimer::timeout, this, &ProblemsPanel::showProgress);
    setController(controller);
}

void ProblemsPanel::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::analysisProgressed, this, &ProblemsPanel::showProgress);
    connect(&controller, &PackController::findingsChanged, this, [this] {
        const auto& check = m_controller->analysis().findings().check;
        if (check && check->revision != m_shownRevision)
            showProblems();
    });
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        const bool isRenamed =
            change.has(DocumentChange::Logic) && m_controller->analysis().currentProblems();
        if (change.has(DocumentChange::CurrentLevel) || isRenamed)
            showProblems();
        else if (change.editsLevel())
            m_fix->setEnabled(chosen() != nullptr);
    });
    showProblems();
}

void ProblemsPanel::showProblems()
{
    const auto& check = m_controller->analysis().findings().check;
    m_shownRevision = check ? std::optional(check->revision) : std::nullopt;
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    // A group may have been renamed since, which needs no new check.
    const EditableLevel& level = m_controller->level();
    const bool isCurrent = !check || m_controller->analysis().currentProblems();
    const Level described = isCurrent ? Level{level.settings(), {}, level.logic()} : check->level;
    for (const Problem& problem : check ? std::span(check->problems) : std::span<const Problem>()) {
        auto* item = new QListWidgetItem(style()->standardIcon(iconOf(problem.severity)),
                                         describe(problem, described), m_list);
        item->setToolTip(nameOf(problem.severity));
    }
    if (m_list->count() == 0)
        (new QListWidgetItem(m_list))->setFlags(Qt::ItemIsEnabled);
    updateFix();
    showProgress();
}

void ProblemsPanel::showProgress()
{
    const AnalysisService& analysis = m_controller->analysis();
    const auto& check = analysis.findings().check;
    const bool isStopped = analysis.isCheckStopped();
    // An earlier "No problems" must not stand for long over a level that has changed.
    const bool isOutdated = isStopped || analysis.isCheckSlow();
    if (m_shownRevision == (check ? std::optional(check->revision) : std::nullopt) &&
        (!check || check->problems.empty()))
        m_list->item(0)->setText(isStopped ? tr("The check was stopped.")
                                 : !check || isOutdated
                                     ? tr("Checking…")
                                     : tr("No problems. The expert bot cleared this level."));
    m_list->setEnabled(!isOutdated);
    m_checkAgain->setVisible(isStopped);
    m_progressRow->setVisible(analysis.isCheckSlow());
    const auto percent = static_cast<int>(100 * analysis.checkProgress());
    m_progress->setMaximum(percent > 0 ? 100 : 0);
    m_progress->setValue(percent);
    if (!analysis.currentProblems() && !isStopped && !m_progressTimer.isActive())
        m_progressTimer.start(100);
}

const Problem* ProblemsPanel::chosen() const
{
    const std::vector<Problem>* problems = m_controller->analysis().currentProblems();
    const int row = m_list->currentRow();
    return problems && row >= 0 && row < std::ssize(*problems) ? &(*problems)[row] : nullptr;
}

void ProblemsPanel::showChosen()
{
    if (const Problem* problem = chosen()) {
        const EditableLevel& level = m_controller->level();
        ObjectIds ids = objectsOf(*problem, level);
        const Rect area = problem->spot ? Rect::around(*problem->spot, 40) : level.boundsOf(ids);
        std::erase_if(ids, [&](ObjectId id) { return !isEditable(level.object(id)); });
        m_controller->document().select(std::move(ids));
        if (problem->trigger)
            m_controller->document().chooseTrigger(problem->trigger);
        emit problemChosen(area, problem->spot);
    }
    updateFix();
}

void ProblemsPanel::updateFix()
{
    const Problem* problem = chosen();
    m_fix->setText(problem ? fixText(*problem) : QString());
    m_fix->setEnabled(true);
    m_fix->setVisible(!m_fix->text().isEmpty());
}

} // namespace bw
