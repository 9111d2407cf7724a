#include "app/file_commands.h"

#include "app/mapping_dialog.h"
#include "app/messages.h"
#include "app/settings.h"
#include "formats/compression.h"
#include "formats/replay_file.h"
#include "wording/labels.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>

namespace bw {
namespace {

struct Cancelled {};

} // namespace

FileCommands::FileCommands(Document& document, QWidget* window)
    : m_document(document), m_window(window), m_storage(document), m_recovery(document, m_storage)
{
    connect(&m_storage, &Storage::changedOnDisk, this, &FileCommands::offerReload);
    connect(&m_recovery, &Recovery::failed, this, &FileCommands::statusMessage);
}

QString FileCommands::displayName() const
{
    const QString& path = m_storage.origin().path;
    return path.isEmpty()          ? tr("Untitled")
           : path.startsWith(u':') ? toQString(m_document.header().title)
                                   : QFileInfo(path).fileName();
}

QString FileCommands::folder() const
{
    const QFileInfo own(QFileInfo(m_storage.origin().path).path());
    return !m_storage.origin().path.isEmpty() && own.isWritable() && !own.filePath().startsWith("/usr/")
               ? own.filePath()
               : QDir::currentPath();
}

bool FileCommands::settleUnsavedWork()
{
    return askToSave(QMessageBox::Discard);
}

bool FileCommands::offerToSave()
{
    return askToSave(QMessageBox::No);
}

bool FileCommands::askToSave(QMessageBox::StandardButton refusal)
{
    m_document.interrupt();
    if (!m_document.isModified())
        return true;
    Message question(m_window, QMessageBox::Question, tr("Save the changes to %1?").arg(displayName()),
                     QMessageBox::Save | refusal | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == refusal || (answer == QMessageBox::Save && save());
}

bool FileCommands::newPack()
{
    if (!settleUnsavedWork())
        return false;
    m_storage.start({{}, {blankLevel()}});
    return true;
}

QString FileCommands::askForSource(const QString& title)
{
    // LBreakout's sets have no extension, so the first filter is every file.
    const QString filters = tr("Packs, LBreakout sets, Tiled maps and replays") + " (*);;" +
                            tr("Brickwright packs") + " (*.bricks);;" + tr("Tiled maps") +
                            " (*.tmx *.tmj *.json *.gz)";
    return QFileDialog::getOpenFileName(m_window, title, folder(), filters);
}

bool FileCommands::askAndOpen()
{
    const QString path = askForSource(tr("Open"));
    return !path.isEmpty() && open(path);
}

bool FileCommands::importLevels()
{
    const QString path = askForSource(tr("Import levels"));
    return !path.isEmpty() && read(path, [&](const MappingEditor& askForMapping) {
        LoadedPack loaded = loadPack(path, askForMapping);
        m_document.interrupt();
        const std::size_t before = m_document.levels().size();
        m_document.insertLevels(m_document.currentIndex() + 1, std::move(loaded.pack.levels),
                                tr("Import levels"));
        if (const auto added = static_cast<int>(m_document.levels().size() - before); added > 0)
            emit statusMessage(tr("Imported %Ln level(s)", nullptr, added));
        return loaded.notes;
    });
}

bool FileCommands::open(const QString& path, std::size_t level, LostWork lostWork)
{
    if (!isReplayFile(path)) {
        if (!settleUnsavedWork())
            return false;
        std::vector<Recovery::Orphan> lost =
            lostWork == LostWork::Offer ? m_recovery.orphans() : std::vector<Recovery::Orphan>();
        std::erase_if(lost, [&](const Recovery::Orphan& orphan) {
            return QFileInfo(orphan.origin.path) != QFileInfo(path);
        });
        lost.resize(std::min<std::size_t>(lost.size(), 1)); // This window has room for the newest only.
        return askToRestore(lost) ? restore(lost.front()) : load(path, level);
    }
    try {
        emit replayOpened(loadReplay(path));
        return true;
    } catch (const FileError& error) {
        showError(m_window, error.message());
        return false;
    }
}

bool FileCommands::load(const QString& path, std::size_t level)
{
    const bool loaded = read(
        path, [&](const MappingEditor& askForMapping) { return m_storage.open(path, level, askForMapping); });
    if (loaded && !path.startsWith(u':'))
        settings::addRecentFile(m_storage.origin().path);
    return loaded;
}

bool FileCommands::read(const QString& path, const std::function<QStringList(const MappingEditor&)>& readWith)
{
    try {
        const QStringList notes = readWith([this](TiledMapping& mapping) {
            if (!editMapping(mapping, m_window))
                throw Cancelled{};
        });
        if (!notes.isEmpty())
            Message(m_window, QMessageBox::Information,
                    tr("%1 was opened, with these notes:").arg(QFileInfo(path).fileName()), QMessageBox::Ok,
                    notes)
                .exec();
        return true;
    } catch (const FileError& error) {
        showError(m_window, error.message());
    } catch (const Cancelled&) { // The document is as it was.
    }
    return false;
}

bool FileCommands::save()
{
    if (!m_storage.hasOwnFile())
        return saveAs();
    if (m_storage.isChangedOnDisk()) {
        Message question(
            m_window, QMessageBox::Warning,
            tr("Another program has changed %1. Saving would overwrite that change.").arg(displayName()),
            QMessageBox::Cancel);
        QPushButton* copy = question.addButton(tr("Save as…"), QMessageBox::AcceptRole);
        const QPushButton* overwrite = question.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
        question.setDefaultButton(copy);
        question.exec();
        if (question.clickedButton() != overwrite)
            return question.clickedButton() == copy && saveAs();
    }
    return write(m_storage.origin().path);
}

/// The answer always has the suffix, so that a pack never lands in a file of another format.
QString FileCommands::askForPath(const QString& title, const QString& filter, const QString& suffix)
{
    const QFileInfo own(withoutGzipSuffix(m_storage.origin().path));
    const bool hasFormatSuffix = formatOfExtension(own.filePath()) || own.suffix() == u"json";
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{N} _-])"));
    const QString fromTitle = toQString(m_document.header().title).replace(unsafe, " ").simplified().left(60);
    const QString stem = own.filePath().isEmpty() ? (fromTitle.isEmpty() ? tr("Untitled") : fromTitle)
                         : hasFormatSuffix        ? own.completeBaseName()
                                                  : own.fileName();
    QString path = QFileDialog::getSaveFileName(m_window, title, QDir(folder()).filePath(stem + suffix),
                                                filter + " (*" + suffix + u')');
    if (path.isEmpty() || withoutGzipSuffix(path).endsWith(suffix, Qt::CaseInsensitive))
        return path;
    path += suffix;
    const bool agreed = !QFileInfo::exists(path) ||
                        Message(m_window, QMessageBox::Warning, tr("%1 exists. Replace it?").arg(path),
                                QMessageBox::Yes | QMessageBox::No)
                                .exec() == QMessageBox::Yes;
    return agreed ? path : QString();
}

