#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "render/thumbnails.h"

#include <QAbstractListModel>

namespace bw {

/// Holds a pack's levels as a TileList shows them.
class LevelChoices : public QAbstractListModel {
public:
    static constexpr QSize pictureSize{150, 110};

    explicit LevelChoices(QObject* parent);

    void setPack(const PlayablePack& pack, const Clears& clears);
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& item, int role) const override;

private:
    std::vector<std::shared_ptr<const Level>> m_levels;
    std::vector<std::optional<Clear>> m_bests;
    std::vector<int> m_stars;
    mutable Thumbnails m_thumbnails{pictureSize, Audience::Player};
};

} // namespace bw
