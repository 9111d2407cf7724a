#pragma once

#include "bench/peer.h"

namespace bw::bench {

inline constexpr int rounds = 7;

struct EngineResult {
    double nanoseconds; ///< This is the CPU time for one ball for one step.
    double contacts;    ///< The balls have this many in 1,000 such steps.
};

struct Race {
    EngineResult ours;
    EngineResult box2d;
    EngineResult chipmunk; ///< This is the better of its tree and its spatial hash.

    double lead() const { return std::min(box2d.nanoseconds, chipmunk.nanoseconds) / ours.nanoseconds; }
};

/// The engines take turns, round after round, and each time is a median. With a paddle, a simple bot steers
/// it, and setting up counts too.
Race race(const std::vector<Scene>& scenes, WithPaddle steering = WithPaddle::No);

} // namespace bw::bench
