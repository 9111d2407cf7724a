#include "app/file_commands.h"

#include "app/level_choice.h"
#include "app/mapping_dialog.h"
#include "app/messages.h"
#include "app/when_idle.h"
#include "campaign/playable_pack.h"
#include "formats/compression.h"
#include "formats/replay_file.h"
#include "wording/labels.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>

namespace bw {

QString FileCommands::openingTitle(const QString& path)
{
    return tr("Opening %1").arg(QFileInfo(path).fileName());
}

template <class Function>
auto FileCommands::load(const QString& title, const Function& function)
{
    try {
        return m_workspace.tasks().compute(title, function);
    } catch (const FileError& error) {
        showError(m_window, error.message());
        return decltype(m_workspace.tasks().compute(title, function))();
    }
}

FileCommands::FileCommands(Workspace& workspace, QWidget* window) : m_workspace(workspace), m_window(window)
{
    watch(pack());
    connect(&workspace, &Workspace::added, this, &FileCommands::watch);
}

void FileCommands::watch(PackController& watched)
{
    connect(&watched, &PackController::changedOnDisk, this, [this, &watched] {
        if (m_awaitingReload.insert(&watched).second)
            whenIdle(
                watched, [this, &watched] { offerReload(watched); },
                [this, &watched] { return &watched == &pack(); });
    });
    const auto forget = [this, &watched] { m_awaitingReload.erase(&watched); };
    connect(&watched.storage(), &Storage::originChanged, this, forget);
    connect(&m_workspace, &Workspace::removed, &watched, [forget, &watched](PackController& gone) {
        if (&gone == &watched)
            forget();
    });
}

void FileCommands::start(const QStringList& paths, std::optional<std::size_t> level)
{
    if (const std::vector<Recovery::Orphan> orphans = pack().recovery().orphans(); askToRestore(orphans)) {
        for (const Recovery::Orphan& orphan : orphans)
            restore(orphan);
    }
    PackController* restored = pack().isUntouched() ? nullptr : &pack();
    if (const auto last = settings::openFiles()) {
        reopen(*last);
    } else if (paths.isEmpty()) {
        settings::OpenFiles samples{{}, shippedPackPaths().front()};
        for (const QString& path : shippedPackPaths())
            samples.files.push_back({path, 0});
        reopen(samples);
    }
    if (restored)
        m_workspace.setCurrent(*restored);
    for (const QString& path : paths)
        open(path, level, LostWork::Ignore);
    if (paths.isEmpty() && level)
        pack().document().setCurrent(*level);
}

/// Nobody asked for these files just now, so one that fails gets no dialog.
void FileCommands::reopen(const settings::OpenFiles& last)
{
    QStringList failed;
    for (const settings::OpenFiles::File& wanted : last.files) {
        if (m_workspace.find(wanted.path))
            continue;
        try {
            std::optional<OpenedFile> file =
                m_workspace.tasks().compute(openingTitle(wanted.path), [&](TaskControl& control) {
                    return OpenedFile::read(wanted.path, wanted.level, {}, control);
                });
            if (!file)
                break;
            m_workspace.makeRoom().storage().start(std::move(file->pack), std::move(file->origin));
        } catch (const FileError&) {
            failed.append(QFileInfo(wanted.path).fileName());
        }
    }
    if (PackController* front = m_workspace.find(last.current))
        m_workspace.setCurrent(*front);
    if (!failed.isEmpty())
        emit statusMessage(tr("These files could not be opened again: %1").arg(failed.join(", ")));
}

settings::OpenFiles FileCommands::openFiles() const
{
    settings::OpenFiles open{{}, pack().storage().origin().path};
    for (const auto& each : m_workspace.packs()) {
        // An import would ask its questions again.
        if (each->storage().hasOwnFile() || each->storage().origin().isSample())
            open.files.push_back({each->storage().origin().path, each->document().currentIndex()});
    }
    return open;
}

QString FileCommands::folder() const
{
    const QFileInfo own(QFileInfo(pack().storage().origin().path).path());
    return !pack().storage().origin().path.isEmpty() && own.isWritable() &&
                   !own.filePath().startsWith("/usr/")
               ? own.filePath()
               : QDir::currentPath();
}

bool FileCommands::settleUnsavedWork()
{
    return std::ranges::all_of(m_workspace.packs(),
                               [this](const auto& each) { return askToSave(*each, QMessageBox::Discard); });
}

bool FileCommands::offerToSave()
{
    return askToSave(pack(), QMessageBox::No);
}

bool FileCommands::askToSave(PackController& unsaved, QMessageBox::StandardButton refusal)
{
    if (!unsaved.document().isModified())
        return true;
    m_workspace.setCurrent(unsaved);
    Message question(m_window, QMessageBox::Question,
                     tr("Save the changes to %1?").arg(unsaved.displayName()),
                     QMessageBox::Save | refusal | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == refusal || (answer == QMessageBox::Save && save());
}

bool FileCommands::close(PackController& pack)
{
    if (m_workspace.packs().size() == 1)
        return m_window->close();
    if (!askToSave(pack, QMessageBox::Discard))
        return false;
    m_workspace.remove(pack);
    return true;
}

QString FileCommands::askForSource(const QString& title)
{
    // LBreakout's sets have no extension, so the first filter is every file.
    const QString filters = tr("Packs, LBreakout sets, Tiled maps, text grids and replays") + " (*);;" +
                            tr("Brickwright packs") + " (*.bricks);;" + tr("Tiled maps") +
                            " (*.tmx *.tmj *.json *.gz);;" + tr("Text grids") + " (*.csv *.tsv *.txt *.json)";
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
    if (path.isEmpty())
        return false;
    std::optional<LoadedPack> file = load(openingTitle(path), [&](TaskControl& control) {
        return loadPack(path, mappingEditor(control), {}, control);
    });
    if (!file)
        return false;
    std::vector<Level> levels = std::move(file->pack.levels);
    if (levels.size() > 1)
        levels = chooseLevels(std::move(levels), QFileInfo(path).fileName(), m_window);
    if (levels.empty())
        return false;
    Document& document = pack().document();
    const std::size_t before = document.levels().size();
    document.insertLevels(document.currentIndex() + 1, std::move(levels), tr("Import levels"));
    if (const auto added = static_cast<int>(document.levels().size() - before); added > 0)
        emit statusMessage(tr("Imported %Ln level(s)", nullptr, added));
    showNotes(path, file->notes);
    return true;
}

bool FileCommands::open(const QString& path, std::optional<std::size_t> level, LostWork lostWork)
{
    if (isReportFile(path)) {
        emit reportOpened(path);
        return true;
    }
    if (isReplayFile(path))
        return openReplay(path);
    if (PackController* shown = m_workspace.find(path)) {
        m_workspace.setCurrent(*shown);
        if (level)
            shown->document().setCurrent(*level);
        return true;
    }
    if (lostWork == LostWork::Offer) {
        std::vector<Recovery::Orphan> lost = pack().recovery().orphans();
        std::erase_if(lost,
                      [&](const Recovery::Orphan& orphan) { return !isSameFile(orphan.origin.path, path); });
        if (askToRestore(lost))
            return std::ranges::count_if(lost, [this](const auto& orphan) { return restore(orphan); }) > 0;
    }
    std::optional<OpenedFile> file = read(path, level.value_or(0));
    if (!file)
        return false;
    if (!file->origin.isSample())
        settings::addRecentFile(file->origin.path);
    m_workspace.makeRoom().storage().start(std::move(file->pack), std::move(file->origin));
    showNotes(path, file->notes);
    return true;
}

bool FileCommands::openReplay(const QString& path)
{
    const std::optional<Replay> replay =
        load(openingTitle(path), [&](TaskControl&) { return loadReplay(path); });
    if (replay)
        emit replayOpened(*replay);
    return replay.has_value();
}

MappingEditor FileCommands::mappingEditor(TaskControl& control)
{
    m_hasShownGrid = false;
    return [this, &control](ImportMapping& mapping) {
        control.check();
        bool agreed = false;
        m_workspace.tasks().ask([&] {
            agreed = editMapping(mapping, m_window);
            m_hasShownGrid = !mapping.values.empty();
        });
        if (!agreed)
            throw TaskCancelled();
    };
}

std::optional<OpenedFile> FileCommands::read(const QString& path, std::size_t level)
{
    return load(openingTitle(path), [&](TaskControl& control) {
        return OpenedFile::read(path, level, mappingEditor(control), control);
    });
}

void FileCommands::showNotes(const QString& path, const QStringList& notes)
{
    if (notes.isEmpty())
        return;
    // The notes on a grid only repeat what the designer has just agreed to.
    if (m_hasShownGrid)
        emit statusMessage(notes.front());
    else
        Message(m_window, QMessageBox::Information,
                tr("%1 was opened, with these notes:").arg(QFileInfo(path).fileName()), QMessageBox::Ok,
                notes)
            .exec();
}

bool FileCommands::save()
{
    if (!pack().storage().hasOwnFile())
        return saveAs();
    if (pack().storage().isChangedOnDisk()) {
        Message question(m_window, QMessageBox::Warning,
                         tr("Another program has changed %1. Saving would overwrite that change.")
                             .arg(pack().displayName()),
                         QMessageBox::Cancel);
        QPushButton* copy = question.addButton(tr("Save as…"), QMessageBox::AcceptRole);
        const QPushButton* overwrite = question.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
        question.setDefaultButton(copy);
        question.exec();
        if (question.clickedButton() != overwrite)
            return question.clickedButton() == copy && saveAs();
    }
    return write(pack().storage().origin().path);
}

/// The answer always has the suffix, so that a pack never lands in a file of another format.
QString FileCommands::askForPath(const QString& title, const QString& filter, const QString& suffix)
{
    const QFileInfo own(withoutGzipSuffix(pack().storage().origin().path));
    const bool hasFormatSuffix = formatOfExtension(own.filePath()) || own.suffix() == u"json";
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{N} _-])"));
    const QString fromTitle =
        toQString(pack().document().header().title).replace(unsafe, " ").simplified().left(60);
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
    if (const PackController* other = m_workspace.find(path); other && other != &pack()) {
        showError(m_window, tr("%1 is open in another tab. Close it there first.").arg(other->displayName()));
        return false;
    }
    return !path.isEmpty() && write(path);
}

