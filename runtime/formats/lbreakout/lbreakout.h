#pragma once

#include "level/level.h"

#include <QStringList>

namespace bw {

/// Reads an LBreakout2 or LBreakoutHD set, and appends what it approximated to `notes`.
/// Throws FileError, which names the line but not the file.
[[nodiscard]] Pack readLBreakout(QByteArrayView bytes, QStringList& notes);

/// Appends to `losses` whatever the format cannot hold.
[[nodiscard]] QByteArray writeLBreakout(const Pack& pack, QStringList& losses);

} // namespace bw
