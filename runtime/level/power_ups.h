#pragma once

#include "level/kinds.h"

#include <span>

namespace bw {

enum class PowerUp : std::uint8_t {
    None,
    Points200,
    Points500,
    Points1000,
    Points2000,
    Points5000,
    Points10000,
    GoldShower,
    Wide,
    Narrow,
    ExtraLife,
    Sticky,
    Energy,
    ExtraBall,
    Floor,
    Freeze,
    Gun,
    Random,
    Fast,
    Slow,
    Joker,
    Darkness,
    Chaos,
    Ghost,
    Cancel,
    Extend,
    Explosive,
    GoodMagnet,
    BadMagnet,
    Weak,
    Split,
    LoseLife,
    NextLevel,
    Reveal,
};

enum class Nature : std::uint8_t { Good, Neutral, Bad };

/// Of the timed effects in one group, the newest ends the others.
enum class Rivalry : std::uint8_t { None, BallType, Speed, Magnet };

struct PowerUpInfo {
    PowerUp id;
    std::string_view key;
    char lbreakout; ///< This is its character in an LBreakout set, or 0.
    Nature nature;
    int seconds = 0; ///< It is 0 unless the power-up is a timed effect.
    Rivalry rivalry = Rivalry::None;
    int points = 0;
};

inline constexpr auto powerUps = std::to_array<PowerUpInfo>({
    {PowerUp::None, "none", '.', Nature::Neutral},
    {PowerUp::Points200, "points-200", '0', Nature::Good, 0, Rivalry::None, 200},
    {PowerUp::Points500, "points-500", '1', Nature::Good, 0, Rivalry::None, 500},
    {PowerUp::Points1000, "points-1000", '2', Nature::Good, 0, Rivalry::None, 1000},
    {PowerUp::Points2000, "points-2000", '3', Nature::Good, 0, Rivalry::None, 2000},
    {PowerUp::Points5000, "points-5000", '4', Nature::Good, 0, Rivalry::None, 5000},
    {PowerUp::Points10000, "points-10000", '5', Nature::Good, 0, Rivalry::None, 10000},
    {PowerUp::GoldShower, "gold-shower", 'g', Nature::Good, 20},
    {PowerUp::Wide, "wide", '+', Nature::Good},
    {PowerUp::Narrow, "narrow", '-', Nature::Bad},
    {PowerUp::ExtraLife, "extra-life", 'l', Nature::Good},
    {PowerUp::Sticky, "sticky", 's', Nature::Good, 20},
    {PowerUp::Energy, "energy", 'm', Nature::Good, 5, Rivalry::BallType},
    {PowerUp::ExtraBall, "extra-ball", 'b', Nature::Good},
    {PowerUp::Floor, "floor", 'w', Nature::Good, 11},
    {PowerUp::Freeze, "freeze", 'f', Nature::Bad, 1},
    {PowerUp::Gun, "gun", 'p', Nature::Good, 5},
    {PowerUp::Random, "random", '?', Nature::Neutral},
    {PowerUp::Fast, "fast", '>', Nature::Bad, 20, Rivalry::Speed},
    {PowerUp::Slow, "slow", '<', Nature::Good, 20, Rivalry::Speed},
    {PowerUp::Joker, "joker", 'j', Nature::Good},
    {PowerUp::Darkness, "darkness", 'd', Nature::Bad, 20},
    {PowerUp::Chaos, "chaos", 'c', Nature::Bad, 10},
    {PowerUp::Ghost, "ghost", '~', Nature::Bad, 20},
    {PowerUp::Cancel, "cancel", '!', Nature::Bad},
    {PowerUp::Extend, "extend", '&', Nature::Neutral},
    {PowerUp::Explosive, "explosive", '*', Nature::Good, 10, Rivalry::BallType},
    {PowerUp::GoodMagnet, "good-magnet", '}', Nature::Good, 20, Rivalry::Magnet},
    {PowerUp::BadMagnet, "bad-magnet", '{', Nature::Bad, 20, Rivalry::Magnet},
    {PowerUp::Weak, "weak", 'W', Nature::Bad, 10, Rivalry::BallType},
    {PowerUp::Split, "split", 0, Nature::Good},
    {PowerUp::LoseLife, "lose-life", 0, Nature::Bad},
    {PowerUp::NextLevel, "next-level", 0, Nature::Good},
    {PowerUp::Reveal, "reveal", 0, Nature::Good},
});
static_assert(isInEnumOrder(powerUps));

/// These are the rows of all that can really fall.
inline constexpr std::span<const PowerUpInfo> realPowerUps = std::span(powerUps).subspan(1);
static_assert(powerUps.front().id == PowerUp::None);

constexpr const PowerUpInfo& info(PowerUp powerUp)
{
    return powerUps[static_cast<std::size_t>(powerUp)];
}

} // namespace bw
