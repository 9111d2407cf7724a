#include "app/file_commands.h"
#include "app/messages.h"
#include "webexport/web_page.h"

#include <QFileInfo>

namespace bw {

bool FileCommands::exportWebPage()
{
    if (const QString reason = whyNoWebPages(); !reason.isEmpty()) {
        showError(m_window, reason);
        return false;
    }
    TaskRunner& tasks = m_workspace.tasks();
    const PackHeader header = pack().document().header();
    const LevelSnapshots levels = pack().document().snapshots();
    const std::optional<QStringList> unwinnable = tasks.compute(
        tr("Checking the levels"), [&](TaskControl& control) { return unwinnableLevels(levels, control); });
    if (!unwinnable)
        return false;
    if (!unwinnable->isEmpty() &&
        Message(m_window, QMessageBox::Warning, tr("These levels cannot be won. Export anyway?"),
                QMessageBox::Yes | QMessageBox::Cancel, *unwinnable)
                .exec() != QMessageBox::Yes)
        return false;
    const QString path = askForPath(tr("Export"), tr("Web pages"), ".html");
    try {
        const auto writePage = [&](TaskControl& control) {
            writeAtomically({{path, webPageOf(header, levels)}}, control);
        };
        if (path.isEmpty() || !tasks.run(tr("Exporting"), writePage))
            return false;
    } catch (const FileError& error) {
        showError(m_window, error.message());
        return false;
    }
    const QFileInfo file(path);
    emit statusMessage(
        tr("Exported %1 (%2). Anybody can play it with a double click.")
            .arg(file.fileName(), QLocale().formattedDataSize(file.size(), 1, QLocale::DataSizeSIFormat)));
    return true;
}

} // namespace bw
