#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QVBoxLayout;

namespace bw {

/// A card over the game with a heading and a few choices: pause, level cleared and game over.
class Prompt : public QWidget {
    Q_OBJECT

public:
    struct Option {
        const char* name; ///< The button's object name.
        QString text;
        std::function<void()> act;
    };

    explicit Prompt(QWidget* parent);

    /// The first option gets the focus.
    void ask(const QString& heading, const QString& detail, const std::vector<Option>& options);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_heading;
    QLabel* m_detail;
    QVBoxLayout* m_buttons;
};

} // namespace bw
