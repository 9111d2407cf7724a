#include "panels/number_box.h"

#include "document/transforms.h"
#include "panels/arithmetic.h"
#include "panels/field_keys.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QWheelEvent>

namespace bw {

NumberBox::NumberBox(double min, double max, Numbers numbers, QWidget* parent)
    : QAbstractSpinBox(parent), m_min(min), m_max(max), m_numbers(numbers)
{
    setFocusPolicy(Qt::StrongFocus);
    lineEdit()->setPlaceholderText(tr("mixed"));
    connect(this, &QAbstractSpinBox::editingFinished, this, &NumberBox::takeText);
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        m_typed = true;
        if (const auto typed = typedValue(); m_live && typed)
            emit entered(m_value.emplace(*typed), true);
    });
}

void NumberBox::setUnit(const QString& unit)
{
    m_unit = unit;
    if (unit.isEmpty())
        return;
    auto* text = new QLabel(unit);
    text->setForegroundRole(QPalette::PlaceholderText);
    text->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* row = new QHBoxLayout(lineEdit());
    row->setContentsMargins(0, 0, 3, 0);
    row->addWidget(text, 0, Qt::AlignRight);
    lineEdit()->setTextMargins(0, 0, text->sizeHint().width() + 3, 0);
}

void NumberBox::setValue(std::optional<double> value)
{
    m_value = value;
    // Only the text is rounded. The value stays exact until another is typed.
    const double scale = std::abs(value.value_or(0)) < 1 ? 1000 : 100;
    const QString text = value ? QString::number(std::round(*value * scale) / scale + 0.0, 'g', 12)
                                     .replace(u'.', locale().decimalPoint())
                               : QString();
    m_typed = false;
    if (text != lineEdit()->text())
        lineEdit()->setText(text);
    lineEdit()->setModified(false);
}

double NumberBox::allowed(double value) const
{
    return std::clamp(m_numbers == Numbers::Whole ? std::round(value) : value, m_min, m_max);
}

std::optional<double> NumberBox::typedValue() const
{
    const QString text = lineEdit()->text().remove(m_unit).trimmed();
    bool valid = false;
    // Only in a whole number can a separator mean thousands.
    const int whole = m_numbers == Numbers::Whole ? locale().toInt(text, &valid) : 0;
    const std::optional<double> value = valid ? whole : calculate(text);
    return value ? std::optional(allowed(tidy(*value))) : std::nullopt;
}

void NumberBox::takeText()
{
    if (!m_typed)
        return;
    if (const auto typed = typedValue())
        enter(*typed, false);
    else
        setValue(m_value);
}

void NumberBox::enter(double value, bool stepped)
{
    value = allowed(value);
    setValue(value);
    emit entered(value, stepped);
}

void NumberBox::stepBy(int steps)
{
    takeText();
    if (m_value)
        enter(tidy(*m_value + steps * (m_numbers == Numbers::Any && m_max <= 10 ? 0.1 : 1)), true);
}

QSize NumberBox::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(u'0') * 10, QAbstractSpinBox::sizeHint().height()};
}

bool NumberBox::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        // Letters are the tools' keys, unless they spell the unit after a number.
        const auto& key = *static_cast<QKeyEvent*>(event);
        const bool letter = QChar::isLetter(key.key()) && key.modifiers() == Qt::NoModifier;
        if (isUndoOfLevel(*event, *lineEdit()) || (letter && !(m_typed && m_unit.contains(key.text()))))
            return false;
    }
    return QAbstractSpinBox::event(event);
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        setValue(m_value);
    QAbstractSpinBox::keyPressEvent(event);
}

void NumberBox::wheelEvent(QWheelEvent* event)
{
    // Scrolling a panel must not change the values that pass under the pointer.
    if (hasFocus())
        QAbstractSpinBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace bw
