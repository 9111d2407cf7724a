#include "panels/power_up_families.h"

#include <QCoreApplication>

namespace bw {

std::vector<PowerUpFamily> powerUpFamilies()
{
    using enum PowerUp;
    return {
        {QCoreApplication::translate("PowerUpFamily", "Paddle"),
         {Wide, Sticky, Gun, GoodMagnet, Narrow, Freeze, Ghost, BadMagnet}},
        {QCoreApplication::translate("PowerUpFamily", "Ball"),
         {ExtraBall, Split, Energy, Explosive, Slow, Fast, Weak, Chaos}},
        {QCoreApplication::translate("PowerUpFamily", "Level and lives"),
         {ExtraLife, Floor, Reveal, NextLevel, Darkness, LoseLife}},
        {QCoreApplication::translate("PowerUpFamily", "Other power-ups"), {Joker, Random, Extend, Cancel}},
        {QCoreApplication::translate("PowerUpFamily", "Points"),
         {Points200, Points500, Points1000, Points2000, Points5000, Points10000, GoldShower}}};
}

} // namespace bw
