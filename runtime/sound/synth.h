#pragma once

#include <utility>
#include <vector>

namespace bw {

inline constexpr int sampleRate = 44'100;

enum class Sound {
    Launch,
    Wall,
    Paddle,
    Bumper,
    Knock,
    Damage,
    Break,
    Blast,
    Grow,
    Pickup,
    Portal,
    Good,
    Bad,
    Shot,
    Nudge,
    BallLost,
    LifeLost,
    Count,
    Star,
    Cleared,
    GameOver
};

/// Returns mono samples within ±1. `semitones` raises it.
[[nodiscard]] std::vector<float> synthesise(Sound sound, int semitones = 0);

struct Cue {
    Sound sound;
    int semitones = 0;

    friend bool operator==(Cue, Cue) = default;
    friend bool operator<(Cue a, Cue b)
    {
        return std::pair(a.sound, a.semitones) < std::pair(b.sound, b.semitones);
    }
};

/// Returns what samples are multiplied by at a volume from 0 to 100.
[[nodiscard]] constexpr double loudnessOf(int percent)
{
    return percent * percent * percent / 1e6;
}

} // namespace bw
