#pragma once

#include "game/start.h"
#include "screens/key_bindings.h"

#include <QString>

namespace bw {

/// Holds the player's choices, kept in QSettings.
struct Preferences {
    Difficulty difficulty = Difficulty::Normal;
    int volume = 80; ///< Percent.
    bool muted = false;
    bool reducedMotion = false;
    QString name = {};          ///< This name goes into the high scores.
    int musicVolume = 80;       ///< Percent.
    int keySpeed = 100;         ///< This is a percentage of the usual speed. It holds for a gamepad too.
    int mouseSensitivity = 100; ///< At 100%, the paddle is straight under the pointer.
    KeyBindings keys = {};

    static constexpr int leastPace = 50; ///< These two limit the key speed and the sensitivity.
    static constexpr int mostPace = 250;

    static Preferences load();
    void save() const;
};

} // namespace bw
