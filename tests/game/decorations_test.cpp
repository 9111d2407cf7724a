#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "support/levels.h"

#include <QTest>

using namespace bw;
using namespace bw::test;

/// A decoration never changes a game, or what the check says of it.
class DecorationsTest : public QObject {
    Q_OBJECT

    /// Strews decorations among the objects: large and small, moving, in groups, and outside the field.
    static Level decorated(Level level, Random& random)
    {
        const std::vector<Object> plain = level.objects;
        for (int i = 0; i < 25; ++i) {
            Object decoration = plain[random.below(plain.size())];
            decoration.setKind(Kind::Decoration);
            decoration.shape = randomShape(random, random.between(1, 300));
            decoration.position = {random.between(-200, 800), random.between(-200, 700)};
            if (random.chance(0.3))
                decoration.details.edit().spin = 1440;
            level.objects.insert(level.objects.begin() + random.below(level.objects.size() + 1), decoration);
        }
        return level;
    }

    static Level randomPlainLevel(Random& random, bool withLogic)
    {
        Level level = randomLevel(random, 30);
        if (withLogic)
            addRandomLogic(random, level);
        return level;
    }

private slots:
    void everyGameIsTheSameToTheBit()
    {
        for (int seed = 0; seed < effort(60, 1500); ++seed) {
            Random random(seed);
            const Level level = randomPlainLevel(random, seed % 3 > 0);
            const Replay plain = recordGame(shared(level), {.timeLimit = 20}, seed);
            const Replay adorned = recordGame(shared(decorated(level, random)), {.timeLimit = 20}, seed);
            QVERIFY2(adorned.result == plain.result, qPrintable(QString::number(seed)));
        }
    }

    void theCheckFindsTheSameProblems()
    {
        const auto codesOf = [](const Level& level) {
            QStringList codes;
            for (const Problem& problem : findLayoutProblems(shared(level))) {
                // A trigger that starts a decoration turning does have an effect.
                if (problem.code == ProblemCode::NoEffect || problem.code == ProblemCode::TargetNotWaiting)
                    continue;
                const auto plays = [&](std::size_t i) { return !level.objects[i].isDecoration(); };
                codes.append(QStringLiteral("%1:%2")
                                 .arg(static_cast<int>(problem.code))
                                 .arg(std::ranges::count_if(problem.objects, plays)));
            }
            return codes.join(u' ');
        };
        for (int seed = 0; seed < effort(40, 600); ++seed) {
            Random random(seed);
            const Level level = randomPlainLevel(random, seed % 2 > 0);
            QCOMPARE(codesOf(decorated(level, random)), codesOf(level));
        }
    }

    void aTurningDecorationOpensNoSealedRoom()
    {
        Level level = levelOf(room({{200, 100}, {300, 160}}));
        level.objects.insert(level.objects.end(),
                             {place(Kind::Brick, {}, {250, 130}),
                              place(Kind::Portal, Shape::circle(12), {150, 130}),
                              place(Kind::Portal, Shape::circle(12), {450, 300}),
                              place(Kind::Decoration, Shape::box({300, 300}), {280, 200})});
        level.objects.back().details.edit().spin = 90;
        QCOMPARE(findProblems(shared(level)).at(0).code, ProblemCode::Unreachable);
    }

    void theLevelCountsAsTheSame()
    {
        Random random(1);
        const Level level = randomPlainLevel(random, true);
        QVERIFY(withoutLooks(decorated(level, random)) == withoutLooks(level));
    }
};

QTEST_APPLESS_MAIN(DecorationsTest)
#include "decorations_test.moc"
