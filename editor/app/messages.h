#pragma once

#include <QMessageBox>

namespace bw {

/// This is a message box that shows file and level names as text, never as markup. The first lines of `list`
/// stand under the text, and all of them in the details.
class Message : public QMessageBox {
public:
    Message(QWidget* parent, Icon icon, const QString& text, StandardButtons buttons = Ok,
            const QStringList& list = {})
        : QMessageBox(icon, QStringLiteral("Brickwright"), {}, buttons, parent)
    {
        constexpr int linesShown = 14;
        setTextFormat(Qt::PlainText);
        if (icon == Warning && buttons.testFlag(Yes)) // Enter must not agree to a loss.
            setDefaultButton(buttons.testFlag(No) ? No : Cancel);
        setText(list.isEmpty() ? text
                               : text + "\n\n• " + list.mid(0, linesShown).join("\n• ") +
                                     (list.size() > linesShown ? "\n…" : ""));
        if (list.size() > linesShown)
            setDetailedText(list.join(u'\n'));
    }
};

inline void showError(QWidget* parent, const QString& text)
{
    Message(parent, QMessageBox::Warning, text).exec();
}

} // namespace bw
