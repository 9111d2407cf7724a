#include "player/level_choices.h"

#include "wording/labels.h"
#include "wording/pack_text.h"

#include <QLocale>

namespace bw {

LevelChoices::LevelChoices(QObject* parent) : QAbstractListModel(parent)
{
    connect(&m_thumbnails, &Thumbnails::ready, this, [this] {
        emit dataChanged(index(0), index(static_cast<int>(m_levels.size()) - 1), {Qt::DecorationRole});
    });
}

void LevelChoices::setPack(const PlayablePack& pack, Clears clears)
{
    beginResetModel();
    m_levels = pack.levels;
    m_keys = pack.levelKeys();
    m_clears = std::move(clears);
    endResetModel();
}

int LevelChoices::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
}

QVariant LevelChoices::data(const QModelIndex& item, int role) const
{
    const auto& level = m_levels[item.row()];
    if (role == Qt::DisplayRole) {
        QString text = QString::number(item.row() + 1) + "  " + titleForPlayer(level->rules, item.row()) +
                       QChar::LineSeparator;
        if (const auto best = m_clears.find(m_keys[item.row()]); best != m_clears.end())
            text += "✓ " + QLocale().toString(qint64{best->second.score}) + " · " +
                    clockText(best->second.seconds);
        return text;
    }
    if (role == Qt::SizeHintRole)
        return pictureSize + QSize(18, 62);
    if (role != Qt::DecorationRole)
        return {};
    const QIcon picture = m_thumbnails.picture(level);
    return picture.isNull() ? m_thumbnails.placeholder() : picture;
}

} // namespace bw
