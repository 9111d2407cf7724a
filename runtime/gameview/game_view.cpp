#include "gameview/game_view.h"

#include "render/qt_types.h"

#include <QPaintEvent>
#include <QPainter>

namespace bw {

GameView::GameView(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 200);
    setAccessibleName(tr("Playing field"));
}

void GameView::setGame(const Game* game)
{
    m_game = game;
    m_screen = {};
    renderer().setReducedMotion(m_reduced);
    m_blend = 1;
    update();
}

void GameView::setReducedMotion(bool reduced)
{
    m_reduced = reduced;
    renderer().setReducedMotion(reduced);
}

void GameView::setContactsShown(bool shown)
{
    m_contactsShown = shown;
    update();
}

void GameView::present(double blend)
{
    m_blend = blend;
    if (!m_game || !isVisible()) {
        m_isStale = true;
        return;
    }
    const std::vector<PixelRect> changes = m_screen.paint(*m_game, m_hud, fromQt(deviceSize()), blend);
    m_isStale = false;
    // Each rectangle costs a request to the display, so very many are sent as one.
    constexpr std::size_t mostRects = 90;
    const double ratio = devicePixelRatio();
    QRegion region;
    QRect bounds;
    for (const PixelRect& changed : changes) {
        const QRect pixels = toQt(changed);
        const QRect area =
            QRectF(QPointF(pixels.topLeft()) / ratio, QSizeF(pixels.size()) / ratio).toAlignedRect();
        bounds |= area;
        if (changes.size() <= mostRects)
            region += area;
    }
    if (m_contactsShown)
        update();
    else
        update(changes.size() <= mostRects ? region : QRegion(bounds));
}

QRectF GameView::fieldRect() const
{
    const QRectF pixels = toQt(
        HudLayout::of(m_game ? m_game->state().settings() : LevelSettings(), fromQt(deviceSize())).field);
    return {pixels.topLeft() / devicePixelRatio(), pixels.size() / devicePixelRatio()};
}

Vec2 GameView::toLevel(QPointF point) const
{
    const QRectF field = fieldRect();
    return fromQt(point - field.topLeft()) * (m_game ? m_game->state().settings().size.x / field.width() : 1);
}

QPointF GameView::fromLevel(Vec2 point) const
{
    const QRectF field = fieldRect();
    return field.topLeft() + toQt(point) * (m_game ? field.width() / m_game->state().settings().size.x : 1);
}

void GameView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (!m_game)
        return painter.fillRect(rect(), QColor(night));
    if (m_isStale || m_screen.surroundings().size() != fromQt(deviceSize()))
        m_screen.paint(*m_game, m_hud, fromQt(deviceSize()), m_blend);
    m_isStale = false;
    painter.save();
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    const QRect field = toQt(m_screen.fieldPlace());
    const QImage surroundings = toQt(m_screen.surroundings());
    const QRect wanted = painter.transform().inverted().mapRect(QRectF(event->rect())).toAlignedRect();
    for (const QRect& margin : QRegion(wanted & surroundings.rect()) - field)
        painter.drawImage(margin.topLeft(), surroundings, margin);
    painter.drawImage(field.topLeft(), toQt(m_screen.field()));
    painter.restore();
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_contactsShown)
        paintContacts(painter);
}

void GameView::paintContacts(QPainter& painter) const
{
    painter.setPen(QPen(QColor(0xffffee58), 2, Qt::SolidLine, Qt::RoundCap));
    for (const Event& contact : m_game->events()) {
        if (contact.normal == Vec2{})
            continue;
        const QPointF point =
            fromLevel(contact.position - contact.normal * m_game->state().settings().ballRadius);
        const QPointF tip = point + toQt(contact.normal) * 44;
        painter.drawEllipse(point, 3, 3);
        painter.drawLine(point, tip);
        for (const double angle : {-150, 150})
            painter.drawLine(tip, tip + toQt(Rotation::degrees(angle)(contact.normal)) * 9);
    }
}

} // namespace bw
