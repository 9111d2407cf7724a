#pragma once

#include "player/play_widget.h"
#include "player/round_view.h"
#include "support/levels.h"

#include <QListView>
#include <QPushButton>
#include <QTest>

namespace bw::test {

/// The first launch clears it.
inline Level easyLevel()
{
    return levelOf({place(Kind::Brick, Shape::box({560, 20}), {280, 300})}, Floor::Open);
}

/// A clear of that level scores this much in a campaign: its brick, the whole time bonus, and three lives.
inline constexpr int easyScore = 100 + 4000 + 3 * 250;

/// Every launch ends in a hazard.
inline Level deadlyLevel()
{
    return levelOf({place(Kind::Hazard, Shape::box({560, 20}), {280, 300}), brick(0, 0)}, Floor::Open);
}

/// The game in an active window, at the title screen of one pack that is stored under "key".
struct Player {
    explicit Player(const std::vector<Level>& levels)
    {
        PlayablePack pack{"key", "Pack", {}};
        for (const Level& level : levels)
            pack.levels.push_back(shared(level));
        widget.setPacks({pack});
        widget.resize(900, 700);
        widget.show();
        widget.activateWindow();
        if (!QTest::qWaitForWindowActive(&widget))
            qFatal("The window did not become active");
        if (!QTest::qWaitFor([this] { return state() == PlayStateMachine::State::Title; }))
            qFatal("The title screen did not open");
    }

    void key(Qt::Key key)
    {
        QTest::keyClick(widget.windowHandle(), key);
        QTest::qWait(1);
    }
    /// Launches, and lets time pass faster than the clock does, until the round is over.
    void playOut()
    {
        for (int tenth = 0; tenth < 600 && widget.game()->outcome() == Outcome::Playing; ++tenth) {
            QTest::keyClick(widget.windowHandle(), Qt::Key_Space);
            widget.roundView().advance(std::chrono::milliseconds(100));
        }
        widget.roundView().advance(std::chrono::milliseconds(1));
        QTest::qWait(5);
    }
    void waitForCard() { QTRY_VERIFY(widget.findChild<CardOverlay*>()->isVisible()); }
    void choose(const char* option)
    {
        waitForCard();
        auto* button = widget.findChild<CardOverlay*>()->findChild<QPushButton*>(option);
        QVERIFY2(button, option);
        button->click();
        QTest::qWait(1);
    }
    /// From the title screen, with Play and not Continue.
    void playLevel(int row)
    {
        auto* levels = widget.findChild<QListView*>("levelChoices");
        levels->setCurrentIndex(levels->model()->index(row, 0));
        levels->setFocus();
        key(Qt::Key_Return);
    }
    PlayStateMachine::State state() const { return widget.stateMachine().state(); }
    const Scoreboard& scores() const { return widget.game()->state().scoreboard; }

    PlayWidget widget;
};

} // namespace bw::test
