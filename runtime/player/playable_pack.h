#pragma once

#include "level/level.h"

#include <QStringList>

namespace bw {

struct PlayablePack {
    QString key; ///< What its progress and scores are kept under.
    QString title;
    std::vector<std::shared_ptr<const Level>> levels;

    /// What each level's best clear is kept under, through a reordering: its name, and how many namesakes
    /// precede it.
    QStringList levelKeys() const;

    static PlayablePack from(Pack pack, const QString& path);
    /// Throws FileError.
    static PlayablePack load(const QString& path);
};

/// Resource paths of the packs that come with the program, the one to start with first.
[[nodiscard]] QStringList shippedPackPaths();
[[nodiscard]] std::vector<PlayablePack> shippedPacks();

} // namespace bw