bool FileCommands::saveAs()
{
    const QString path = askForPath(tr("Save as"), tr("Brickwright packs"), ".bricks");
    return !path.isEmpty() && write(path);
}

bool FileCommands::write(const QString& path)
{
    try {
        m_storage.save(path);
    } catch (const FileError& error) {
        showError(m_window, error.message() + u'\n' + tr("Your work is still here, and still unsaved."));
        return false;
    }
    settings::addRecentFile(m_storage.origin().path);
    emit statusMessage(tr("Saved %1").arg(path));
    return true;
}

bool FileCommands::exportAs(Format format)
{
    m_document.interrupt();
    const bool set = format == Format::LBreakout;
    const QString path = askForPath(tr("Export"), set ? tr("LBreakout sets") : tr("Tiled maps"),
                                    set                     ? ""
                                    : format == Format::Tmx ? ".tmx"
                                                            : ".tmj");
    if (path.isEmpty())
        return false;
    const auto agreesTo = [this](const QString& text, const QStringList& list) {
        return list.isEmpty() ||
               Message(m_window, QMessageBox::Warning, text, QMessageBox::Yes | QMessageBox::Cancel, list)
                       .exec() == QMessageBox::Yes;
    };
    try {
        const Export prepared = prepareExport(m_document.pack(), format, path);
        QStringList replaced;
        for (const OutputFile& file : prepared.files) {
            if (file.path != path && QFileInfo::exists(file.path))
                replaced.append(file.path);
        }
        if (!agreesTo(tr("The format cannot hold everything. Export anyway?"), prepared.losses) ||
            !agreesTo(tr("Replace these files?"), replaced))
            return false;
        writeAtomically(prepared.files);
        emit statusMessage(tr("Exported %Ln file(s)", nullptr, static_cast<int>(prepared.files.size())) +
                           ". " + prepared.note);
        if (!prepared.leftovers.isEmpty())
            Message(m_window, QMessageBox::Information,
                    tr("These files are not part of this export, and may be left from an earlier one:"),
                    QMessageBox::Ok, prepared.leftovers)
                .exec();
        return true;
    } catch (const FileError& error) {
        showError(m_window, error.message());
        return false;
    }
}

