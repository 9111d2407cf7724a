#include "player/prompt.h"

#include "render/material.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace bw {

Prompt::Prompt(QWidget* parent)
    : QWidget(parent), m_heading(new QLabel), m_detail(new QLabel), m_buttons(new QVBoxLayout)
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
    column->addLayout(m_buttons);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
    setCursor(Qt::ArrowCursor);
    hide();
}

void Prompt::ask(const QString& heading, const QString& detail, const std::vector<Option>& options)
{
    m_heading->setText(heading);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Option& option : options) {
        auto* button = new QPushButton(option.text);
        button->setObjectName(option.name);
        button->setAutoDefault(true);
        connect(button, &QPushButton::clicked, this, option.act);
        m_buttons->addWidget(button);
    }
    show();
    m_buttons->itemAt(0)->widget()->setFocus();
}

void Prompt::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(), QColor::fromRgba(withAlpha(night, 130)));
}

} // namespace bw
