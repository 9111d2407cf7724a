#include "campaign/bests.h"
#include "player/play_widget.h"
#include "screens/menu_page.h"
#include "screens/title_page.h"
#include "wording/messages.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QStandardPaths>

namespace bw {

void PlayWidget::askForPack()
{
    // The dialog starts beside the last pack that came from a file, or else among the sets that LBreakoutHD
    // has installed.
    const QString folder =
        !m_packs.empty() && m_packs[m_pack].isFile()
            ? QFileInfo(m_packs[m_pack].key).path()
            : QStandardPaths::locate(QStandardPaths::GenericDataLocation, "games/lbreakouthd/levels",
                                     QStandardPaths::LocateDirectory);
    if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a pack"), folder); !path.isEmpty())
        addPacks({path});
}

void PlayWidget::addPacks(const QStringList& paths)
{
    setCursor(Qt::BusyCursor);
    m_packReader.start([this, paths] {
        std::vector<PlayablePack> packs;
        QStringList errors;
        for (const QString& path : paths) {
            try {
                packs.push_back(PlayablePack::load(path));
            } catch (const std::exception& error) {
                errors.append(describe(error));
            }
        }
        QMetaObject::invokeMethod(this, [this, packs, errors] { showAddedPacks(packs, errors); });
    });
}

void PlayWidget::showAddedPacks(const std::vector<PlayablePack>& packs, const QStringList& errors)
{
    unsetCursor();
    // A player who has gone on meanwhile is not disturbed.
    const bool isChoosing = !m_campaign && (currentWidget() == m_menu || currentWidget() == m_title);
    for (const PlayablePack& pack : packs) {
        if (isChoosing) {
            std::erase_if(m_packs, [&](const PlayablePack& other) { return other.key == pack.key; });
            m_pack = m_packs.size();
            m_level = 0;
        }
        offerPack(pack);
        emit packStarted(pack.key);
    }
    if (!isChoosing)
        return;
    if (errors.isEmpty())
        return showTitle();
    showState(m_stateMachine.state());
    m_menu->showErrorMessage(errors.join(u'\n'));
    m_title->showErrorMessage(errors.join(u'\n'));
}

void PlayWidget::offerPack(PlayablePack pack)
{
    if (std::ranges::count(m_packs, pack.key, &PlayablePack::key) > 0)
        return;
    adoptBestsKeptByName(m_records, pack);
    m_packs.push_back(std::move(pack));
    if (m_menu && currentWidget() == m_menu)
        m_menu->showPacks(m_packs, m_records, m_menu->chosenPack());
}

/// Its file and its records stay, so opening it again brings all back.
void PlayWidget::removePack(std::size_t pack)
{
    if (pack >= m_packs.size() || !m_packs[pack].isFile())
        return;
    const QString key = m_packs[pack].key;
    m_packs.erase(m_packs.begin() + static_cast<std::ptrdiff_t>(pack));
    m_pack = pack > 0 ? pack - 1 : 0;
    m_level = 0;
    setCurrentWidget(m_menu); // At once, so that no page offers the pack until the state has changed.
    m_menu->showPacks(m_packs, m_records, m_pack);
    m_stateMachine.trigger(PlayStateMachine::Cause::Browse);
    emit packRemoved(key);
}

void PlayWidget::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile() &&
        (currentWidget() == m_menu || currentWidget() == m_title))
        event->acceptProposedAction();
}

void PlayWidget::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    addPacks(paths);
}

} // namespace bw
