#include "formats/report_file.h"
#include "support/checks.h"
#include "support/dialogs.h"
#include "support/files.h"
#include "support/player_fixture.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;
using namespace std::chrono_literals;

class AttemptsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    static Report kept() { return AttemptStore(AttemptStore::usualFolder()).collect("key", {}, {}).report; }

    static void playALittle(Player& player)
    {
        player.key(Qt::Key_Space);
        player.widget.roundView().advance(100ms);
        player.key(Qt::Key_P);
    }

private slots:
    void init() { useHome(m_home.emplace().path()); }

    void everySortOfAttemptIsKeptAndReplays()
    {
        {
            Player player({easyLevel(), rowOfBricks(20), deadlyLevel()});
            player.key(Qt::Key_Return);
            player.playOut();
            player.choose("restart");
            playALittle(player);
            player.choose("restart");
            playALittle(player);
            player.choose("skip");
            player.playOut();
            player.choose("restart");
            player.key(Qt::Key_P);
            player.choose("leave"); // Nothing was served, so this tells nothing.
            player.playLevel(1);
            player.key(Qt::Key_Space);
            player.widget.roundView().advance(100ms);
        }
        const Report report = kept();
        std::vector<std::pair<std::size_t, AttemptEnd>> ends;
        for (const Attempt& attempt : report.attempts)
            ends.emplace_back(report.drafts[attempt.draft].place, attempt.end);
        std::ranges::sort(ends);
        using enum AttemptEnd;
        QVERIFY(ends == (decltype(ends){{0, Won}, {1, Skipped}, {1, Restarted}, {1, Left}, {2, Lost}}));
        QVERIFY(TesterGames().add(std::array{report}).front() == (TesterGames::Intake{5, 0, 0}));
    }

    void aStuckTesterPinsANoteRatesTheLevelAndSavesAReport()
    {
        Dialogs dialogs;
        Player player({rowOfBricks(20)});
        player.key(Qt::Key_Return);
        playALittle(player);
        const Step paused = player.widget.game()->state().step;
        player.choose("feedback");
        QCOMPARE(player.state(), PlayStateMachine::State::Feedback);
        const auto type = [&](const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); };
        type("<b>pm</b> is stuck"); // P and M are commands elsewhere.
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Right, Qt::Key_Right})
            player.key(key);
        player.widget.findChild<QPlainTextEdit*>()->setFocus();
        type("Not pinned yet");
        const QString path = m_home->filePath("mine.bricks-report");
        dialogs.choose(path);
        player.widget.currentWidget()->findChild<QPushButton*>("saveReport")->click();
        QVERIFY(dialogs.lastText.startsWith("Pack - 2"));

        const Attempt attempt = loadReport(path).attempts.at(0);
        QCOMPARE(attempt.end, AttemptEnd::Paused);
        QVERIFY(attempt.feedback ==
                (Feedback{{{paused, "<b>pm</b> is stuck"}, {paused, "Not pinned yet"}}, 2}));
        QStringList texts;
        for (const QLabel* label : player.widget.currentWidget()->findChildren<QLabel*>()) {
            QCOMPARE(label->textFormat(), Qt::PlainText);
            texts.append(label->text());
        }
        VERIFY_CONTAINS(texts.join(' '), "mine.bricks-report");
        VERIFY_CONTAINS(texts.join(' '), "2 note");
        player.key(Qt::Key_Escape);
        QCOMPARE(player.state(), PlayStateMachine::State::Paused);
        QCOMPARE(player.widget.game()->state().step, paused);
    }

    void oneDamagedRoundLosesNoOther()
    {
        Player player({easyLevel(), easyLevel()});
        player.key(Qt::Key_Return);
        player.playOut();
        const QDir folder(AttemptStore::usualFolder());
        written(
            folder.filePath(folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot).at(0) + "/1.bricks-report"),
            "x");
        const AttemptStore::Collection all = AttemptStore(folder.path()).collect("key", {}, {});
        QCOMPARE(all.damaged, 1);
        QCOMPARE(all.report.attempts.size(), 1U);
        QCOMPARE(all.report.testerId, kept().testerId);
    }

    void aReportsNameSuitsAnyFileSystem()
    {
        QCOMPARE(AttemptStore::fileNameFor("../A: b?\n", "é/\\", QDateTime({2027, 1, 4}, {9, 5})),
                 "A b - é - 2027-01-04 09.05.bricks-report");
    }
};

QTEST_MAIN(AttemptsTest)
#include "attempts_test.moc"
