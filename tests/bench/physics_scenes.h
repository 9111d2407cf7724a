#pragma once

#include "bench/bench.h"

/// Each of these returns the games that make one row of the physics table.
namespace bw::bench {

std::vector<Scene> gamesOfA();
std::vector<Scene> turnedShapes();
// `change` may alter the level that the games are played on.
std::vector<Scene> moversAlone(const std::function<void(Level&)>& change = {});
std::vector<Scene> moversAndCrates(const std::function<void(Level&)>& change = {});
std::vector<Scene> movingGroups();
std::vector<Scene> hugeAndTinyShapes();

enum class Machinery { Still, Movers, MoversAndCrates };
/// Returns 120 bricks above 40 short walls.
Level botsLevel(Machinery machinery);

} // namespace bw::bench
