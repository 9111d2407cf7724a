#pragma once

class QWidget;

namespace bw {

/// Opens a window that shows every power-up, brick and collider with what it does.
void showGuide(QWidget* parent);

} // namespace bw
