#pragma once

#include "formats/mapping.h"
#include "level/level.h"

#include <QStringList>

namespace bw {

/// Reads a grid that was typed as text into one level, with a note for what each value became. It returns
/// nothing if the text is no grid, and throws FileError if it is one with a fault.
[[nodiscard]] std::optional<Level> readGrid(QByteArrayView bytes, const MappingEditor& editMapping,
                                            QStringList& notes);

} // namespace bw
