#include "controller/pack_controller.h"

#include "wording/labels.h"

#include <QFileInfo>
#include <QScopedValueRollback>

namespace bw {
namespace {

using namespace std::chrono_literals;

/// The snapshot of a level with more objects takes noticeable time, so it waits for a pause in the editing.
constexpr std::size_t largeLevel = 5000;

} // namespace

PackController::PackController(TaskRunner& tasks, const QString& recoveryFolder)
    : m_tasks(tasks), m_storage(m_document, tasks), m_recovery(m_document, m_storage, recoveryFolder),
      m_analysis(m_document), m_balance(m_document, m_analysis), m_testers(m_document, m_analysis),
      m_balanceMemory(m_storage, m_balance, m_testers)
{
    connect(&m_document, &Document::aboutToChange, this, [this] {
        if (!m_isBeginningGesture)
            cancelGesture();
    });
    connect(&m_document, &Document::changed, this, &PackController::scheduleSettling);
    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &PackController::settle);

    connect(&m_document, &Document::levelsAboutToChange, this, &PackController::levelsAboutToChange);
    connect(&m_document, &Document::changed, this, &PackController::changed);
    connect(&m_document, &Document::statusMessage, this, &PackController::statusMessage);
    connect(&m_document, &Document::refused, this, &PackController::refused);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &PackController::historyChanged);
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, &PackController::titleChanged);
    connect(&m_storage, &Storage::originChanged, this, &PackController::titleChanged);
    connect(&m_storage, &Storage::changedOnDisk, this, &PackController::changedOnDisk);
    connect(&m_storage, &Storage::removedFromDisk, this, [this] {
        emit statusMessage(tr("%1 is no longer on disk. Save it to keep it.").arg(displayName()));
    });
    connect(&m_recovery, &Recovery::failed, this, &PackController::statusMessage);
    connect(&m_analysis, &AnalysisService::findingsChanged, this, &PackController::findingsChanged);
    connect(&m_analysis, &AnalysisService::progressed, this, &PackController::analysisProgressed);
    connect(&m_analysis, &AnalysisService::failed, this, &PackController::refused);
    connect(&m_balance, &BalanceService::changed, this, &PackController::balanceChanged);
    connect(&m_balance, &BalanceService::progressed, this, &PackController::analysisProgressed);
    connect(&m_balance, &BalanceService::failed, this, &PackController::refused);
    connect(&m_testers, &TesterService::resultsChanged, this, &PackController::testersChanged);
    connect(&m_testers, &TesterService::pathsChanged, this, &PackController::testersChanged);
    connect(&m_testers, &TesterService::progressed, this, &PackController::analysisProgressed);
    connect(&m_testers, &TesterService::loaded, this, &PackController::reportsLoaded);
    connect(&m_testers, &TesterService::failed, this, &PackController::refused);
    m_settling.start(0ms);
}

PackController::~PackController()
{
    const QSignalBlocker quiet(m_document);
    m_gesture.reset();
}

QString PackController::displayName() const
{
    const QString& path = m_storage.origin().path;
    if (path.isEmpty())
        return tr("Untitled");
    return m_storage.origin().isSample() ? toQString(m_document.header().title) : QFileInfo(path).fileName();
}

bool PackController::isUntouched() const
{
    return m_storage.origin().path.isEmpty() && !m_document.isModified() &&
           m_document.history().stack().count() == 0;
}

void PackController::setShown(bool shown)
{
    m_isShown = shown;
    if (shown) {
        m_settling.start(0ms);
    } else {
        cancelGesture();
        m_analysis.pauseChecks();
    }
}

Edit& PackController::beginGesture(const QString& text)
{
    discardGesture();
    const QScopedValueRollback beginning(m_isBeginningGesture, true);
    m_gesture = std::make_unique<Edit>(m_document, text);
    return *m_gesture;
}

void PackController::commitGesture()
{
    if (const std::unique_ptr<Edit> done = std::move(m_gesture))
        done->commit();
}

bool PackController::discardGesture()
{
    return std::exchange(m_gesture, nullptr) != nullptr;
}

void PackController::cancelGesture()
{
    emit gestureAboutToBeCancelled();
    discardGesture();
}

void PackController::scheduleSettling(const DocumentChange& change)
{
    const bool isLarge = level().count() > largeLevel;
    const bool changesLevels =
        change.editsLevel() || change.has(DocumentChange::OtherLevels) || change.has(DocumentChange::Levels);
    if (change.has(DocumentChange::CurrentLevel))
        m_settling.start(isLarge ? 400ms : 0ms);
    else if (changesLevels && (isLarge || !m_settling.isActive()))
        m_settling.start(isLarge ? 600ms : 120ms); // A small level is followed while it is drawn.
}

void PackController::settle()
{
    if (!m_isShown)
        return;
    if (m_tasks.isRunning())
        return m_settling.start(120ms); // The task may be halfway through an edit.
    m_analysis.checkChanges();
    emit settled();
}

} // namespace bw
