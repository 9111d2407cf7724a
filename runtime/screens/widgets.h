#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

#include <functional>

namespace bw {

/// `look` is an object name that the style sheet knows. The label shows plain text.
[[nodiscard]] QLabel* newLabel(const char* look, const QString& text = {});
/// Enter presses it while it has the focus.
[[nodiscard]] QPushButton* newButton(const char* name, const QString& text);
/// Asks for the name that goes into the high scores.
[[nodiscard]] QLineEdit* newNameField(const char* name);
/// Shows a designer's text in a label that wraps, with letters as large as `room` allows. What is still too
/// long then is cut, and the whole is in the tool tip.
void fitProse(QLabel& label, const QString& text, QSize room, double scale);
/// Makes a button stand out as the one that most players want.
void setLeading(QPushButton& button, bool leads);

/// Shows one of a few choices. A click and the left and right keys step through them.
class Stepper : public QPushButton {
    Q_OBJECT

public:
    Stepper(const char* name, QStringList choices);

    void setChoice(int index);

signals:
    void chosen(int index);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void step(int direction);

    QStringList m_choices;
    int m_index = 0;
    int m_clickDirection = 1;
};

/// Leaves the up and down keys to the page.
class RowSlider : public QSlider {
public:
    RowSlider() : QSlider(Qt::Horizontal) {}

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

/// Paints an image of its own size with a function, which gets a transparent image in device pixels.
class PaintedWidget : public QWidget {
public:
    explicit PaintedWidget(std::function<void(QImage&)> draw) : m_draw(std::move(draw)) {}

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<void(QImage&)> m_draw;
};

} // namespace bw
