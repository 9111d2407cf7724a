#pragma once

#include "screens/widgets.h"

#include <QScrollArea>
#include <QTimer>

namespace bw {

/// Shows a pack's stars, its ending and its credits. What is too long rolls slowly upwards.
class CreditsRoll : public QScrollArea {
    Q_OBJECT

public:
    CreditsRoll();

    void setTexts(const QString& stars, const QString& story, const QString& credits);
    /// Becomes as wide as `room`, and no higher.
    void fit(QSize room, double scale);
    /// Without this, the player scrolls.
    void roll();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* m_emblem;
    QLabel* m_stars;
    QLabel* m_story;
    QLabel* m_credits;
    QTimer m_rolling;
};

} // namespace bw
