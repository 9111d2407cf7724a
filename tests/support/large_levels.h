#pragma once

#include "level/level.h"

/// Levels of about `count` things, of sorts whose cost could easily grow with the square of that. Each also
/// has a row of ten bricks at the top.
namespace bw::test {

/// The bricks are thin, long and side by side, so the upright bounds of all of them meet.
Level slantedBricks(int count);
/// Each closed room leads only to the next, against the order of the objects.
Level portalChain(int count);
Level stackedZones(int count);
Level stackedExplosives(int count);
Level heapOfStars(int count);
/// Two crates with `count` points each nearly touch.
Level gearCrates(int count);
/// One wall with `count` points spins at the top speed.
Level spinningGear(int count);
/// Every mover pushes a crate.
Level moversAndCrates(int count);

} // namespace bw::test
