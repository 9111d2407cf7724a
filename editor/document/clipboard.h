#pragma once

#include "document/document.h"

/// The clipboard holds a `.bricks` pack as text, so it works between windows, programs and text editors.
namespace bw::clipboard {

void copy(const Document& document);
void cut(Document& document);
/// In the place that it was copied from if that is free, else at `pointer`, else just beside. Selects it.
void paste(Document& document, std::optional<Vec2> pointer);

} // namespace bw::clipboard
