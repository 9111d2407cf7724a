#pragma once

#include "level/level.h"

#include <QStringList>

namespace bw {

struct PlayablePack {
    QString key; ///< What its progress and scores are kept under.
    QString title;
    std::vector<std::shared_ptr<const Level>> levels;

    static PlayablePack from(Pack pack, const QString& path);
    /// Throws FileError.
    static PlayablePack load(const QString& path);
};

/// Resource paths of the packs that come with the program, the one to start with first.
[[nodiscard]] QStringList shippedPackPaths();
[[nodiscard]] std::vector<PlayablePack> shippedPacks();

} // namespace bw
