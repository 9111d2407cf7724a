#include "screens/tile_model.h"

namespace bw {

TileModel::TileModel(QSize thumbnailSize, QObject* parent)
    : QAbstractListModel(parent), m_thumbnails(thumbnailSize, Audience::Player)
{
    connect(&m_thumbnails, &Thumbnails::ready, this,
            [this] { emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole}); });
}

QIcon TileModel::thumbnailOf(const std::shared_ptr<const Level>& level) const
{
    const QIcon picture = m_thumbnails.picture(level);
    return picture.isNull() ? m_thumbnails.placeholder() : picture;
}

} // namespace bw
