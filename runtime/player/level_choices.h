#pragma once

#include "player/playable_pack.h"
#include "player/records.h"
#include "render/thumbnails.h"

#include <QAbstractListModel>

namespace bw {

/// A pack's levels as the menu shows them: a picture, a name, and the best clear so far.
class LevelChoices : public QAbstractListModel {
public:
    static constexpr QSize pictureSize{146, 120};

    explicit LevelChoices(QObject* parent);

    void setPack(const PlayablePack& pack, Clears clears);
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& item, int role) const override;

private:
    std::vector<std::shared_ptr<const Level>> m_levels;
    QStringList m_keys;
    Clears m_clears;
    mutable Thumbnails m_thumbnails{pictureSize, Audience::Player};
};

} // namespace bw
