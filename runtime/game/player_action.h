#pragma once

#include <cstdint>

namespace bw {

enum class PlayerAction : std::uint8_t { Left, Right, Launch, Aim, FastForward, Pause };

/// Holds what is pressed on all gamepads together. The buttons are named for their places.
struct PadState {
    double x = 0; ///< The left stick and the cross give these, from -1 to 1.
    double y = 0;
    double aim = 0; ///< This is the right stick, from left to right.
    bool south = false;
    bool east = false;
    bool west = false;
    bool north = false;
    bool shoulder = false;
    bool start = false;

    friend bool operator==(const PadState&, const PadState&) = default;
};

} // namespace bw
