#include "screens/tally.h"

#include "render/emblems.h"
#include "render/qt_types.h"
#include "wording/labels.h"

#include <QGridLayout>
#include <QLocale>

#include <numbers>

namespace bw {
namespace {

// These are in seconds.
constexpr double countingTime = 0.5; // This is for each bonus.
constexpr double firstStarTime = 2 * countingTime + 0.1;
constexpr double starTime = 0.35;
constexpr double tallyTime = firstStarTime + (mostStars + 1) * starTime;

/// Returns how far something that starts at `start` and lasts `length` has come, from 0 to 1.
double shareAt(double seconds, double start, double length)
{
    return std::clamp((seconds - start) / length, 0.0, 1.0);
}

int starsLandedAt(double seconds)
{
    return static_cast<int>(std::max((seconds - firstStarTime) / starTime + 0.5, 0.0));
}

} // namespace

Tally::Tally()
    : m_stars(new PaintedWidget([this](QImage& image) { paintStarsOn(image); })), m_par(newLabel("detail")),
      m_timeBonus(newLabel("timeBonus")), m_livesBonus(newLabel("livesBonus")), m_total(newLabel("total"))
{
    m_stars->setObjectName("stars");
    m_par->setAlignment(Qt::AlignCenter);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    grid->addWidget(m_stars, 0, 0, 1, 2);
    grid->addWidget(m_par, 1, 0, 1, 2);
    for (const auto& [text, number] : {std::pair(tr("Time bonus"), m_timeBonus),
                                       {tr("Lives bonus"), m_livesBonus},
                                       {tr("Score"), m_total}}) {
        const int row = grid->rowCount();
        number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        grid->addWidget(newLabel(number == m_total ? "totalName" : "detail", text), row, 0);
        grid->addWidget(number, row, 1);
    }
    grid->setColumnStretch(1, 1);
    m_time.setStartValue(0.0);
    m_time.setEndValue(tallyTime);
    m_time.setDuration(static_cast<int>(1000 * tallyTime));
    connect(&m_time, &QVariantAnimation::valueChanged, this, [this](const QVariant& value) {
        constexpr double ticksPerSecond = 18;
        const double before = m_seconds;
        showMoment(value.toDouble());
        if (m_seconds < 2 * countingTime &&
            std::floor(before * ticksPerSecond) < std::floor(m_seconds * ticksPerSecond))
            emit counted();
        for (int star = starsLandedAt(before); star < std::min(starsLandedAt(m_seconds), m_rating.stars);
             ++star)
            emit starLanded(star);
    });
}

void Tally::setResult(const Rating& rating, std::int64_t score)
{
    m_time.stop();
    m_rating = rating;
    m_score = score;
    m_par->setText(tr("Time %1   ·   Par %2").arg(clockText(rating.seconds), clockText(rating.par)));
    m_stars->setAccessibleName(tr("%1 of %2 stars").arg(rating.stars).arg(mostStars));
    showMoment(0);
}

void Tally::start(bool reducedMotion)
{
    if (reducedMotion)
        showMoment(tallyTime);
    else
        m_time.start();
}

void Tally::setScale(double scale)
{
    m_stars->setFixedHeight(qRound(112 * scale));
}

void Tally::showMoment(double seconds)
{
    m_seconds = seconds;
    const auto countedUp = [seconds](std::int64_t bonus, double start) {
        return static_cast<qint64>(static_cast<double>(bonus) * shareAt(seconds, start, countingTime));
    };
    const qint64 time = countedUp(m_rating.timeBonus, 0);
    const qint64 lives = countedUp(m_rating.livesBonus, countingTime);
    m_timeBonus->setText(u'+' + QLocale().toString(time));
    m_livesBonus->setText(u'+' + QLocale().toString(lives));
    m_total->setText(QLocale().toString(m_score + time + lives));
    m_stars->update();
}

void Tally::paintStarsOn(QImage& image) const
{
    LevelPainter painter = painterOn(image, viewFitting(Rect::around({}, Vec2{160, 56}), image));
    for (int star = 0; star < mostStars; ++star) {
        const Vec2 centre{(star - 1) * 92.0, star == 1 ? 0.0 : 10.0};
        const double radius = star == 1 ? 46 : 36;
        const double grown =
            star < m_rating.stars ? shareAt(m_seconds, firstStarTime + star * starTime, starTime) : 0;
        if (grown < 1)
            paintStar(painter, centre, radius, false);
        if (grown == 0)
            continue;
        // It overshoots, and settles.
        painter.glow(centre, Vec2{1.9, 1.2} * radius, withAlpha(gold, static_cast<unsigned>(130 * grown)));
        paintStar(painter, centre,
                  radius * (std::min(2 * grown, 1.0) + 0.2 * std::sin(std::numbers::pi * grown)), true);
    }
}

} // namespace bw
