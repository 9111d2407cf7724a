#include "gameview/game_view.h"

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
    m_renderer = {};
    m_renderer.setReducedMotion(m_reduced);
    m_blend = 1;
    update();
}

void GameView::setReducedMotion(bool reduced)
{
    m_reduced = reduced;
    m_renderer.setReducedMotion(reduced);
}

void GameView::present(double blend)
{
    m_blend = blend;
    update(Hud::coverage(size(), fieldRect().toRect()));
}

QRectF GameView::fieldRect() const
{
    const Rect field = m_game ? m_game->state().settings().field() : LevelSettings().field();
    return toQt(View::fitting(field, Hud::fieldArea(size())).toImage(field));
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

void GameView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF field = fieldRect();
    const QRegion covered = m_game ? field.toRect().adjusted(1, 1, -2, -2) : QRect();
    for (const QRect& margin : QRegion(rect()) - covered)
        painter.fillRect(margin, QColor(night));
    if (!m_game)
        return;
    const double ratio = devicePixelRatio();
    const QImage& frame = m_renderer.paint(m_game->state(), (field.size() * ratio).toSize(), m_blend);
    const QRectF target(QPointF((field.topLeft() * ratio).toPoint()) / ratio, QSizeF(frame.size()) / ratio);
    painter.drawImage(target, frame);
    m_hud.paint(painter, *m_game, size(), target.toRect());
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
