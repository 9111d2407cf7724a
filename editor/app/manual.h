#pragma once

class QWidget;

namespace bw {

/// Opens the manual in a window of its own, or raises it.
void showManual(QWidget& window);

} // namespace bw
