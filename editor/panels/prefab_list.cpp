#include "panels/prefab_list.h"

#include "document/clipboard.h"
#include "document/prefabs.h"
#include "render/pictures.h"
#include "wording/labels.h"

#include <QAction>
#include <QInputDialog>

namespace bw {
namespace {

constexpr QSize prefabPictureSize(40, 30);

} // namespace

PrefabList::PrefabList(PackController& controller)
{
    setObjectName("prefabs");
    setAccessibleName(tr("Prefabs"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setIconSize(prefabPictureSize);
    setGridSize(prefabPictureSize + QSize(fontMetrics().horizontalAdvance(u'0') * 10, 2));
    setUniformItemSizes(true);
    setSelectionMode(NoSelection); // A click takes the prefab up, as a button would.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addCommand("renamePrefab", tr("Rename…"), [this](const Prefab& prefab) {
        prefabs::rename(document(), prefab.name,
                        QInputDialog::getText(this, tr("Rename the prefab"), tr("Name"), QLineEdit::Normal,
                                              toQString(prefab.name)));
    });
    addCommand("copyPrefab", tr("Copy, to paste into another pack"), [this](const Prefab& prefab) {
        clipboard::copyPrefab(prefab, Symmetry::centreOf(document().level().settings()),
                              m_controller->tasks());
    });
    addCommand("deletePrefab", tr("Delete"),
               [this](const Prefab& prefab) { prefabs::remove(document(), prefab.name); });
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, signal, this,
                [this](const QModelIndex& item) { emit chosen(std::string(m_shown.at(item.row()).name)); });
    setController(controller);
}

void PrefabList::addCommand(const char* name, const QString& text,
                            const std::function<void(const Prefab&)>& run)
{
    addAction(text, this, [this, run] {
        if (currentRow() >= 0)
            run(Prefab(m_shown.at(currentRow()))); // The command may change the list.
    })->setObjectName(name);
}

void PrefabList::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        if (change.has(DocumentChange::Header))
            refresh();
    });
    refresh();
}

void PrefabList::refresh()
{
    const std::vector<Prefab>& all = document().header().prefabs;
    while (count() > std::ssize(all))
        delete takeItem(count() - 1);
    for (int row = 0; row < std::ssize(all); ++row) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        entry->setSizeHint(gridSize());
        entry->setText(toQString(all[row].name));
        entry->setToolTip("<p>" +
                          tr("Click to place %1. Right-click for more.").arg(entry->text().toHtmlEscaped()) +
                          "</p>");
        if (row < std::ssize(m_shown) && m_shown[row].content == all[row].content)
            continue;
        QIcon icon;
        const QPixmap picture =
            QPixmap::fromImage(renderObjects(all[row].content->objects, prefabPictureSize * 2));
        for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
            icon.addPixmap(picture, mode);
        entry->setIcon(icon);
    }
    m_shown = all;
    const int rows = std::clamp((count() + 1) / 2, 1, 4);
    setMinimumHeight(gridSize().height() + 2 * frameWidth());
    setMaximumHeight(rows * gridSize().height() + 2 * frameWidth());
    if (parentWidget() || all.empty())
        setVisible(!all.empty());
}

} // namespace bw
