#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace bw {

/// Shows a card over the game with a heading and a few choices: pause, level cleared and game over.
class CardOverlay : public QWidget {
    Q_OBJECT

public:
    enum class After { Close, Stay };
    struct Option {
        const char* name; ///< This is the button's object name.
        QString text;
        std::function<void()> act;
        After after = After::Close; ///< A card that is closing takes no second answer.
    };

    struct Card {
        QString heading;
        QString detail;
        std::vector<Option> options; ///< The first gets the focus.
        QString table = {};          ///< This is rich text.
        bool asksForName = false;    ///< This adds a field for it, which then gets the focus.
    };
    explicit CardOverlay(QWidget* parent);

    void ask(const Card& card);
    /// Lets the last shards fly first, and waits until presses that were meant for the game have ended.
    void askAfterAMoment(const Card& card);

    void setDetail(const QString& text);
    void setTable(const QString& table);
    void dismiss();

signals:
    /// This comes when the player has left the name's field, with something in it.
    void nameEntered(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fill(const Card& card);
    void appear();

    bool m_open = false;
    QTimer m_moment;
    QLabel* m_heading;
    QLabel* m_detail;
    QLabel* m_table;
    QLineEdit* m_name;
    QVBoxLayout* m_buttons;
};

} // namespace bw