void FileCommands::saveReplay(const Replay& replay)
{
    const QString path = askForPath(tr("Save the replay"), tr("Replays"), ".replay");
    try {
        if (!path.isEmpty())
            bw::saveReplay(path, replay);
    } catch (const FileError& error) {
        showError(m_window, error.message());
    }
}

std::vector<Recovery::Orphan> FileCommands::askWhichToRestore()
{
    std::vector<Recovery::Orphan> orphans = m_recovery.orphans();
    if (!askToRestore(orphans))
        orphans.clear();
    return orphans;
}

bool FileCommands::askToRestore(const std::vector<Recovery::Orphan>& orphans)
{
    if (orphans.empty())
        return false;
    QStringList list;
    for (const Recovery::Orphan& orphan : orphans) {
        const QString name =
            orphan.origin.path.isEmpty() ? tr("Untitled") : QFileInfo(orphan.origin.path).fileName();
        list.append(tr("%1, from %2").arg(name, QLocale().toString(orphan.written, QLocale::ShortFormat)));
    }
    const bool several = orphans.size() > 1;
    Message question(m_window, QMessageBox::Question,
                     tr("Brickwright did not close properly. It kept your unsaved work on:"),
                     QMessageBox::NoButton, list);
    QPushButton* restore =
        question.addButton(several ? tr("Restore all") : tr("Restore"), QMessageBox::AcceptRole);
    const QPushButton* discard =
        question.addButton(several ? tr("Discard all") : tr("Discard"), QMessageBox::DestructiveRole);
    question.setEscapeButton(question.addButton(tr("Not now"), QMessageBox::RejectRole));
    question.setDefaultButton(restore);
    question.exec();
    if (question.clickedButton() == discard)
        std::for_each(orphans.begin(), orphans.end(), Recovery::discard);
    return question.clickedButton() == restore;
}

bool FileCommands::restore(const Recovery::Orphan& orphan)
{
    try {
        m_recovery.restore(orphan);
        return true;
    } catch (const FileError& error) {
        showError(m_window, error.message());
        return false;
    }
}

void FileCommands::offerReload()
{
    // A dialog may be holding an edit, or the document, open.
    if (QApplication::activeModalWidget()) {
        QTimer::singleShot(500, this, &FileCommands::offerReload);
        return;
    }
    const QString text = tr("Another program has changed %1. Reload it?").arg(displayName());
    Message question(m_window, QMessageBox::Question,
                     m_document.isModified() ? text + u'\n' + tr("Your unsaved changes would be lost.")
                                             : text,
                     QMessageBox::Yes | QMessageBox::No);
    question.setDefaultButton(m_document.isModified() ? QMessageBox::No : QMessageBox::Yes);
    const bool reloaded = question.exec() == QMessageBox::Yes &&
                          load(QString(m_storage.origin().path), m_document.currentIndex());
    if (!reloaded && m_storage.hasOwnFile())
        m_document.undoStack().resetClean(); // What we show is now nowhere on disk.
}

} // namespace bw
