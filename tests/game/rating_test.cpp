#include "game/rating.h"
#include "support/checks.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

/// Stars, bonuses, and the aimed serve.
class RatingTest : public QObject {
    Q_OBJECT

    /// Returns the direction of the ball that is served with this aim.
    static double servedAngle(double levelAngle, int aim)
    {
        Level level = levelOf({brick(0, 0)});
        level.settings.ballAngle = levelAngle;
        Game game(shared(level), {});
        game.step({game.input().target, true, static_cast<std::int16_t>(aim)});
        return wrappedDegrees(headingOf(game.state().balls.at(0).flight.direction()));
    }

private slots:
    void starsFollowThePar()
    {
        QCOMPARE(starsFor(60, 60), 3);
        QCOMPARE(starsFor(61, 60), 2);
        QCOMPARE(starsFor(90, 60), 2);
        QCOMPARE(starsFor(91, 60), 1);
    }

    void aLevelWithoutAParGetsOneThatGrowsWithItsHits()
    {
        Level level = levelOf({brick(0, 0)});
        const int small = parOf(level);
        level.objects.push_back(brick(1, 0, BrickType::Normal, 99));
        QVERIFY(parOf(level) > small);
        level.settings.timeLimit = 20;
        QVERIFY(secondsForTwoStars(parOf(level)) < 20);
        level.settings.par = 7;
        QCOMPARE(parOf(level), 7);
    }

    void theBonusCountsTimeAndLives()
    {
        Level level = levelOf({place(Kind::Brick, Shape::box({560, 20}), {280, 100})});
        level.settings.par = 2;
        for (const auto& [difficulty, time, lives] :
             {std::tuple(Difficulty::Normal, 3000, 750), {Difficulty::Easy, 2400, 1000}}) {
            Game game(shared(level), {.difficulty = difficulty});
            while (game.outcome() == Outcome::Playing)
                game.step({game.input().target, true});
            const Rating rating = ratingOf(game);
            QCOMPARE(rating.seconds, 1);
            QCOMPARE(rating.stars, 3);
            QCOMPARE(rating.timeBonus, time);
            QCOMPARE(rating.livesBonus, lives);
        }
    }

    void theServeGoesWhereItIsAimedWithinThePaddlesRange()
    {
        VERIFY_NEAR(servedAngle(20, 0), 20.0, 1e-9);
        VERIFY_NEAR(servedAngle(20, -50), -30.0, 1e-9);
        VERIFY_NEAR(servedAngle(20, 500), 60.0, 1e-9);
        VERIFY_NEAR(servedAngle(80, -300), -80.0, 1e-9);
    }
};

QTEST_APPLESS_MAIN(RatingTest)
#include "rating_test.moc"
