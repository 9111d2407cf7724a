#include "analysis/playtest.h"
#include "analysis/problems.h"
#include "campaign/playable_pack.h"
#include "wording/language.h"
#include "wording/pack_text.h"

#include <QTest>

using namespace bw;

class ShippedLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(QLocale::c()); }

    void shippedLevelsSpeakEveryLanguage()
    {
        const std::vector<PlayablePack> english = shippedPacks();
        for (const char* code : {"de", "ko"}) {
            useLanguage(QLocale(code));
            for (std::size_t pack = 0; pack < english.size(); ++pack) {
                QVERIFY(shippedPacks()[pack].title != english[pack].title);
                for (const auto& level : english[pack].levels) {
                    const LevelSettings& settings = level->settings;
                    QVERIFY(titleForPlayer(settings, 0).toStdString() != settings.name);
                    QVERIFY(settings.hint.empty() || hintForPlayer(settings).toStdString() != settings.hint);
                }
            }
        }
    }

    void everyShippedLevelIsSoundAndTheExpertClearsIt()
    {
        std::size_t levels = 0;
        for (const PlayablePack& pack : shippedPacks()) {
            for (const auto& level : pack.levels) {
                QVERIFY2(findProblems(level).empty(), level->settings.name.c_str());
                int cleared = 0;
                for (int game = 0; game < 5; ++game)
                    cleared +=
                        recordGame(level, {.skill = Skill::Expert}, game).result.outcome == Outcome::Cleared
                            ? 1
                            : 0;
                QVERIFY2(cleared >= 3, level->settings.name.c_str());
                ++levels;
            }
        }
        QVERIFY(levels >= 24);
    }
};

QTEST_MAIN(ShippedLevelsTest)
#include "shipped_levels_test.moc"
