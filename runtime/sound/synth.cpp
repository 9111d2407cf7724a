#include "sound/synth.h"

#include "geometry/random.h"

#include <cmath>
#include <numbers>

namespace bw {
namespace {

/// Holds notes that are struck one after another and die away.
struct Recipe {
    std::vector<double> notes; ///< Hz
    double spacing;            ///< This many seconds lie between notes.
    double decay;              ///< Each note lasts this many seconds.
    double glide = 1;          ///< This is a note's last frequency divided by its first.
    double noise = 0;          ///< This is the share of rumble.
    double loudness = 0.4;
};

Recipe recipeOf(Sound sound)
{
    switch (sound) {
    case Sound::Launch:
        return {{330}, 0, 0.12, 1.8, 0, 0.3};
    case Sound::Wall:
        return {{196}, 0, 0.06, 0.9, 0.1, 0.25};
    case Sound::Paddle:
        return {{262}, 0, 0.11, 1.05};
    case Sound::Bumper:
        return {{392, 587}, 0.03, 0.16, 1.3};
    case Sound::Knock:
        return {{131}, 0, 0.09, 0.7, 0.45, 0.5};
    case Sound::Damage:
        return {{440}, 0, 0.07, 0.95, 0.25};
    case Sound::Break:
        return {{523}, 0, 0.2, 1, 0.12};
    case Sound::Blast:
        return {{90}, 0, 0.45, 0.4, 0.75, 0.7};
    case Sound::Grow:
        return {{220, 277}, 0.05, 0.14, 1.4, 0, 0.3};
    case Sound::Pickup:
        return {{988, 1319}, 0.06, 0.22, 1, 0, 0.3};
    case Sound::Portal:
        return {{240}, 0, 0.25, 4, 0, 0.3};
    case Sound::Good:
        return {{523, 659, 784}, 0.055, 0.2, 1, 0, 0.3};
    case Sound::Bad:
        return {{311, 220}, 0.09, 0.24, 0.85, 0.1};
    case Sound::Shot:
        return {{1200}, 0, 0.08, 0.35, 0.1, 0.18};
    case Sound::Nudge:
        return {{700, 700}, 0.08, 0.06, 1, 0, 0.25};
    case Sound::BallLost:
        return {{300}, 0, 0.5, 0.3, 0.15};
    case Sound::LifeLost:
        return {{196, 147, 98}, 0.12, 0.4, 0.8, 0.3, 0.45};
    case Sound::Count:
        return {{1568}, 0, 0.04, 1, 0, 0.14};
    case Sound::Star:
        return {{784, 1568}, 0.04, 0.45, 1, 0, 0.3};
    case Sound::Cleared:
        return {{523, 659, 784, 1047, 1319}, 0.1, 0.55, 1, 0, 0.3};
    case Sound::GameOver:
        return {{392, 330, 262, 196}, 0.19, 0.55, 0.98, 0, 0.35};
    }
    return {};
}

} // namespace

std::vector<float> synthesise(Sound sound, int semitones)
{
    const Recipe recipe = recipeOf(sound);
    const auto spacing = static_cast<std::size_t>(recipe.spacing * sampleRate);
    const auto length = static_cast<std::size_t>(recipe.decay * sampleRate);
    std::vector<float> samples(spacing * (recipe.notes.size() - 1) + length);
    Random random(1);
    for (std::size_t note = 0; note < recipe.notes.size(); ++note) {
        double phase = 0;
        double rumble = 0;
        for (std::size_t i = 0; i < length; ++i) {
            const double share = static_cast<double>(i) / static_cast<double>(length);
            phase += 2 * std::numbers::pi * recipe.notes[note] * std::exp2(semitones / 12.0) *
                     std::pow(recipe.glide, share) / sampleRate;
            rumble += (random.between(-3, 3) - rumble) * 0.08;
            const double tone = 0.75 * std::sin(phase) + 0.25 * std::sin(3 * phase) * (1 - share);
            const double envelope = std::min(static_cast<double>(i) / 80, 1.0) *
                                    std::pow(1 - share, 3); // The attack avoids a click.
            samples[note * spacing + i] +=
                static_cast<float>(recipe.loudness * envelope * std::lerp(tone, rumble, recipe.noise));
        }
    }
    return samples;
}

} // namespace bw
