#pragma once

#include "formats/tiled/document.h"

#include <map>

namespace bw::tiled {

/// Holds the default properties of each class, by its name.
using ClassDefaults = std::map<std::string, CustomProperties>;

/// Reads them from the Tiled project in the map's folder, or else in the nearest folder above it.
[[nodiscard]] ClassDefaults findClassDefaults(const Document& map, QStringList& notes);

} // namespace bw::tiled
