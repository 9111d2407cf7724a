#include "formats/file_error.h"
#include "formats/report_file.h"
#include "player/play_widget.h"
#include "player/round_view.h"
#include "screens/feedback_page.h"
#include "wording/balance_text.h"
#include "wording/labels.h"

#include <QDateTime>
#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace bw {

void PlayWidget::createFeedbackPage()
{
    m_feedbackPage = new FeedbackPage;
    addWidget(m_feedbackPage);
    connect(m_feedbackPage, &FeedbackPage::changed, this, [this](const Feedback& feedback) {
        if (m_keptRound)
            m_keptRound->feedback = feedback;
        keepAttempt();
    });
    connect(m_feedbackPage, &FeedbackPage::reportRequested, this, [this] {
        if (const QString message = saveReport(); !message.isEmpty())
            m_feedbackPage->showMessage(message);
    });
    connect(m_feedbackPage, &FeedbackPage::backRequested, this, &PlayWidget::goBack);
    connect(m_feedbackPage, &FeedbackPage::nameEntered, this, &PlayWidget::signScores);
}

void PlayWidget::endAttemptAs(AttemptEnd end)
{
    if (m_keptRound)
        m_keptRound->end = end;
}

/// This is called at each pause too, so that a crash loses no note.
void PlayWidget::keepAttempt()
{
    if (!m_keptRound || !game())
        return;
    KeptRound& round = *m_keptRound;
    if (!round.isStored && !isWorthKeeping(*game(), round.end, round.feedback))
        return;
    try {
        m_attempts.keep(round.packKey, draftOf(*game()->state().board.level(), round.level),
                        attemptOf(*game(), round.end, round.feedback, QDateTime::currentMSecsSinceEpoch()));
        round.isStored = true;
        m_attemptTrouble.clear();
    } catch (const FileError& error) {
        m_attemptTrouble = tr("This attempt could not be kept. %1").arg(error.message());
        m_feedbackPage->showMessage(m_attemptTrouble);
    }
}

void PlayWidget::closeAttempt()
{
    if (m_keptRound && m_keptRound->end == AttemptEnd::Paused)
        m_keptRound->end = AttemptEnd::Left;
    keepAttempt();
    m_keptRound.reset();
}

QString PlayWidget::saveReport()
{
    const PlayablePack& pack = m_packs[m_pack];
    try {
        const AttemptStore::Collection collection =
            m_attempts.collect(pack.key, toQString(pack.header.title), m_preferences.name);
        QSettings settings;
        const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        const QString folder = settings.value("player/reportFolder", documents).toString();
        QFileDialog dialog(this, tr("Save a report"), QDir(folder).exists() ? folder : QDir::homePath(),
                           tr("Testers' reports") + " (*.bricks-report)");
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(toQString(reportSuffix));
        dialog.selectFile(
            AttemptStore::fileNameFor(pack.title, m_preferences.name, QDateTime::currentDateTime()));
        if (dialog.exec() != QDialog::Accepted)
            return {};
        const QFileInfo file(dialog.selectedFiles().front());
        bw::saveReport(file.filePath(), collection.report);
        settings.setValue("player/reportFolder", file.path());
        QStringList sentences{tr("Saved “%1”.").arg(file.fileName()), describe(collection.report)};
        if (collection.damaged > 0)
            sentences.append(tr("%Ln attempt(s) could no longer be read.", nullptr, collection.damaged));
        sentences << m_attemptTrouble << tr("Nothing was sent: give the file to the designer.");
        return sentences.join(u' ').simplified();
    } catch (const FileError& error) {
        return (error.message() + u' ' + m_attemptTrouble).trimmed();
    }
}

void PlayWidget::offerReport(CardOverlay::Card& card)
{
    const auto save = [this] {
        if (const QString message = saveReport(); !message.isEmpty())
            m_cards->setDetail(message);
    };
    if (m_keptRound)
        card.options.push_back({"saveReport", tr("Save a report…"), save, CardOverlay::After::Stay});
}

} // namespace bw
