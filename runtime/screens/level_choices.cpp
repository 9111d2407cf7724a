#include "screens/level_choices.h"

#include "campaign/bests.h"
#include "wording/labels.h"
#include "wording/pack_text.h"

#include <QLocale>
#include <QPainter>
#include <QStyle>
#include <QWidget>

namespace bw {

LevelChoices::LevelChoices(QObject* parent) : QAbstractListModel(parent)
{
    connect(&m_thumbnails, &Thumbnails::ready, this, [this] {
        emit dataChanged(index(0), index(static_cast<int>(m_levels.size()) - 1), {Qt::DecorationRole});
    });
}

void LevelChoices::setPack(const PlayablePack& pack, const Clears& clears)
{
    beginResetModel();
    m_levels = pack.levels;
    m_bests = bestsOf(pack, clears);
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
        return QString::number(item.row() + 1) + "  " + titleForPlayer(level->settings, item.row());
    if (role == bestRole && best)
        return "✓ " + QLocale().toString(qint64{best->score}) + " · " + clockText(best->seconds);
    if (role == Qt::SizeHintRole)
        return pictureSize + QSize(18, 62);
    if (role != Qt::DecorationRole)
        return {};
    const QIcon picture = m_thumbnails.picture(level);
    return picture.isNull() ? m_thumbnails.placeholder() : picture;
}

void LevelChoiceDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                                const QModelIndex& item) const
{
    constexpr int margin = 8; // Pixels.
    QStyleOptionViewItem panel = option;
    initStyleOption(&panel, item);
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &panel, painter, option.widget);

    const QRect inside = option.rect.adjusted(margin, margin, -margin, -margin / 2);
    const int pictureHeight = LevelChoices::pictureSize.height();
    panel.icon.paint(painter, QRect(inside.topLeft(), QSize(inside.width(), pictureHeight)));
    const int lineHeight = (inside.height() - pictureHeight - margin / 2) / 2;
    QRect line(inside.left(), inside.top() + pictureHeight + margin / 2, inside.width(), lineHeight);
    painter->save();
    painter->setFont(panel.font);
    painter->setPen(panel.palette.color(QPalette::Text));
    for (const QString& text : {panel.text, item.data(LevelChoices::bestRole).toString()}) {
        painter->drawText(line, Qt::AlignCenter | Qt::TextDontClip | Qt::TextSingleLine,
                          panel.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
        line.translate(0, lineHeight);
    }
    painter->restore();
}

} // namespace bw
