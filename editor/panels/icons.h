#pragma once

#include <QIcon>

namespace bw {

/// Returns one of our line icons, in the text colour of the palette at the time that it is drawn.
[[nodiscard]] QIcon lineIcon(const char* name);

/// This one keeps its own colours.
[[nodiscard]] QIcon colorIcon(const char* name);
[[nodiscard]] QIcon applicationIcon();

} // namespace bw
