#include "screens/level_choices.h"

#include "campaign/bests.h"
#include "game/rating.h"
#include "screens/tile_list.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

#include <QLocale>

namespace bw {

LevelChoices::LevelChoices(QObject* parent) : TileModel(pictureSize, parent) {}

void LevelChoices::setPack(const PlayablePack& pack, const Clears& clears)
{
    beginResetModel();
    m_levels = pack.levels;
    m_bests = bestsOf(pack, clears);
    m_stars = starsOf(pack, clears);
    endResetModel();
}

int LevelChoices::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant LevelChoices::data(const QModelIndex& item, int role) const
{
    const auto& level = m_levels[item.row()];
    const std::optional<Clear>& best = m_bests[item.row()];
    if (role == Qt::DisplayRole)
        return numberedTitleForPlayer(level->settings, item.row());
    if (role == TileList::BestRole && best)
        return QLocale().toString(qint64{best->score}) + " · " + clockText(best->seconds);
    if (role == TileList::StarsRole)
        return m_stars[item.row()];
    if (role == TileList::StarPlacesRole)
        return mostStars;
    if (role == Qt::DecorationRole)
        return thumbnailOf(level);
    return {};
}

} // namespace bw
