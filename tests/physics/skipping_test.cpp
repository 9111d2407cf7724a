#include "physics/substep_clock.h"
#include "support/checks.h"
#include "support/large_levels.h"
#include "support/levels.h"

using namespace bw;
using namespace bw::test;

/// Bodies are left alone until they could touch something. Cost is counted in World::work(), not timed.
class SkippingTest : public QObject {
    Q_OBJECT

    static Object travelling(Object object, Vec2 offset, double speed)
    {
        object.details.edit().path = {offset};
        object.details.edit().pathSpeed = speed;
        return object;
    }
    static Object crate(Vec2 position, Vec2 size = {30, 30})
    {
        return place(Kind::Crate, Shape::box(size), position);
    }
    static Vec2 positionOf(const Run& run, int object)
    {
        return run.state().board.pose(static_cast<BodyId>(object)).position;
    }
    static double workOf(Run& run, double seconds)
    {
        const std::uint64_t before = run.state().board.world().work();
        run.wait(seconds);
        return static_cast<double>(run.state().board.world().work() - before);
    }
    /// A ball bounces about in a room of its own, far from the objects.
    static double workBeside(std::vector<Object> objects)
    {
        for (const Object& side : room({{100, 1500}, {500, 1800}}))
            objects.push_back(side);
        Level level = levelOf(std::move(objects));
        level.settings.size = {2000, 2000};
        Run run(level, {{{300, 1650}, 33}});
        run.wait(1);
        return workOf(run, 10);
    }
    static std::vector<Object> hundredOf(const Object& object)
    {
        std::vector<Object> objects(100, object);
        for (int i = 0; i < 100; ++i) {
            const int row = i / 10;
            objects[i].position = {100.0 + 150 * (i % 10), 100.0 + 100 * row};
        }
        return objects;
    }

private slots:
    void aClockShowsWhatAddingUpWould()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const double gain = stepSeconds / (1 + random.below(64));
            const double start = round % 2 == 0 ? 0 : random.between(0, 500);
            const SubstepClock clock(7, start - gain, start, gain);
            std::vector<double> sums{start};
            while (sums.size() < 30'000)
                sums.push_back(sums.back() + gain);
            for (int reading = 0; reading < 500; ++reading) {
                const std::uint32_t after = random.below(30'000);
                QVERIFY(clock.at(7 + after) == sums[after]); // QCOMPARE would allow for rounding.
            }
        }
    }

    void bodiesThatNothingComesNearCostNothing()
    {
        Object spinner = wall({}, {60, 6});
        spinner.details.edit().spin = 1440;
        const double alone = workBeside({});
        QVERIFY(alone > 0);
        for (const Object& object : {crate({}), travelling(wall({}, {30, 10}), {60, 0}, 200), spinner})
            QVERIFY(workBeside(hundredOf(object)) < 4 * alone);
    }

    void aThinCrateOrAFastSpinnerLeavesTheCostOfTheOthersAlone()
    {
        Level level = levelOf(hundredOf(travelling(wall({}, {30, 10}), {60, 0}, 60)));
        level.settings.size = {2000, 2000};
        const auto workWith = [&](const std::vector<Object>& more) {
            Level changed = level;
            changed.objects.insert(changed.objects.end(), more.begin(), more.end());
            Run run(changed, {{{500, 550}, 80}, {{900, 350}, 200}, {{1200, 750}, -70}});
            return workOf(run, 5);
        };
        Object spinner = wall({1800, 1800}, {200, 6});
        spinner.details.edit().spin = 1440;
        const double usual = workWith({});
        QVERIFY(workWith({crate({1800, 1800}, {40, 1})}) < 1.25 * usual);

        QVERIFY(workWith({spinner}) < 1.25 * usual);
    }

    void aJammedMoverWaitsAtNoCostAndGoesOnWhenTheWayIsFree()
    {
        Level level = levelOf({travelling(wall({100, 200}, {20, 40}), {400, 0}, 150), crate({150, 200}),
                               inGroup(wall({250, 200}, {20, 100}), 1), brick(0, 0)});
        addTrigger(level, TriggerCause::Start, 0, TriggerAction::Vanish, 1, 12);
        Run run(level);
        run.wait(2);
        QVERIFY(workOf(run, 9.9) < 200);
        VERIFY_NEAR(positionOf(run, 0).x, 200, 1.3);
        run.wait(1.1);
        VERIFY_NEAR(positionOf(run, 0).x, 350, 4);
    }

    void tenTimesTheInputIsAboutTenTimesTheWork()
    {
        const std::array<std::pair<Level (*)(int), int>, 4> sorts{
            {{moversAndCrates, 40}, {spinningGear, 200}, {gearCrates, 50}, {stackedExplosives, 100}}};
        for (const auto& [make, count] : sorts) {
            const auto workFor = [make = make](int things) {
                Level level = make(things);
                level.settings.floor = Floor::Closed;
                Run run(level, {{{280, level.settings.size.y - 60}, 0}});
                return workOf(run, 4);
            };
            const double small = workFor(count);
            const double large = workFor(10 * count);
            QVERIFY2(large < 15 * small, qPrintable(shown(count) + ": " + shown(large / small)));
        }
    }
};

QTEST_APPLESS_MAIN(SkippingTest)
#include "skipping_test.moc"
