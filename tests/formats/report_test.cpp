#include "formats/bricks.h"
#include "formats/compression.h"
#include "formats/pack_file.h"
#include "formats/report_file.h"
#include "reports/packed_inputs.h"
#include "reports/tester_results.h"
#include "support/checks.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/reports.h"

#include <QTemporaryDir>

#include <numeric>

using namespace bw;
using namespace bw::test;

class ReportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const Report& report) const
    {
        saveReport(m_folder.filePath(name), report);
        return m_folder.filePath(name);
    }

    static Level named(Level level, const char* name)
    {
        level.settings.name = name;
        return level;
    }

    static TesterResults resultsOf(const TesterGames& games, const std::vector<Level>& levels,
                                   const char* title = "Pack")
    {
        std::vector<LevelIdentity> identities;
        identities.reserve(levels.size());
        for (const Level& level : levels)
            identities.push_back({hashOfPlay(level).toStdString(), level.settings.name});
        return resultsFor(games, title, identities);
    }

private slots:
    void anyInputsComeBackAsTheyWere()
    {
        Random random(1);
        std::vector<InputChange> changes;
        for (Step step = 0; changes.size() < 5000;
             step += random.chance(0.8) ? 1 : 1 + static_cast<Step>(random.below(9999))) {
            const auto target =
                static_cast<std::int32_t>(random.between(-1, 1) * (random.chance(0.1) ? 0x1p30 : 100));
            const bool fire = random.chance(0.1);
            changes.emplace_back(step, target, fire,
                                 static_cast<std::int16_t>(random.chance(0.1) ? random.next() : 0));
        }
        const std::string bytes = packInputs(changes);
        QVERIFY(unpackInputs(bytes, changes.back().step) == changes);
        QVERIFY(!unpackInputs(bytes, changes.back().step - 1));
        QVERIFY(!unpackInputs(bytes + '\x80', never - 1));
    }

    void attemptsAtAnyLevelAreVerifiedAndMatchedByContent()
    {
        Random random(2);
        for (int round = 0; round < effort(20, 500); ++round) {
            Level level = randomLevel(random, 25);
            addRandomLogic(random, level);
            level.objects.insert(level.objects.begin(), place(Kind::Decoration, Shape::circle(9), {50, 50}));
            const Report report =
                reportOn(level, 0, {botAttempt(shared(level), round, Skill::Average, 1500)});
            const QString path = saved("any", report);
            QVERIFY(loadReport(path).attempts == report.attempts);
            TesterGames games;
            QCOMPARE(addReports(games, {path}).troubles, QStringList());
            QCOMPARE(resultsOf(games, {rowOfBricks(1), level}).levels[1].attempts, 1);
        }
    }

    void theFiguresCountEachRoundOnce()
    {
        const Level level = rowOfBricks(4);
        const Attempt won = botAttempt(shared(level), 1);
        Attempt skipped =
            botAttempt(shared(level), 2, Skill::Novice, 200, {{{150, "<b>Too</b> hard\n\"é\" 한"}}, 2});
        skipped.end = AttemptEnd::Skipped;
        const QString paused =
            saved("paused", reportOn(level, 0, {botAttempt(shared(level), 1, Skill::Expert, 100)}));
        const QString later = saved("later", reportOn(level, 0, {won, skipped}));
        const QString other = saved(
            "other", reportOn(level, 0, {botAttempt(shared(level), 1, Skill::Expert, 100, {{}, 5})}, "B"));
        std::optional<BallMaps> firstMaps;
        for (const std::vector<QStringList>& batches :
             {std::vector<QStringList>{{paused, later, later, other}},
              {{paused}, {other, later}, {later}},
              {{later, other}, {paused}}}) {
            TesterGames games;
            for (const QStringList& batch : batches)
                QCOMPARE(addReports(games, batch).troubles, QStringList());
            const TesterResult result = resultsOf(games, {level}).levels[0];
            QCOMPARE(result.attempts, 3);
            QCOMPARE(result.testers, 2);
            QCOMPARE(result.count(AttemptEnd::Won), 1);
            QCOMPARE(result.giveUps(), 2);
            QCOMPARE(result.rating, 3.5);
            QVERIFY(std::abs(result.medianSeconds.value_or(0) - won.result.steps * stepSeconds) < 1);
            QCOMPARE(result.notes.size(), 1U);
            QVERIFY(result.notes[0].note == skipped.feedback.notes[0]);
            const std::vector<std::uint32_t> traffic = result.maps().traffic.counts;
            QVERIFY(std::accumulate(traffic.begin(), traffic.end(), 0U) > 100);
            firstMaps = firstMaps.value_or(result.maps());
            QVERIFY(traffic == firstMaps->traffic.counts);
        }
    }

    void attemptsFollowTheirLevelAndOlderDraftsAreMarked()
    {
        const Level level = named(rowOfBricks(2), "Two");
        TesterGames games;
        std::ignore = addReports(
            games, {saved("a", reportOn(level, 1,
                                        {botAttempt(shared(level), 1, Skill::Expert, 99, {{{5, "Hm"}}})}))});
        const Level other = named(rowOfBricks(5), "Five");

        Level repainted = named(level, "Renamed");
        repainted.objects[0].ownColor = Color{0xff0000};
        QCOMPARE(resultsOf(games, {repainted, other}).levels[0].attempts, 1);

        const TesterResult edited = resultsOf(games, {named(rowOfBricks(3), "Two"), other}).levels[0];
        QCOMPARE(edited.attempts, 0);
        QCOMPARE(edited.olderAttempts, 1);
        QVERIFY(edited.notes.at(0).isOnOlderDraft);
        QCOMPARE(resultsOf(games, {other, named(rowOfBricks(3), "New")}).levels[1].olderAttempts, 1);
        QCOMPARE(resultsOf(games, {other, other}, "Another pack").strayAttempts, 1);
        QCOMPARE(resultsOf(games, {named(rowOfBricks(3), "Two")}, "Another pack").strayAttempts, 1);
    }

    void anAttemptThatDidNotHappenIsLeftOut()
    {
        const Level level = rowOfBricks(3);
        std::vector<Attempt> attempts;
        for (int seed = 1; seed <= 4; ++seed)
            attempts.push_back(botAttempt(shared(level), seed, Skill::Expert, 300));
        attempts[0].result.score += 100;
        attempts[1].end = AttemptEnd::Won;
        attempts[2].inputs += '\x80';
        TesterGames games;
        const ReportsLoaded loaded = addReports(games, {saved("edited", reportOn(level, 0, attempts))});
        QVERIFY(loaded.intake == (TesterGames::Intake{1, 0, 3}));
        VERIFY_CONTAINS(loaded.troubles.value(0), "edited: 3 attempt");
        QCOMPARE(resultsOf(games, {level}).levels[0].attempts, 1);
    }

    void aDamagedReportIsRefusedByNameAndTheOthersLoad()
    {
        const Level level = rowOfBricks(2);
        const Report report = reportOn(level, 0, {botAttempt(shared(level), 1)});
        const QString good = saved("good", report);
        const QByteArray text = QByteArray::fromStdString(writeReport(report));
        const QStringList bad{
            written(m_folder.filePath("cut"), contentOf(good).chopped(20)),
            written(m_folder.filePath("empty"), {}),
            written(m_folder.filePath("pack"), bytesOf({{}, {level}})),
            written(m_folder.filePath("draft"), QByteArray(text).replace("\"draft\":1", "\"draft\":2")),
            m_folder.filePath("missing")};
        TesterGames games;
        const ReportsLoaded loaded = addReports(games, bad + QStringList{good});
        QCOMPARE(loaded.paths, QStringList{good});
        QCOMPARE(loaded.intake.added, 1);
        QCOMPARE(loaded.troubles.size(), bad.size());
        for (qsizetype i = 0; i < bad.size(); ++i)
            VERIFY_CONTAINS(loaded.troubles[i], bad[i]);
        VERIFY_CONTAINS(loaded.troubles[3], "attempt 1");
        VERIFY_CONTAINS(errorOf([&] { return loadPack(good); }), "tester's report");
    }

    void changedBytesGiveAnErrorOrAReportThatIsSafeToPlay()
    {
        const Level level = rowOfBricks(2);
        const std::string text = writeReport(
            reportOn(level, 0, {botAttempt(shared(level), 1, Skill::Expert, 200, {{{5, "Hm"}}, 3})}));
        Random random(3);
        int refused = 0;
        const int rounds = effort(1500, 50'000);
        for (int round = 0; round < rounds; ++round) {
            QByteArray bytes = QByteArray::fromStdString(text);
            const std::uint32_t place = random.below(bytes.size());
            bytes[place] = random.chance(0.5) ? static_cast<char>('0' + random.below(10))
                                              : static_cast<char>(random.next());
            try {
                const std::array reports{readReport(bytes)};
                const TesterGames::Intake intake = TesterGames().add(reports).front();
                QCOMPARE(intake.added + intake.mismatched, 1);
            } catch (const FileError&) {
                ++refused;
            }
        }
        QVERIFY(refused > rounds / 2 && refused < rounds);
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
