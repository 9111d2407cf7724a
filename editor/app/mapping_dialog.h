#pragma once

#include "formats/mapping.h"

class QWidget;

namespace bw {

/// Lets the designer say what a Tiled map's layers, classes and properties mean. Returns false if they
/// cancel.
[[nodiscard]] bool editMapping(ImportMapping& mapping, QWidget* parent);

} // namespace bw
