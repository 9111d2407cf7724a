#pragma once

#include "game/start.h"

#include <QString>

namespace bw {

/// The player's choices, kept in QSettings.
struct Preferences {
    Difficulty difficulty = Difficulty::Normal;
    int volume = 80; ///< Percent.
    bool muted = false;
    bool reducedMotion = false;
    QString name = {}; ///< For the high scores.

    static Preferences load();
    void save() const;
};

} // namespace bw
