#pragma once

#include "game/rating.h"
#include "screens/screen_page.h"
#include "screens/widgets.h"

#include <QBoxLayout>
#include <QTimer>
#include <QVariantAnimation>

namespace bw {

class CreditsRoll;
class Tally;

/// Shows a card over the game with a heading and a few choices: pause, level cleared, game over and the
/// ending.
class CardOverlay : public ScreenPage {
    Q_OBJECT

public:
    enum class After { Close, Stay };
    struct Option {
        const char* name; ///< This is the button's object name.
        QString text;
        std::function<void()> act;
        After after = After::Close; ///< A card that is closing takes no second answer.
    };
    struct Earnings {
        Rating rating;
        std::int64_t score; ///< This is the score before the bonuses.
    };
    struct Next {
        QString title;
        std::shared_ptr<const Level> level;
    };

    struct Card {
        QString heading;
        QString detail;
        std::vector<Option> options; ///< The first gets the focus.
        QString table = {};          ///< This is rich text.
        bool asksForName = false;    ///< This adds a field for it, which then gets the focus.
        std::optional<Earnings> earnings = {};
        std::optional<Next> next = {};
        // An ending has these. It covers the game.
        QString stars = {};
        QString story = {};
        QString credits = {};
        std::optional<Backdrop> backdrop = {};
    };
    explicit CardOverlay(QWidget* parent);

    void ask(const Card& card);
    /// Lets the last shards fly first, and waits until presses that were meant for the game have ended.
    void askAfterAMoment(const Card& card);

    void setDetail(const QString& text);
    void setTable(const QString& table);
    void setReducedMotion(bool reduced) { m_reducedMotion = reduced; }
    Tally& tally() { return *m_tally; }
    void dismiss();

signals:
    /// This comes when the player has left the name's field, with something in it.
    void nameEntered(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void fitToSize() override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* createNext();
    void fill(const Card& card);
    void appear();
    bool isRepeat(const QKeyEvent& event);

    Card m_card;
    bool m_open = false;
    bool m_ignoresRepeats = false;         ///< A key that is still held from the game must not work the card.
    std::pair<int, quint64> m_lastRelease; ///< This holds its key and its time.
    bool m_reducedMotion = false;
    QTimer m_moment;
    QVariantAnimation m_confetti; ///< It runs from 0 to 1 as they fall through an ending.
    QFrame* m_frame;
    QLabel* m_heading;
    CreditsRoll* m_roll;
    Tally* m_tally;
    QLabel* m_detail;
    QLabel* m_table;
    QLineEdit* m_name;
    QWidget* m_side;
    QWidget* m_next = nullptr;
    QWidget* m_nextPicture = nullptr;
    QLabel* m_nextTitle = nullptr;
    QVBoxLayout* m_buttons;
};

} // namespace bw
