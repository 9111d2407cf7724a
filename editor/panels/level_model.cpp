#include "panels/level_model.h"

#include "document/edit.h"
#include "render/thumbnails.h"
#include "wording/labels.h"

#include <QAbstractListModel>
#include <QCoreApplication>

namespace bw {
namespace {

class LevelModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(LevelList)

public:
    LevelModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document)
    {
        const auto changed = [this] { emit dataChanged(index(0), index(rowCount({}) - 1)); };
        connect(&document, &Document::levelsAboutToChange, this, [this] { beginResetModel(); });
        connect(&document, &Document::levelsChanged, this, [this] {
            std::erase_if(m_pictures, [](const auto& entry) { return entry.first.expired(); });
            endResetModel();
        });
        connect(&document, &Document::settled, this, [this, changed] {
            m_pictures[m_document.levels()[m_document.currentIndex()]].wanted = true;
            changed();
        });
        connect(&document, &Document::currentChanged, this, [this] {
            for (auto& entry : m_pictures)
                entry.second.wanted = true;
        });
        connect(&document, &Document::findingsChanged, this, changed);
        connect(&m_thumbnails, &Thumbnails::ready, this, changed);
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_document.levels().size());
    }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    Qt::ItemFlags flags(const QModelIndex& item) const override
    {
        return QAbstractListModel::flags(item) |
               (item.isValid() ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    QVariant data(const QModelIndex& item, int role) const override
    {
        const auto& level = m_document.levels()[item.row()];
        switch (role) {
        case Qt::DisplayRole:
            return QString::number(item.row() + 1) + "  " + levelTitle(level->settings(), item.row()) +
                   findingsOf(*level);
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

    bool setData(const QModelIndex& item, const QVariant& value, int /*role*/) override
    {
        m_document.setCurrent(item.row());
        Edit edit(m_document, tr("Rename level"));
        LevelSettings settings = edit.level().settings();
        settings.name = value.toString().toStdString();
        edit.setSettings(settings);
        edit.commit();
        return true;
    }

    bool moveRows(const QModelIndex& /*fromParent*/, int from, int /*count*/, const QModelIndex& /*toParent*/,
                  int before) override
    {
        // After the drop, since the view is still using its rows.
        QMetaObject::invokeMethod(
            this, [=, this] { m_document.moveLevel(from, before > from ? before - 1 : before); },
            Qt::QueuedConnection);
        return true;
    }

private:
    QString findingsOf(const EditableLevel& level) const
    {
        QStringList parts;
        if (level.findings.clearedRevision == level.revision())
            parts.append("✓ " + tr("winnable"));
        else if (level.findings.hasError &&
                 (&level == &m_document.level() || level.findings.checkedRevision == level.revision()))
            return QChar::LineSeparator + QStringLiteral("⚠ ") + tr("cannot be won");
        const auto& run = level.findings.botRun;
        if (parts.isEmpty() && run && run->revision == level.revision() && run->statistics.cleared == 0)
            parts.append("⚠ " + tr("no bot won"));
        else if (run)
            parts.append(run->revision == level.revision()
                             ? tr("difficulty %L1").arg(run->statistics.difficulty, 0, 'f', 1)
                             : tr("edited since its playtest"));
        return parts.isEmpty() ? QString() : QChar::LineSeparator + parts.join(" · ");
    }

    /// The old picture stays until the new one is ready, and none is asked for between two settlings.
    QIcon pictureOf(const std::shared_ptr<EditableLevel>& level) const
    {
        Picture& picture = m_pictures[level];
        if (std::exchange(picture.wanted, false))
            picture.awaited = level->snapshot();
        if (const QIcon fresh = picture.awaited ? m_thumbnails.picture(picture.awaited) : QIcon();
            !fresh.isNull())
            picture = {fresh, nullptr, false};
        return picture.image.isNull() ? m_thumbnails.placeholder() : picture.image;
    }

    struct Picture {
        QIcon image;
        std::shared_ptr<const Level> awaited;
        bool wanted = true;
    };

    Document& m_document;
    mutable Thumbnails m_thumbnails{levelThumbnailSize, Audience::Designer};
    mutable std::map<std::weak_ptr<EditableLevel>, Picture, std::owner_less<>> m_pictures;
};

} // namespace

QAbstractItemModel* createLevelModel(Document& document, QObject* parent)
{
    return new LevelModel(document, parent);
}

} // namespace bw
