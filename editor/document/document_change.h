#pragma once

#include "geometry/shape.h"

#include <QFlags>

#include <vector>

namespace bw {

/// Names the areas of the current level that must be painted again.
struct Damage {
    std::vector<Rect> areas;
    bool everything = false;
};

/// Tells the views what has changed in a document.
struct DocumentChange {
    enum Kind {
        Objects = 1 << 0,        ///< Objects of the current level were added, changed or removed.
        Settings = 1 << 1,       ///< The current level's settings were changed.
        Selection = 1 << 2,      ///< Other objects are selected.
        CurrentLevel = 1 << 3,   ///< Another level is the current one.
        Levels = 1 << 4,         ///< Levels were added, moved or removed.
        Header = 1 << 5,         ///< The pack's texts, colours, prefabs or assets were changed.
        Logic = 1 << 6,          ///< The current level's groups or triggers were changed.
        Focus = 1 << 7,          ///< Another group is entered, or another trigger is chosen.
        OtherLevels = 1 << 8,    ///< Levels other than the current one were edited.
        LevelSelection = 1 << 9, ///< Other levels are selected.
    };
    Q_DECLARE_FLAGS(Kinds, Kind)

    Kinds kinds;
    Damage damage = {};

    bool has(Kind kind) const { return kinds.testFlag(kind); }
    bool editsLevel() const { return has(Objects) || has(Settings) || has(Logic); }
};

Q_DECLARE_OPERATORS_FOR_FLAGS(DocumentChange::Kinds)

} // namespace bw
