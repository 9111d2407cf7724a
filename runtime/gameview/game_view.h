#pragma once

#include "gameview/game_screen.h"

#include <QWidget>

namespace bw {

/// Shows a game with its HUD. It neither advances nor controls it.
class GameView : public QWidget {
    Q_OBJECT

public:
    explicit GameView(QWidget* parent = nullptr);

    /// Pass null to show no game. Call it again whenever the game has changed other than by a followed step.
    void setGame(const Game* game);
    GameRenderer& renderer() { return m_screen.renderer(); }
    Hud& hud() { return m_hud; }
    void setReducedMotion(bool reduced);
    /// Marks the contacts of the last step with their normals.
    void setContactsShown(bool shown);
    /// Repaints, `blend` of the way from the step before to the last one.
    void present(double blend);

    /// Converts from the widget's coordinates to the level's, and back.
    Vec2 toLevel(QPointF point) const;
    QPointF fromLevel(Vec2 point) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize deviceSize() const { return size() * devicePixelRatio(); }
    QRectF fieldRect() const;
    void paintContacts(QPainter& painter) const;

    const Game* m_game = nullptr;
    GameScreen m_screen;
    Hud m_hud;
    double m_blend = 1;
    bool m_isStale = false; ///< The game has gone on while the view was hidden.
    bool m_reduced = false;
    bool m_contactsShown = false;
};

} // namespace bw
