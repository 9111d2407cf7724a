#pragma once

#include <QListWidget>
#include <QStyledItemDelegate>

namespace bw {

/// This list wraps its texts, and never cuts one short.
class SentenceList : public QListWidget {
public:
    SentenceList()
    {
        setWordWrap(true);
        setSpacing(2);
        setResizeMode(QListView::Adjust);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setItemDelegate(new Delegate(this));
        connect(model(), &QAbstractItemModel::dataChanged, this, [this] { scheduleDelayedItemsLayout(); });
    }

private:
    /// Qt measures a row as if the icon, the spacing and a scroll bar took no room.
    class Delegate : public QStyledItemDelegate {
    public:
        explicit Delegate(QListWidget* list) : QStyledItemDelegate(list), m_list(list) {}

        QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
        {
            constexpr int margins = 16; // px
            QStyleOptionViewItem row = option;
            initStyleOption(&row, index);
            const QSize icon = row.icon.isNull() ? QSize(0, 0) : row.decorationSize + QSize(8, 0);
            const QRect room(0, 0, std::max(m_list->viewport()->width() - icon.width() - margins, 1), 0);
            const QRect text = row.fontMetrics.boundingRect(room, Qt::TextWordWrap, row.text);
            return {room.width(), std::max(text.height(), icon.height()) + 2};
        }

    private:
        const QListWidget* m_list;
    };
};

} // namespace bw
