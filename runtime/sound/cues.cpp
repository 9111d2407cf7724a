#include "sound/cues.h"

namespace bw {
namespace {

std::optional<Cue> cueOf(const Event& event, int combo)
{
    // A combo climbs a pentatonic scale, so that any run of bricks is in tune.
    constexpr std::array scale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    switch (event.type) {
    case EventType::Launched:
        return Cue{Sound::Launch};
    case EventType::Bounced:
        return Cue{Sound::Wall};
    case EventType::PaddleHit:
        return Cue{Sound::Paddle};
    case EventType::BumperHit:
        return Cue{Sound::Bumper};
    case EventType::CrateHit:
        return Cue{Sound::Knock};
    case EventType::BrickDamaged:
        return Cue{Sound::Damage};
    case EventType::BrickDestroyed:
        return Cue{Sound::Break, scale[std::clamp<int>(combo - 1, 0, scale.size() - 1)]};
    case EventType::BrickExploded:
        return Cue{Sound::Blast};
    case EventType::BrickGrown:
        return Cue{Sound::Grow};
    case EventType::Appeared:
        return Cue{Sound::Grow, -5};
    case EventType::Vanished:
        return Cue{Sound::Portal, -7};
    case EventType::TriggerFired:
        return Cue{Sound::Pickup, 7};
    case EventType::PickupCollected:
        return Cue{Sound::Pickup};
    case EventType::Teleported:
        return Cue{Sound::Portal};
    case EventType::DropCaught:
        return Cue{info(event.powerUp).nature == Nature::Bad ? Sound::Bad : Sound::Good};
    case EventType::ShotFired:
        return Cue{Sound::Shot};
    case EventType::BallNudged:
    case EventType::BallReturned:
        return Cue{Sound::Nudge};
    case EventType::BallLost:
        return Cue{Sound::BallLost};
    case EventType::LifeLost:
        return Cue{Sound::LifeLost};
    default:
        return std::nullopt;
    }
}

} // namespace

std::vector<Cue> cuesOf(const GameState& state)
{
    std::vector<Cue> cues;
    for (const Event& event : state.events) {
        const auto cue = cueOf(event, state.scoreboard.combo());
        if (cue && std::find(cues.begin(), cues.end(), *cue) == cues.end())
            cues.push_back(*cue);
    }
    return cues;
}

} // namespace bw
