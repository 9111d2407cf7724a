#include "canvas/items.h"

#include "game/tracks.h"
#include "level/limits.h"
#include "render/qt_types.h"
#include "render/scenery.h"

#include <QPainter>
#include <QWidget>

#include <cstring>

namespace bw {
namespace {

constexpr QRgb surroundColor = 0xff14161d;
constexpr unsigned lockedOpacity = 140;
constexpr unsigned outsideOpacity = 60; // This is for what is not in the entered group.
constexpr unsigned croppedOpacity = 50; // This is for the part of a decoration that the game cuts off.

/// Returns the view that maps to the pixels of a picture that covers the viewport.
View deviceView(const QPainter& painter)
{
    const QTransform& transform = painter.worldTransform();
    const double ratio = painter.device()->devicePixelRatio();
    return {transform.m11() * ratio,
            {std::round(transform.dx() * ratio), std::round(transform.dy() * ratio)}};
}

void blit(QPainter& painter, const QImage& picture, QPoint corner)
{
    const double ratio = painter.device()->devicePixelRatio();
    painter.save();
    painter.resetTransform();
    painter.drawImage(QRectF(QPointF(corner) / ratio, QSizeF(picture.size()) / ratio), picture);
    painter.restore();
}

unsigned opacityOf(const Object& object, const EditableLevel& level)
{
    if (object.details.isSet() && object.details->hidden)
        return 0;
    if (!level.isInEnteredGroup(object))
        return outsideOpacity;
    if (level.waveOf(object) != level.waveOf(level.enteredGroup()))
        return ghostOpacity;
    return isEditable(object) ? 256 : lockedOpacity;
}

/// What lies beyond the field stays faintly visible, so that it can be found and moved.
void paintDecoration(LevelPainter& painter, const Object& object, Look look, const Rect& field)
{
    if (look.opacity == 0)
        return;
    if (field.contains(object.shape.bounds(look.pose)))
        return painter.object(object, look);
    painter.clippedTo(field).object(object, look);
    look.opacity = look.opacity * croppedOpacity / 256;
    const Rect all = painter.visibleArea().united(field);
    for (const Rect& side : {Rect{all.min, {all.max.x, field.min.y}}, Rect{{all.min.x, field.max.y}, all.max},
                             Rect{{all.min.x, field.min.y}, {field.min.x, field.max.y}},
                             Rect{{field.max.x, field.min.y}, {all.max.x, field.max.y}}})
        painter.clippedTo(side).object(object, look);
}

void paintGrid(LevelPainter& painter, const LevelSettings& settings, const View& view)
{
    if (std::min(settings.grid.x, settings.grid.y) * view.scale < 7)
        return;
    const Rect area{settings.field().nearest(painter.visibleArea().min),
                    settings.field().nearest(painter.visibleArea().max)};
    const double line = 1 / view.scale;
    constexpr QRgb color = withAlpha(white, 15);
    for (auto i = static_cast<long long>(area.min.x / settings.grid.x) + 1;
         static_cast<double>(i) * settings.grid.x < area.max.x; ++i) {
        const double x = settings.grid.x * static_cast<double>(i);
        painter.box({{x, 0}, {x + line, settings.size.y}}, color, color);
    }
    for (auto i = static_cast<long long>(area.min.y / settings.grid.y) + 1;
         static_cast<double>(i) * settings.grid.y < area.max.y; ++i) {
        const double y = settings.grid.y * static_cast<double>(i);
        painter.box({{0, y}, {settings.size.x, y + line}}, color, color);
    }
}

void scrollPixels(QImage& picture, QPoint shift)
{
    const QRect kept = picture.rect() & picture.rect().translated(shift);
    for (int i = 0; i < kept.height(); ++i) {
        const int y = shift.y() > 0 ? kept.bottom() - i : kept.top() + i;
        std::memmove(picture.scanLine(y) + 4 * kept.left(),
                     picture.constScanLine(y - shift.y()) + 4 * (kept.left() - shift.x()),
                     4 * static_cast<std::size_t>(kept.width()));
    }
}

} // namespace

QPen screenPen(const QPainter& painter, QRgb color, double width, Qt::PenStyle style)
{
    QPen pen(QColor::fromRgba(color), width * painter.device()->devicePixelRatio(), style, Qt::FlatCap,
             Qt::BevelJoin);
    pen.setCosmetic(true);
    return pen;
}

QRectF OverlayItem::boundingRect() const
{
    return toQt(Rect::around({}, 3 * limits::coordinate));
}

void OverlayItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    m_paintWith(*painter);
}

void LevelItem::invalidate(const Damage& damage)
{
    constexpr std::size_t mostAreas = 800;
    m_damage.everything = m_damage.everything || damage.everything || m_damage.areas.size() > mostAreas;
    if (!m_damage.everything)
        m_damage.areas.insert(m_damage.areas.end(), damage.areas.begin(), damage.areas.end());
    update();
}

void LevelItem::setGridShown(bool shown)
{
    m_gridShown = shown;
    invalidate({{}, true});
}

void LevelItem::setTime(double seconds)
{
    m_seconds = seconds;
    invalidate({{}, true});
}

void LevelItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget)
{
    const View view = deviceView(*painter);
    const QSize size = widget->size() * painter->device()->devicePixelRatio();
    const Damage damage = std::exchange(m_damage, {});
    // When all is painted anew, the textures that are no longer shown are let go afterwards.
    const Textures shownBefore = damage.everything ? std::exchange(m_textures, {}) : Textures();
    const Vec2 shift = view.offset - m_view.offset;
    const LevelSettings& settings = m_document->level().settings();
    const Ground ground{settings.theme, settings.background, settings.backgroundShade,
                        settings.size,  settings.floor,      m_gridShown ? settings.grid : Vec2{}};
    if (ground != m_ground || m_picture.size() != size || view.scale != m_view.scale ||
        std::abs(shift.x) >= size.width() || std::abs(shift.y) >= size.height()) {
        if (m_picture.size() != size) {
            m_picture = QImage(size, QImage::Format_RGB32);
            m_backdrop = QImage(size, QImage::Format_RGB32);
        }
        m_view = view;
        m_ground = ground;
        repaintBackdrop(m_picture.rect());
        repaint(m_picture.rect());
    } else if (damage.everything) {
        scrollTo(view);
        repaint(m_picture.rect());
    } else {
        scrollTo(view);
        // Neighbours, as along a stroke, are repainted together.
        QRect pending;
        for (const Rect& area : damage.areas) {
            const QRect pixels = toQt(view.pixelsOf(area)) & m_picture.rect();
            const QRect both = pending | pixels;
            const auto areaOf = [](const QRect& rect) { return qint64{rect.width()} * rect.height(); };
            if (areaOf(both) > areaOf(pending) + areaOf(pixels))
                repaint(std::exchange(pending, pixels));
            else
                pending = both;
        }
        repaint(pending);
    }
    blit(*painter, m_picture, {});
}

void LevelItem::scrollTo(const View& view)
{
    const QPoint shift = toQt(view.offset - m_view.offset).toPoint();
    m_view = view;
    if (shift.isNull())
        return;
    scrollPixels(m_backdrop, shift);
    scrollPixels(m_picture, shift);
    for (const QRect& strip : QRegion(m_picture.rect()) - m_picture.rect().translated(shift)) {
        repaintBackdrop(strip);
        repaint(strip);
    }
}

void LevelItem::repaintBackdrop(const QRect& pixels)
{
    const LevelSettings& settings = m_document->level().settings();
    LevelPainter painter(pixelsOf(m_backdrop), m_view, fromQt(pixels), &m_textures);
    painter.fill(surroundColor);
    paintField(painter, settings);
    if (m_gridShown)
        paintGrid(painter, settings, m_view);
}

void LevelItem::repaint(const QRect& pixels)
{
    if (pixels.isEmpty())
        return;
    const LevelSettings& settings = m_document->level().settings();
    LevelPainter painter(pixelsOf(m_picture), m_view, fromQt(pixels), &m_textures);
    copyPixels(pixelsOf(m_backdrop), pixelsOf(m_picture), fromQt(pixels));
    paintObjects(painter);
    painter.paddle(settings, {settings.size.x / 2, settings.paddleY()}, settings.paddleWidth, paddleColor);
    painter.ball(settings, {settings.size.x / 2, settings.serveY()}, white);
}

void LevelItem::paintObjects(LevelPainter& painter) const
{
    const EditableLevel& level = m_document->level();
    const Rect field = level.settings().field();
    const auto highlightOf = [&](ObjectId id) {
        if (level.isFlagged(id))
            return Highlight::Overlapping;
        return level.isSelected(id) ? Highlight::Selected : Highlight::None;
    };
    if (level.logic().isEmpty() && level.enteredGroup() == GroupId::None && m_seconds == 0) {
        level.forEachNear(painter.visibleArea(), [&](ObjectId id, const Object& object) {
            if (object.isDecoration())
                paintDecoration(painter, object,
                                {object.pose(), highlightOf(id), {}, opacityOf(object, level)}, field);
            else if (isEditable(object))
                painter.object(object, highlightOf(id));
            else if (!object.details->hidden)
                painter.object(object, {object.pose(), highlightOf(id), {}, lockedOpacity});
        });
        return;
    }

    const GroupTree& groups = level.groups();
    const Badges badges(level.logic(), groups);
    const std::optional<MotionPreview> preview =
        m_seconds > 0 ? std::optional(MotionPreview(groups, m_seconds)) : std::nullopt;
    const auto paintObject = [&](ObjectId id, const Object& object) {
        const unsigned opacity = opacityOf(object, level);
        if (opacity == 256 && !object.details.isSet() && !object.isDecoration())
            return painter.object(object, highlightOf(id));
        if (opacity == 0)
            return;
        const Look look{.pose = preview ? preview->poseOf(object) : object.pose(),
                        .highlight = highlightOf(id),
                        .opacity = opacity,
                        .badge = badges.of(groups, static_cast<std::size_t>(id), object)};
        if (object.isDecoration())
            paintDecoration(painter, object, look, field);
        else
            painter.object(object, look);
    };
    if (preview) {
        for (const ObjectId id : level.ids())
            paintObject(id, level.object(id));
    } else {
        level.forEachNear(painter.visibleArea(), paintObject);
    }
}

void GhostItem::setObjects(std::vector<Object> objects)
{
    if (objects != m_objects)
        update();
    m_objects = std::move(objects);
}

void GhostItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* widget)
{
    View view = deviceView(*painter);
    QRect pixels;
    for (const Object& object : m_objects)
        pixels |= toQt(view.pixelsOf(object.bounds()));
    pixels &= QRect({}, widget->size() * painter->device()->devicePixelRatio());
    if (pixels.isEmpty())
        return;
    view.offset -= fromQt(pixels.topLeft());
    QImage picture(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    {
        LevelPainter ghosts = painterOn(picture, view);
        for (const Object& object : m_objects)
            ghosts.object(object);
    }
    painter->setOpacity(0.55);
    blit(*painter, picture, pixels.topLeft());
}

} // namespace bw
