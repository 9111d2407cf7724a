#include "panels/level_model.h"

#include "wording/labels.h"

namespace bw {

DraggedLevels::DraggedLevels(const EditableLevels& levels) : m_sources(levels.begin(), levels.end())
{
    for (const auto& level : levels)
        m_snapshots.push_back(level->snapshot());
    setData(mimeType(), "level");
}

void DraggedLevels::dropInto(Document& document, std::size_t index) const
{
    const auto drop = [&document, index, sources = m_sources, snapshots = m_snapshots] {
        LevelIndices own;
        for (const auto& source : sources) {
            if (const auto place = document.indexOf(source.lock().get()))
                own.push_back(*place);
        }
        if (own.empty())
            document.insertLevels(index, packOf({}, snapshots).levels, tr("Copy level"));
        else
            document.moveLevels(own, index);
    };
    QMetaObject::invokeMethod(&document, drop, Qt::QueuedConnection);
}

LevelModel::LevelModel(QObject* parent) : QAbstractListModel(parent)
{
    connect(&m_thumbnails, &Thumbnails::ready, this, &LevelModel::refreshRows);
}

void LevelModel::setController(PackController& controller)
{
    beginResetModel();
    m_controller.reset(controller);
    std::erase_if(m_pictures, [](const auto& entry) { return entry.first.expired(); });
    endResetModel();
    connect(&controller, &PackController::levelsAboutToChange, this, &LevelModel::beginResetModel);
    connect(&controller, &PackController::changed, this, &LevelModel::follow);
    connect(&controller, &PackController::findingsChanged, this, &LevelModel::refreshRows);
    connect(&controller, &PackController::settled, this, [this] {
        m_pictures[document().currentLevel()].wanted = true;
        refreshRows();
    });
}

void LevelModel::follow(const DocumentChange& change)
{
    if (change.has(DocumentChange::Levels)) {
        std::erase_if(m_pictures, [](const auto& entry) { return entry.first.expired(); });
        endResetModel();
    }
    if (change.has(DocumentChange::CurrentLevel) || change.has(DocumentChange::OtherLevels)) {
        for (auto& entry : m_pictures)
            entry.second.wanted = true;
    }
    if (change.has(DocumentChange::OtherLevels))
        refreshRows();
}

void LevelModel::refreshRows()
{
    emit dataChanged(index(0), index(rowCount({}) - 1));
}

int LevelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_controller ? 0 : static_cast<int>(document().levels().size());
}

Qt::ItemFlags LevelModel::flags(const QModelIndex& item) const
{
    return QAbstractListModel::flags(item) |
           (item.isValid() ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

QVariant LevelModel::data(const QModelIndex& item, int role) const
{
    const auto& level = document().levels()[item.row()];
    switch (role) {
    case Qt::DisplayRole:
        return QString::number(item.row() + 1) + "  " + levelTitle(level->settings(), item.row()) +
               findingsOf(level);
    case Qt::EditRole:
        return toQString(level->settings().name);
    case Qt::DecorationRole:
        return pictureOf(level);
    case Qt::SizeHintRole:
        return levelThumbnailSize + QSize(0, 4);
    default:
        return {};
    }
}

bool LevelModel::setData(const QModelIndex& item, const QVariant& value, int /*role*/)
{
    document().setCurrent(item.row());
    Edit edit(document(), tr("Rename level"));
    LevelSettings settings = edit.level().settings();
    settings.name = value.toString().toStdString();
    edit.setSettings(settings);
    edit.commit();
    return true;
}

QMimeData* LevelModel::mimeData(const QModelIndexList& items) const
{
    QModelIndexList sorted = items;
    std::sort(sorted.begin(), sorted.end());
    EditableLevels levels;
    for (const QModelIndex& item : sorted)
        levels.push_back(document().levels()[item.row()]);
    return levels.empty() ? nullptr : new DraggedLevels(levels);
}

bool LevelModel::dropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int row, int /*column*/,
                              const QModelIndex& /*parent*/)
{
    const auto* dragged = qobject_cast<const DraggedLevels*>(data);
    if (dragged)
        dragged->dropInto(document(), row < 0 ? document().levels().size() : static_cast<std::size_t>(row));
    return dragged != nullptr;
}

QString LevelModel::findingsOf(const std::shared_ptr<EditableLevel>& level) const
{
    const Findings& findings = m_controller->analysis().findings(level);
    // The current level keeps its mark while it is checked again, so that the mark does not flicker.
    const bool isRechecked = level == document().currentLevel() && !m_controller->analysis().isCheckStopped();
    QStringList parts;
    if (findings.clearedRevision == level->revision())
        parts.append("✓ " + tr("winnable"));
    else if (findings.hasError && (isRechecked || findings.layoutRevision == level->revision()))
        return QChar::LineSeparator + QStringLiteral("⚠ ") + tr("cannot be won");
    const auto& run = findings.botRun;
    if (parts.isEmpty() && run && run->revision == level->revision() && run->statistics.cleared == 0)
        parts.append("⚠ " + tr("no bot won"));
    else if (run)
        parts.append(run->revision == level->revision() ? tr("difficulty %L1").arg(run->difficulty, 0, 'f', 1)
                                                        : tr("edited since its playtest"));
    return parts.isEmpty() ? QString() : QChar::LineSeparator + parts.join(" · ");
}

/// The old picture stays until the new one is ready, and none is asked for between two settlings.
QIcon LevelModel::pictureOf(const std::shared_ptr<EditableLevel>& level) const
{
    Picture& picture = m_pictures[level];
    if (std::exchange(picture.wanted, false))
        picture.awaited = level->snapshot();
    if (const QIcon fresh = picture.awaited ? m_thumbnails.picture(picture.awaited) : QIcon();
        !fresh.isNull())
        picture = {fresh, nullptr, false};
    return picture.image.isNull() ? m_thumbnails.placeholder() : picture.image;
}

} // namespace bw