bool FileCommands::write(const QString& path)
{
    try {
        if (!pack().storage().save(path))
            return false;
    } catch (const FileError& error) {
        showError(m_window, error.message() + u'\n' + tr("Your work is still here, and still unsaved."));
        return false;
    }
    settings::addRecentFile(pack().storage().origin().path);
    emit statusMessage(tr("Saved %1").arg(path));
    return true;
}

bool FileCommands::exportAs(Format format)
{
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
        Export prepared;
        QStringList replaced;
        const auto prepare = [&, header = pack().document().header(),
                              levels = pack().document().snapshots()](TaskControl& control) {
            prepared = prepareExport(packOf(header, levels), format, path, control);
            for (const OutputFile& file : prepared.files) {
                if (file.path != path && QFileInfo::exists(file.path))
                    replaced.append(file.path);
            }
            control.check();
        };
        const auto writeFiles = [&](TaskControl& control) { writeAtomically(prepared.files, control); };
        TaskRunner& tasks = m_workspace.tasks();
        if (!tasks.run(tr("Exporting"), prepare) ||
            !agreesTo(tr("The format cannot hold everything. Export anyway?"), prepared.losses) ||
            !agreesTo(tr("Replace these files?"), replaced) ||
            !tasks.run(tr("Writing the files"), writeFiles))
            return false;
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
    std::optional<OpenedFile> file =
        load(tr("Restoring"), [&](TaskControl& control) { return Recovery::read(orphan, control); });
    if (!file)
        return false;
    const QStringList notes = file->notes;
    m_workspace.makeRoom().recovery().restore(orphan, std::move(*file));
    showNotes(pack().displayName(), notes);
    return true;
}

void FileCommands::offerReload(PackController& changed)
{
    if (m_awaitingReload.erase(&changed) == 0)
        return;
    // Losing the focus enters what is half typed or half drawn, so the question can warn about that too.
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
    Document& document = changed.document();
    const QString text = tr("Another program has changed %1. Reload it?").arg(changed.displayName());
    Message question(m_window, QMessageBox::Question,
                     document.isModified() ? text + u'\n' + tr("Your unsaved changes would be lost.") : text,
                     QMessageBox::Yes | QMessageBox::No);
    question.setDefaultButton(document.isModified() ? QMessageBox::No : QMessageBox::Yes);
    const QString path = changed.storage().origin().path;
    std::optional<OpenedFile> file =
        question.exec() == QMessageBox::Yes ? read(path, document.currentIndex()) : std::nullopt;
    if (file) {
        changed.storage().start(std::move(file->pack), std::move(file->origin));
        showNotes(path, file->notes);
    } else if (changed.storage().hasOwnFile()) {
        document.undoStack().resetClean(); // What we show is now nowhere on disk.
    }
}

} // namespace bw
