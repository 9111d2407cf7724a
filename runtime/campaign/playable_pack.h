#pragma once

#include "level/level.h"

#include <QStringList>

namespace bw {

struct PlayablePack {
    QString key; ///< This is what its progress and scores are kept under.
    QString title;
    std::vector<std::shared_ptr<const Level>> levels;
    PackHeader header = {};

    /// Returns whether it came from a file of the player's, and not with the program.
    bool isFile() const;

    static PlayablePack from(Pack pack, const QString& path);
    /// This throws FileError if it fails.
    static PlayablePack load(const QString& path);
};

/// Returns the resource paths of the packs that come with the program. The one to start with comes first.
[[nodiscard]] QStringList shippedPackPaths();
[[nodiscard]] std::vector<PlayablePack> shippedPacks();

} // namespace bw
