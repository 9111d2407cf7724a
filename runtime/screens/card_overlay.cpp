#include "screens/card_overlay.h"

#include "campaign/records.h"
#include "render/material.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace bw {

CardOverlay::CardOverlay(QWidget* parent)
    : QWidget(parent), m_heading(new QLabel), m_detail(new QLabel), m_table(new QLabel),
      m_name(new QLineEdit), m_buttons(new QVBoxLayout)
{
    auto* card = new QFrame;
    card->setObjectName("card");
    card->setMinimumWidth(320);
    m_heading->setObjectName("logo");
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(28, 20, 28, 24);
    column->setSpacing(10);
    for (QLabel* label : {m_heading, m_detail}) {
        label->setTextFormat(Qt::PlainText);
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    m_table->setObjectName("scores");
    m_table->setTextFormat(Qt::RichText);
    column->addWidget(m_table, 0, Qt::AlignHCenter);
    m_name->setObjectName("scoreName");
    m_name->setPlaceholderText(tr("Type your name, then Enter"));
    m_name->setAccessibleName(tr("Your name"));
    m_name->setMaxLength(longestPlayerName);
    connect(m_name, &QLineEdit::returnPressed, this, [this] { m_buttons->itemAt(0)->widget()->setFocus(); });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (const QString name = m_name->text().trimmed(); !name.isEmpty())
            emit nameEntered(name);
    });
    column->addWidget(m_name);
    column->addLayout(m_buttons);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
    setCursor(Qt::ArrowCursor);
    hide();
    parent->installEventFilter(this);
    m_moment.setSingleShot(true);
    connect(&m_moment, &QTimer::timeout, this, &CardOverlay::appear);
}

void CardOverlay::ask(const Card& card)
{
    fill(card);
    appear();
}

void CardOverlay::askAfterAMoment(const Card& card)
{
    fill(card);
    m_moment.start(1100);
}

void CardOverlay::setDetail(const QString& text)
{
    m_detail->setWordWrap(true);
    m_detail->setText(text);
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
    hide();
}

void CardOverlay::fill(const Card& card)
{
    m_heading->setText(card.heading);
    m_detail->setWordWrap(false);
    m_detail->setText(card.detail);
    setTable(card.table);
    m_name->clear();
    m_name->setVisible(card.asksForName);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Option& option : card.options) {
        auto* button = new QPushButton(option.text);
        button->setObjectName(option.name);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, [this, option] {
            if (!m_open)
                return;
            m_open = option.after == After::Stay;
            option.act();
        });
        m_buttons->addWidget(button);
    }
}

void CardOverlay::appear()
{
    m_open = true;
    show();
    (m_name->isHidden() ? m_buttons->itemAt(0)->widget() : m_name)->setFocus();
}

bool CardOverlay::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (m_moment.isActive() &&
        (type == QEvent::KeyPress || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick))
        m_moment.start(
            std::max(m_moment.remainingTime(), 700)); // This is longer than a key takes to start repeating.
    return QWidget::eventFilter(watched, event);
}

void CardOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), QColor::fromRgba(withAlpha(night, 130)));
}

} // namespace bw
