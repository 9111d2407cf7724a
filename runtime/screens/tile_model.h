#pragma once

#include "render/thumbnails.h"

#include <QAbstractListModel>

namespace bw {

/// This is the base of the models whose tiles show pictures of levels.
class TileModel : public QAbstractListModel {
protected:
    TileModel(QSize thumbnailSize, QObject* parent);

    /// Returns a placeholder until the picture has been drawn. The views are then told to ask again.
    QIcon thumbnailOf(const std::shared_ptr<const Level>& level) const;

private:
    mutable Thumbnails m_thumbnails;
};

} // namespace bw
