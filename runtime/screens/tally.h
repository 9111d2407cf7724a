#pragma once

#include "game/rating.h"
#include "screens/widgets.h"

#include <QVariantAnimation>

namespace bw {

/// Shows what a cleared level has earned: the bonuses count up, and then the stars come in one by one.
class Tally : public QWidget {
    Q_OBJECT

public:
    Tally();

    /// `score` is the score before the bonuses.
    void setResult(const Rating& rating, std::int64_t score);
    /// With reduced motion, all is there at once.
    void start(bool reducedMotion);
    void stop() { m_time.stop(); }
    void setScale(double scale);

signals:
    void counted();
    /// The first star has the number 0.
    void starLanded(int star);

private:
    void showMoment(double seconds);
    void paintStarsOn(QImage& image) const;

    Rating m_rating{};
    std::int64_t m_score = 0;
    double m_seconds = 0;
    QVariantAnimation m_time;
    QWidget* m_stars;
    QLabel* m_par;
    QLabel* m_timeBonus;
    QLabel* m_livesBonus;
    QLabel* m_total;
};

} // namespace bw
