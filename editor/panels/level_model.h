#pragma once

#include "controller/controller_pointer.h"
#include "render/thumbnails.h"

#include <QAbstractListModel>
#include <QMimeData>

namespace bw {

inline constexpr QSize levelThumbnailSize(56, 46);

/// Carries levels that are dragged within this program.
class DraggedLevels : public QMimeData {
    Q_OBJECT

public:
    explicit DraggedLevels(const EditableLevels& levels);

    static QString mimeType() { return QStringLiteral("application/x-brickwright-level"); }
    /// Moves the levels in front of the one at `index` if they belong to this pack, and else inserts copies.
    /// That happens after the drop, because the view is still using its rows.
    void dropInto(Document& document, std::size_t index) const;

private:
    std::vector<std::weak_ptr<EditableLevel>> m_sources;
    LevelSnapshots m_snapshots;
};

/// Has a row for each level, with its name, thumbnail and findings. Renaming and dropping are undo steps.
class LevelModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit LevelModel(QObject* parent);

    void setController(PackController& controller);

    int rowCount(const QModelIndex& parent) const override;
    Qt::ItemFlags flags(const QModelIndex& item) const override;
    QVariant data(const QModelIndex& item, int role) const override;
    bool setData(const QModelIndex& item, const QVariant& value, int role) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction | Qt::CopyAction; }
    QStringList mimeTypes() const override { return {DraggedLevels::mimeType()}; }
    QMimeData* mimeData(const QModelIndexList& items) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

private:
    struct Picture {
        QIcon image;
        std::shared_ptr<const Level> awaited;
        bool wanted = true;
    };

    Document& document() const { return m_controller->document(); }
    void follow(const DocumentChange& change);
    void refreshRows();
    QString findingsOf(const std::shared_ptr<EditableLevel>& level) const;
    QIcon pictureOf(const std::shared_ptr<EditableLevel>& level) const;

    ControllerPointer m_controller{this};
    mutable Thumbnails m_thumbnails{levelThumbnailSize, Audience::Designer};
    mutable std::map<std::weak_ptr<EditableLevel>, Picture, std::owner_less<>> m_pictures;
};

} // namespace bw
