#include "panels/problems_panel.h"

#include "document/fixes.h"
#include "wording/messages.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>

namespace bw {

ProblemsPanel::ProblemsPanel(Document& document, Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_document(document), m_canvas(canvas), m_list(new QListWidget), m_fix(new QPushButton)
{
    m_list->setObjectName("problems");
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setSpacing(1);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_fix->setObjectName("fix");
    m_fix->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_list);
    column->addWidget(m_fix);

    connect(&document, &Document::settled, this, &ProblemsPanel::check);
    connect(&document, &Document::edited, this, [this] { m_fix->setEnabled(isCurrent()); });
    connect(&document, &Document::currentChanged, this, [this] {
        m_problems.clear();
        m_level.reset();
        showProblems();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &ProblemsPanel::showChosen);
    connect(m_list, &QListWidget::clicked, this, &ProblemsPanel::showChosen);
    connect(m_fix, &QPushButton::clicked, this, [this] {
        if (const Problem* problem = chosen())
            applyFix(m_document, *problem);
    });
}

bool ProblemsPanel::isCurrent() const
{
    return m_level.lock().get() == &m_document.level() && m_revision == m_document.level().revision();
}

void ProblemsPanel::check()
{
    m_askedMeanwhile = m_checking;
    if (isCurrent() || std::exchange(m_checking, true))
        return;
    const auto& level = m_document.levels()[m_document.currentIndex()];
    m_worker.start(
        [this, level = level->snapshot(), source = std::weak_ptr(level), revision = level->revision()] {
            std::optional<std::vector<Problem>> found;
            QString failure;
            try {
                found = findProblems(level);
            } catch (const std::exception& error) { // It must not take the unsaved work with it.
                failure = describe(error);
            }
            QMetaObject::invokeMethod(this, [this, source, revision, found, failure] {
                m_checking = false;
                if (!found) {
                    emit m_document.refused(tr("This level could not be checked. %1").arg(failure));
                    return;
                }
                if (const auto checked = source.lock(); checked && checked->noteChecked(revision, *found))
                    emit m_document.findingsChanged();
                if (source.lock().get() == &m_document.level()) {
                    m_problems = *found;
                    m_level = source;
                    m_revision = revision;
                    showProblems();
                }
                if (m_askedMeanwhile)
                    check();
            });
        });
}

void ProblemsPanel::showProblems()
{
    constexpr std::array icons{QStyle::SP_MessageBoxCritical, QStyle::SP_MessageBoxWarning,
                               QStyle::SP_MessageBoxInformation};
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const Problem& problem : m_problems) {
        auto* item = new QListWidgetItem(style()->standardIcon(icons[static_cast<int>(problem.severity)]),
                                         describe(problem, m_document.level().settings()), m_list);
        item->setToolTip(nameOf(problem.severity));
    }
    if (m_problems.empty())
        (new QListWidgetItem(m_level.expired() ? tr("Checking…")
                                               : tr("No problems. The expert bot cleared this level."),
                             m_list))
            ->setFlags(Qt::ItemIsEnabled);
    markOnCanvas();
    updateFix();
    emit checked();
}

void ProblemsPanel::markOnCanvas()
{
    constexpr std::size_t mostMarks = 300;
    AnalysisOverlay& overlay = m_canvas.editOverlay();
    overlay.troubled.clear();
    overlay.troubleRevision = m_revision;
    const EditableLevel& level = m_document.level();
    for (const Problem& problem : m_problems) {
        // Many good levels need a power-up by design.
        if (!isCurrent() || problem.severity == Severity::Note || problem.code == ProblemCode::NeedsPowerUp)
            continue;
        for (const std::size_t index :
             std::span(problem.objects).first(std::min(problem.objects.size(), mostMarks)))
            overlay.troubled.emplace_back(level.object(level.ids()[index]),
                                          problem.severity == Severity::Error ? 0xffffffff : 0xffffc850);
    }
}

const Problem* ProblemsPanel::chosen() const
{
    const int row = m_list->currentRow();
    return isCurrent() && row >= 0 && row < std::ssize(m_problems) ? &m_problems[row] : nullptr;
}

void ProblemsPanel::showChosen()
{
    if (const Problem* problem = chosen()) {
        ObjectIds ids = objectsOf(*problem, m_document.level());
        m_canvas.editOverlay().spot = problem->spot;
        const Rect area = problem->spot ? Rect::around(*problem->spot, 40) : m_document.level().boundsOf(ids);
        std::erase_if(ids, [this](ObjectId id) { return !isEditable(m_document.level().object(id)); });
        m_document.select(std::move(ids));
        m_canvas.reveal(area);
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
