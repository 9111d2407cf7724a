#include "screens/tile_list.h"

#include "render/emblems.h"
#include "render/qt_types.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QStyledItemDelegate>

namespace bw {
namespace {

/// Gives the name and the best a line each. Qt's own layout cuts both short where a fallback font is taller.
class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*item*/) const override
    {
        return m_list.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& item) const override
    {
        const QSize picture = m_list.iconSize();
        const double line = (option.rect.height() - picture.height()) / 3.0;
        const double gap = (option.rect.width() - picture.width()) / 2.0;
        const QRectF card = QRectF(option.rect).adjusted(gap, gap, -gap, -gap);
        QPainterPath outline;
        outline.addRoundedRect(card, line / 2, line / 2);
        const bool isCurrent = item == m_list.currentIndex();
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->fillPath(outline, QColor::fromRgba(isCurrent ? 0xff2a3270 : 0xf40c0f26));
        paintPicture(*painter, item.data(Qt::DecorationRole).value<QIcon>(), {card.topLeft(), picture},
                     outline);
        const bool isHovered = option.state.testFlag(QStyle::State_MouseOver);
        const QRgb edge =
            isCurrent && m_list.hasFocus() ? gold : withAlpha(0xffb9c3ff, isCurrent || isHovered ? 230 : 80);
        painter->strokePath(outline, QPen(QColor::fromRgba(edge), isCurrent ? line / 7 : line / 16));

        QRectF row(card.left() + line / 3, card.top() + picture.height() + line / 8,
                   card.width() - line / 1.5, line * 1.1);
        paintLine(*painter, row, item.data().toString(), 0.68 * line, Qt::AlignLeft, white);
        row.translate(0, line);
        const double starsWidth = paintEarnedStars(*painter, row, item);
        paintLine(*painter, row.adjusted(starsWidth, 0, 0, 0), item.data(TileList::BestRole).toString(),
                  0.56 * line, Qt::AlignRight, 0xffc6cdea);
        painter->restore();
    }

private:
    static void paintPicture(QPainter& painter, const QIcon& icon, const QRectF& area,
                             const QPainterPath& outline)
    {
        const double ratio = painter.device()->devicePixelRatio();
        const QSize pixels = (area.size() * ratio).toSize();
        QPixmap picture = icon.pixmap(icon.availableSizes().value(0), 1)
                              .scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        picture = picture.copy(
            QRect(QPoint(picture.width() - pixels.width(), picture.height() - pixels.height()) / 2, pixels));
        QBrush brush(picture);
        brush.setTransform(QTransform::fromTranslate(area.left(), area.top()).scale(1 / ratio, 1 / ratio));
        QPainterPath box;
        box.addRect(area);
        painter.fillPath(outline & box, brush);
    }

    static void paintLine(QPainter& painter, const QRectF& row, const QString& text, double pixels,
                          Qt::Alignment side, QRgb ink)
    {
        painter.setFont(gameFont(static_cast<int>(std::max(pixels, 9.0)), true));
        painter.setPen(QColor(ink));
        painter.drawText(
            row, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip | Qt::TextSingleLine,
            painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(row.width())));
    }

    /// Returns the width that they take.
    static double paintEarnedStars(QPainter& painter, const QRectF& row, const QModelIndex& item)
    {
        const int places = item.data(TileList::StarPlacesRole).toInt();
        const double side = row.height() * 0.62;
        const double ratio = painter.device()->devicePixelRatio();
        QImage stars((QSizeF(side * places, side) * ratio).toSize().expandedTo({1, 1}),
                     QImage::Format_ARGB32_Premultiplied);
        stars.fill(0);
        LevelPainter shapes = painterOn(stars, {side * ratio, {}});
        for (int star = 0; star < places; ++star)
            paintStar(shapes, {star + 0.5, 0.54}, 0.5, star < item.data(TileList::StarsRole).toInt());
        stars.setDevicePixelRatio(ratio);
        painter.drawImage(QPointF(row.left(), row.center().y() - side / 2).toPoint(), stars);
        return side * places;
    }

    const QListView& m_list;
};

} // namespace

TileList::TileList(const char* name, QAbstractItemModel* model)
{
    setObjectName(name);
    setModel(model);
    setItemDelegate(new TileDelegate(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void TileList::fit(QSize picture, int line, QSize room)
{
    const QSize tile = picture + QSize(line / 2, 3 * line);
    const int scrollBar = line * 2 / 3 + 4;
    const int count = std::max(model()->rowCount(), 1);
    const int columns = std::clamp((room.width() - scrollBar) / tile.width(), 1, count);
    const int rows = (count + columns - 1) / columns;
    const int shownRows = std::clamp(room.height() / tile.height(), 1, rows);
    setIconSize(picture);
    setGridSize(tile);
    setVerticalScrollBarPolicy(rows > shownRows ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedSize(columns * tile.width() + (rows > shownRows ? scrollBar : 2), shownRows * tile.height());
}

void TileList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && currentIndex().isValid())
        emit activated(currentIndex());
    else
        QListView::keyPressEvent(event);
}

/// Left and right go on into the next row. Up and down stay put at the edge, which leads to the next widget.
QModelIndex TileList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const int columns = std::max(viewport()->width() / std::max(gridSize().width(), 1), 1);
    const int last = model()->rowCount() - 1;
    const int row = std::max(currentIndex().row(), 0);
    switch (action) {
    case MoveLeft:
        return model()->index(std::max(row - 1, 0), 0);
    case MoveRight:
        return model()->index(std::min(row + 1, last), 0);
    case MoveUp:
        return model()->index(row < columns ? row : row - columns, 0);
    case MoveDown:
        return model()->index(row / columns == last / columns ? row : std::min(row + columns, last), 0);
    default:
        return QListView::moveCursor(action, modifiers);
    }
}

} // namespace bw
