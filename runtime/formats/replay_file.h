#pragma once

#include "reports/game_json.h"

#include <QString>

namespace bw {

/// Goes by how the file starts, whatever its name. A pipe or a missing file goes by its name.
[[nodiscard]] bool isReplayFile(const QString& path);

/// Both throw FileError, which names the file.
[[nodiscard]] Replay loadReplay(const QString& path);
void saveReplay(const QString& path, const Replay& replay);

/// Reads a replay from inflated bytes. Throws FileError.
[[nodiscard]] Replay readReplay(QByteArray bytes);

} // namespace bw
