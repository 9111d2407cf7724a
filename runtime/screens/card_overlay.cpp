#include "screens/card_overlay.h"

#include "geometry/random.h"
#include "render/pictures.h"
#include "render/qt_types.h"
#include "screens/credits_roll.h"
#include "screens/tally.h"

#include <QFrame>
#include <QKeyEvent>
#include <QPainter>

namespace bw {

CardOverlay::CardOverlay(QWidget* parent)
    : ScreenPage(parent), m_frame(new QFrame), m_heading(newLabel("cardHeading")), m_roll(new CreditsRoll),
      m_tally(new Tally), m_detail(newLabel("detail")), m_table(newLabel("scores")),
      m_name(newNameField("scoreName")), m_side(new QWidget), m_buttons(new QVBoxLayout)
{
    m_frame->setObjectName("card");
    (new QVBoxLayout(this))->addWidget(m_frame, 0, Qt::AlignCenter);
    auto* column = new QVBoxLayout(m_frame);
    column->setContentsMargins(34, 18, 34, 28);
    column->setSpacing(10);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(36);
    column->addWidget(m_heading);
    column->addLayout(halves);
    // What the player has earned stands on the left, if there is any. The choices stand on the right.
    auto* left = new QVBoxLayout(m_side);
    auto* right = new QVBoxLayout;
    halves->addWidget(m_side, 0, Qt::AlignVCenter);
    halves->addLayout(right, 1);
    left->setContentsMargins({});
    left->setSpacing(18);
    for (QWidget* part : std::initializer_list<QWidget*>{m_tally, m_roll})
        left->addWidget(part);
    right->setSpacing(9);
    for (QWidget* part : std::initializer_list<QWidget*>{createNext(), m_detail, m_table, m_name})
        right->addWidget(part);
    right->addStretch();
    right->addLayout(m_buttons);
    m_buttons->setSpacing(8);

    for (QLabel* label : {m_heading, m_detail, m_table})
        label->setAlignment(Qt::AlignCenter);
    m_detail->setWordWrap(true);
    m_confetti.setStartValue(0.0);
    m_confetti.setEndValue(1.0);
    m_confetti.setDuration(7000);
    connect(&m_confetti, &QVariantAnimation::valueChanged, this,
            [this] { update(QRegion(rect()) - m_frame->geometry()); });
    m_table->setTextFormat(Qt::RichText);
    connect(m_name, &QLineEdit::returnPressed, this, [this] { m_buttons->itemAt(0)->widget()->setFocus(); });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (const QString name = m_name->text().trimmed(); !name.isEmpty())
            emit nameEntered(name);
    });
    setCursor(Qt::ArrowCursor);
    hide();
    parent->installEventFilter(this);
    m_name->installEventFilter(this);
    m_moment.setSingleShot(true);
    connect(&m_moment, &QTimer::timeout, this, &CardOverlay::appear);
}

QWidget* CardOverlay::createNext()
{
    m_next = new QWidget;
    m_nextPicture = new PaintedWidget([this](QImage& image) {
        if (m_card.next)
            image = renderLevel(*m_card.next->level, image.size(), Audience::Player);
    });
    m_nextTitle = newLabel("nextTitle");
    auto* column = new QVBoxLayout(m_next);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_nextPicture);
    column->addWidget(m_nextTitle, 0, Qt::AlignHCenter);
    return m_next;
}

void CardOverlay::ask(const Card& card)
{
    fill(card);
    appear();
}

void CardOverlay::askAfterAMoment(const Card& card)
{
    fill(card);
    m_ignoresRepeats = true;
    m_moment.start(1100);
}

void CardOverlay::setDetail(const QString& text)
{
    m_card.detail = text;
    m_detail->setText(text);
    m_detail->setVisible(!text.isEmpty());
    fitToSize();
}

void CardOverlay::setTable(const QString& table)
{
    m_table->setText(table);
    m_table->setVisible(!table.isEmpty());
}

void CardOverlay::dismiss()
{
    m_open = false;
    m_moment.stop();
    m_tally->stop();
    m_confetti.stop();
    hide();
}

