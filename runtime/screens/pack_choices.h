#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "screens/tile_model.h"

namespace bw {

/// Holds the packs as a TileList shows them. One without a cover shows its fullest level.
class PackChoices : public TileModel {
public:
    static constexpr QSize pictureSize{300, 190};

    explicit PackChoices(QObject* parent);

    void setPacks(const std::vector<PlayablePack>& packs, const Records& records);
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& item, int role) const override;

private:
    struct Entry {
        QString title;
        QString stars;
        bool hasStars;
        Asset cover;
        std::shared_ptr<const Level> sample;
        QIcon coverPicture = {};
    };

    mutable std::vector<Entry> m_entries;
};

} // namespace bw
