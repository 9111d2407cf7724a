#include "screens/widgets.h"

#include "campaign/records.h"
#include "render/qt_types.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace bw {

QLabel* newLabel(const char* look, const QString& text)
{
    auto* label = new QLabel(text);
    label->setObjectName(look);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QPushButton* newButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    return button;
}

QLineEdit* newNameField(const char* name)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(QCoreApplication::translate("Screens", "Type your name, then Enter"));
    field->setAccessibleName(QCoreApplication::translate("Screens", "Your name"));
    field->setMaxLength(longestPlayerName);
    return field;
}

void fitProse(QLabel& label, const QString& text, QSize room, double scale)
{
    constexpr qsizetype longest = 4000;
    QString shown = text.left(longest);
    int pixels = qRound(19 * scale);
    const auto height = [&] {
        return QFontMetrics(gameFont(pixels, false))
            .boundingRect(QRect(0, 0, room.width(), 0), Qt::TextWordWrap, shown)
            .height();
    };
    while (height() > room.height() && pixels > 13 * scale)
        --pixels;
    while (height() > room.height() && shown.size() > 2)
        shown = shown.left(shown.size() * 9 / 10 - 1) + u'…';
    label.setStyleSheet(QStringLiteral("QLabel { font-size: %1px }").arg(pixels));
    label.setText(shown);
    label.setToolTip(shown == text ? QString() : "<p>" + text.left(longest).toHtmlEscaped() + "</p>");
    label.setFixedSize(QSize(room.width(), height() + 2).expandedTo({0, 0}));
}

void setLeading(QPushButton& button, bool leads)
{
    button.setProperty("leads", leads);
    button.style()->unpolish(&button);
    button.style()->polish(&button);
    QEvent change(QEvent::StyleChange); // A button keeps its size until it gets this.
    QCoreApplication::sendEvent(&button, &change);
}

Stepper::Stepper(const char* name, QStringList choices) : m_choices(std::move(choices))
{
    setObjectName(name);
    setAutoDefault(true);
    setChoice(0);
    connect(this, &QPushButton::clicked, this, [this] { step(std::exchange(m_clickDirection, 1)); });
}

void Stepper::setChoice(int index)
{
    m_index = index;
    setText("‹   " + m_choices.at(index) + "   ›");
}

void Stepper::step(int direction)
{
    setChoice(static_cast<int>((m_index + direction + m_choices.size()) % m_choices.size()));
    emit chosen(m_index);
}

void Stepper::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        step(event->key() == Qt::Key_Left ? -1 : 1);
    else
        QPushButton::keyPressEvent(event);
}

void Stepper::mousePressEvent(QMouseEvent* event)
{
    m_clickDirection = event->position().x() < width() / 2.5 ? -1 : 1;
    QPushButton::mousePressEvent(event);
}

void RowSlider::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        event->ignore();
    else
        QSlider::keyPressEvent(event);
}

void PaintedWidget::paintEvent(QPaintEvent* /*event*/)
{
    QImage image(size() * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    m_draw(image);
    QPainter(this).drawImage(rect(), image);
}

} // namespace bw
