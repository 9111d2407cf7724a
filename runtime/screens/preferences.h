#pragma once

#include "game/start.h"

#include <QString>

namespace bw {

/// Holds the player's choices, kept in QSettings.
struct Preferences {
    Difficulty difficulty = Difficulty::Normal;
    int volume = 80; ///< Percent.
    bool muted = false;
    bool reducedMotion = false;
    QString name = {}; ///< This name goes into the high scores.

    static Preferences load();
    void save() const;
};

} // namespace bw
