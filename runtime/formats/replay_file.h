#pragma once

#include "game/replay.h"

#include <QString>

namespace bw {

inline constexpr auto outcomes = std::to_array<Named<Outcome>>({{Outcome::Playing, "unfinished"},
                                                                {Outcome::Cleared, "cleared"},
                                                                {Outcome::OutOfLives, "out-of-lives"},
                                                                {Outcome::OutOfTime, "out-of-time"}});

/// Goes by how the file starts, whatever its name. A pipe or a missing file goes by its name.
[[nodiscard]] bool isReplayFile(const QString& path);

/// Both throw FileError, which names the file.
[[nodiscard]] Replay loadReplay(const QString& path);
void saveReplay(const QString& path, const Replay& replay);

/// Reads a replay from inflated bytes. Throws FileError.
[[nodiscard]] Replay readReplay(QByteArray bytes);

} // namespace bw
