#include "screens/pack_choices.h"

#include "campaign/bests.h"
#include "render/qt_types.h"
#include "render/scenery.h"
#include "screens/tile_list.h"

#include <QFileInfo>

namespace bw {

PackChoices::PackChoices(QObject* parent) : TileModel(pictureSize, parent) {}

void PackChoices::setPacks(const std::vector<PlayablePack>& packs, const Records& records)
{
    beginResetModel();
    m_entries.clear();
    for (const PlayablePack& pack : packs) {
        QString title = pack.title;
        if (pack.isFile() && std::ranges::count(packs, pack.title, &PlayablePack::title) > 1)
            title += " (" + QFileInfo(pack.key).fileName() + u')';
        const std::vector<int> stars = starsOf(pack, records.of(pack.key).clears);
        const bool hasStars = std::ranges::any_of(stars, [](int earned) { return earned > 0; });
        const auto fullest = std::ranges::max_element(
            pack.levels, {}, [](const auto& level) { return level->objects.size(); });
        m_entries.push_back({title, starsInAll(stars), hasStars, pack.header.cover, *fullest});
    }
    endResetModel();
}

int PackChoices::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant PackChoices::data(const QModelIndex& item, int role) const
{
    Entry& entry = m_entries[item.row()];
    switch (role) {
    case Qt::DisplayRole:
        return entry.title;
    case TileList::BestRole:
        return entry.stars;
    case TileList::StarsRole:
        return int{entry.hasStars};
    case TileList::StarPlacesRole:
        return 1;
    case Qt::DecorationRole:
        break;
    default:
        return {};
    }
    if (entry.cover && entry.coverPicture.isNull()) {
        QImage image(pictureSize * 2, QImage::Format_RGB32);
        LevelPainter painter = painterOn(image);
        paintCover(painter, entry.cover, fromQt(QRectF(image.rect())), 0.5);
        entry.coverPicture = QPixmap::fromImage(image);
    }
    return entry.cover ? entry.coverPicture : thumbnailOf(entry.sample);
}

} // namespace bw
