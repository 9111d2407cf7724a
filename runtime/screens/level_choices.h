#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "screens/tile_model.h"

namespace bw {

/// Holds a pack's levels as a TileList shows them.
class LevelChoices : public TileModel {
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
};

} // namespace bw
