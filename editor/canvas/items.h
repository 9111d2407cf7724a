#pragma once

#include "document/document.h"
#include "media/texture.h"
#include "render/qt_types.h"

#include <QGraphicsItem>

namespace bw {

class LevelPainter;

/// This item may paint anywhere, with a painter in the level's coordinates.
class OverlayItem : public QGraphicsItem {
public:
    explicit OverlayItem(std::function<void(QPainter&)> paintWith = {}) : m_paintWith(std::move(paintWith)) {}

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::function<void(QPainter&)> m_paintWith;
};

/// Shows all of the level as one item. It keeps a picture of the viewport and repaints only what is damaged.
class LevelItem : public OverlayItem {
public:
    void setDocument(const Document& document) { m_document = &document; }
    void invalidate(const Damage& damage);

    void setGridShown(bool shown);
    /// Shows all that moves where it is after this many seconds.
    void setTime(double seconds);
    double time() const { return m_seconds; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// Holds all that the backdrop is painted from.
    struct Ground {
        Theme theme;
        Asset background;
        int backgroundShade;
        Vec2 size;
        Floor floor;
        Vec2 grid; ///< It is zero while the grid is hidden.

        friend bool operator==(const Ground&, const Ground&) = default;
    };

    void scrollTo(const View& view);
    void repaintBackdrop(const QRect& pixels);
    void repaint(const QRect& pixels);
    void paintObjects(LevelPainter& painter) const;

    const Document* m_document = nullptr;
    QImage m_picture;
    QImage m_backdrop; ///< This is the same picture without the objects.
    std::optional<Ground> m_ground;
    Textures m_textures;
    View m_view;
    Damage m_damage;
    bool m_gridShown = true;
    double m_seconds = 0;
};

/// Shows a faint picture of what a tool is about to draw.
class GhostItem : public OverlayItem {
public:
    void setObjects(std::vector<Object> objects);
    const std::vector<Object>& objects() const { return m_objects; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::vector<Object> m_objects;
};

/// Returns a pen whose width is in the screen's pixels at any zoom.
[[nodiscard]] QPen screenPen(const QPainter& painter, QRgb color, double width = 1,
                             Qt::PenStyle style = Qt::SolidLine);

} // namespace bw