void CardOverlay::fill(const Card& card)
{
    m_card = card;
    setBackdrop(card.backdrop);
    m_heading->setText(card.heading);
    m_side->setVisible(card.earnings || card.backdrop);
    m_tally->setVisible(card.earnings.has_value());
    if (card.earnings)
        m_tally->setResult(card.earnings->rating, card.earnings->score);
    m_roll->setVisible(card.backdrop.has_value());
    m_roll->setTexts(card.stars, card.story, card.credits);
    m_next->setVisible(card.next.has_value());
    setTable(card.table);
    m_name->clear();
    m_name->setVisible(card.asksForName);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Option& option : card.options) {
        QPushButton* button = newButton(option.name, option.text);
        button->installEventFilter(this);
        setLeading(*button, m_buttons->count() == 0);
        connect(button, &QPushButton::clicked, this, [this, option] {
            if (!m_open)
                return;
            m_open = option.after == After::Stay;
            option.act();
        });
        m_buttons->addWidget(button);
    }
    setDetail(card.detail);
}

void CardOverlay::fitToSize()
{
    const int choices = scaledLength(m_card.table.isEmpty() ? 340 : 420);
    const int side = scaledLength(m_card.backdrop ? 460 : 330);
    m_side->setFixedWidth(side);
    m_tally->setScale(scale());
    m_roll->fit({side, height() - scaledLength(170)}, scale());
    m_detail->setMinimumWidth(choices);
    m_detail->setMinimumHeight(QFontMetrics(gameFont(scaledLength(17), false))
                                   .boundingRect(QRect(0, 0, choices, 0), Qt::TextWordWrap, m_card.detail)
                                   .height());
    m_nextPicture->setMinimumWidth(choices);
    m_nextPicture->setFixedHeight(scaledLength(180));
    m_nextTitle->setText(m_card.next ? QFontMetrics(gameFont(scaledLength(17), true))
                                           .elidedText(m_card.next->title, Qt::ElideRight, choices)
                                     : QString());
    m_frame->setMinimumWidth(choices + scaledLength(68) + (m_side->isHidden() ? 0 : side + scaledLength(36)));
}

void CardOverlay::appear()
{
    m_open = true;
    show();
    if (m_card.earnings)
        m_tally->start(m_reducedMotion);
    if (m_card.backdrop && !m_reducedMotion) {
        m_roll->roll();
        m_confetti.start();
    }
    (m_name->isHidden() ? m_buttons->itemAt(0)->widget() : m_name)->setFocus();
}

/// X11 sends a repeat as a release and a press at one instant. On a busy machine, Qt fails to mark them.
bool CardOverlay::isRepeat(const QKeyEvent& event)
{
    const std::pair stroke(event.key(), event.timestamp());
    if (event.type() == QEvent::KeyRelease) {
        m_lastRelease = stroke;
        return false;
    }
    return event.isAutoRepeat() || stroke == m_lastRelease;
}

bool CardOverlay::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress;
    if ((isKey || type == QEvent::KeyRelease) && isRepeat(static_cast<QKeyEvent&>(*event)))
        return m_ignoresRepeats && watched != parent();
    if (m_moment.isActive() &&
        (isKey || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick))
        m_moment.start(std::max(m_moment.remainingTime(), 700));
    else if (isKey)
        m_ignoresRepeats = false;
    return ScreenPage::eventFilter(watched, event);
}

void CardOverlay::paintEvent(QPaintEvent* event)
{
    ScreenPage::paintEvent(event);
    if (m_confetti.state() != QAbstractAnimation::Running)
        return;
    const double time = m_confetti.currentValue().toDouble();
    QPainter painter(this);
    painter.setClipRegion(QRegion(rect()) - m_frame->geometry());
    painter.setRenderHint(QPainter::Antialiasing);
    Random random(1);
    for (int i = 0; i < 220; ++i) {
        // Each piece starts above the top, and is below the bottom when the time is up.
        const double start = random.between(0, 0.5);
        const double fallen = (time - start) / random.between(0.3, 0.48);
        const double phase = random.between(0, 360);
        const double x = random.between(0, width()) + 20 * scale() * std::sin(phase + 9 * fallen);
        painter.setTransform(QTransform::fromTranslate(x, fallen * height() - scaledLength(20))
                                 .rotate(phase + 700 * fallen)
                                 .scale(scale(), scale()));
        painter.fillRect(QRectF(-7, -3.5, 14, 7), QColor(usualColors[i % 8].rgb));
    }
}

} // namespace bw
