#include "screens/credits_roll.h"

#include "render/emblems.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace bw {

CreditsRoll::CreditsRoll()
    : m_emblem(new PaintedWidget([](QImage& image) {
          LevelPainter painter = painterOn(image, viewFitting(Rect::around({}, Vec2{100, 50}), image));
          painter.glow({}, {100, 50}, withAlpha(gold, 120));
          paintStar(painter, {0, 3}, 44, true);
      })),
      m_stars(newLabel("total")), m_story(newLabel("prose")), m_credits(newLabel("credits"))
{
    setAccessibleName(tr("Credits"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    widget()->setObjectName("roll");
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    column->setSpacing(14);
    column->addWidget(m_emblem);
    for (QLabel* label : {m_stars, m_story, m_credits}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    connect(&m_rolling, &QTimer::timeout, this, [this] {
        constexpr int millisecondsForALine = 1500;
        m_rolling.setInterval(millisecondsForALine / m_story->fontMetrics().lineSpacing());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + 1);
        if (verticalScrollBar()->value() == verticalScrollBar()->maximum())
            m_rolling.stop();
    });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, &m_rolling, &QTimer::stop);
}

void CreditsRoll::setTexts(const QString& stars, const QString& story, const QString& credits)
{
    constexpr qsizetype longest = 20'000;
    m_stars->setText(stars);
    m_story->setText(story.left(longest));
    m_credits->setText(credits.left(longest));
    verticalScrollBar()->setValue(0);
}

void CreditsRoll::fit(QSize room, double scale)
{
    m_emblem->setFixedHeight(qRound(84 * scale));
    const int wanted = widget()->layout()->totalHeightForWidth(room.width());
    setFixedSize(room.width(), std::clamp(room.height(), 0, wanted + 2));
    setFocusPolicy(wanted + 2 > room.height() ? Qt::StrongFocus : Qt::NoFocus);
}

void CreditsRoll::roll()
{
    constexpr int firstWait = 4000; // ms
    m_rolling.start(firstWait);
}

void CreditsRoll::hideEvent(QHideEvent* /*event*/)
{
    m_rolling.stop();
}

} // namespace bw
