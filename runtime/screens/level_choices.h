#pragma once

#include "campaign/playable_pack.h"
#include "campaign/records.h"
#include "render/thumbnails.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace bw {

/// Holds a pack's levels as the menu shows them: a picture, a name, and the best clear so far.
class LevelChoices : public QAbstractListModel {
public:
    static constexpr QSize pictureSize{146, 120};
    static constexpr int bestRole = Qt::UserRole; ///< This is the text under the name.

    explicit LevelChoices(QObject* parent);

    void setPack(const PlayablePack& pack, const Clears& clears);
    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& item, int role) const override;

private:
    std::vector<std::shared_ptr<const Level>> m_levels;
    std::vector<std::optional<Clear>> m_bests;
    mutable Thumbnails m_thumbnails{pictureSize, Audience::Player};
};

/// Gives the name and the best a line each. Qt's own layout cuts both short where a fallback font is taller.
class LevelChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& item) const override;
};

} // namespace bw
