#pragma once

#include "controller/balance_memory.h"
#include "controller/recovery.h"
#include "document/edit.h"

namespace bw {

/// Owns one open file: its document, storage and recovery copy, the gesture that is going on, and its
/// analysis. A view connects only to these signals, so one disconnect lets it move on to another controller.
class PackController : public QObject {
    Q_OBJECT

public:
    /// The runner must outlive it.
    explicit PackController(TaskRunner& tasks, const QString& recoveryFolder = Recovery::usualFolder());
    ~PackController() override;

    Document& document() { return m_document; }
    const Document& document() const { return m_document; }
    const EditableLevel& level() const { return m_document.level(); }
    Storage& storage() { return m_storage; }
    const Storage& storage() const { return m_storage; }
    Recovery& recovery() { return m_recovery; }
    AnalysisService& analysis() { return m_analysis; }
    const AnalysisService& analysis() const { return m_analysis; }
    BalanceService& balance() { return m_balance; }
    TesterService& testers() { return m_testers; }
    TaskRunner& tasks() const { return m_tasks; }

    /// Gives the name for a tab, a title or a question.
    QString displayName() const;
    /// Says whether this is a new pack that nobody has touched, so that a file may take its place.
    bool isUntouched() const;
    /// Only a pack that is shown is checked.
    void setShown(bool shown);

    /// Opens the Edit of a drag or a preview. Any other change to the document cancels it first.
    Edit& beginGesture(const QString& text);
    /// This is null between gestures.
    Edit* gesture() const { return m_gesture.get(); }
    /// Makes the gesture one undo step. It does nothing between gestures.
    void commitGesture();
    /// Takes the gesture back, as its owner wishes. Returns whether there was one.
    bool discardGesture();
    /// Takes it back against its owner's will. A drag that has no Edit, such as a rubber band, ends too.
    void cancelGesture();

signals:
    void levelsAboutToChange();
    void changed(const bw::DocumentChange& change);
    /// This comes a moment after a change, for work that should not follow each one.
    void settled();
    void historyChanged();
    /// The pack has another name, or has become saved or unsaved.
    void titleChanged();
    void changedOnDisk();
    void findingsChanged();
    void analysisProgressed();
    /// The campaign runs, the targets or the proposal have changed.
    void balanceChanged();
    void testersChanged();
    void reportsLoaded(const bw::ReportsLoaded& outcome);
    void gestureAboutToBeCancelled();
    void statusMessage(const QString& text);
    /// Something could not be done, for a reason that the designer should read.
    void refused(const QString& reason);

private:
    void scheduleSettling(const DocumentChange& change);
    void settle();

    TaskRunner& m_tasks;
    Document m_document;
    Storage m_storage;
    Recovery m_recovery;
    AnalysisService m_analysis;
    BalanceService m_balance;
    TesterService m_testers;
    BalanceMemory m_balanceMemory;
    std::unique_ptr<Edit> m_gesture;
    bool m_isBeginningGesture = false;
    bool m_isShown = true;
    QTimer m_settling;
};

} // namespace bw
