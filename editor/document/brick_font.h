#pragma once

#include <QPoint>
#include <QString>

#include <vector>

namespace bw {

/// Returns the cells that spell the text, column by column, counted from its top left. Latin letters, digits
/// and the usual marks are capitals five cells high. A text with any other character is set in the system's
/// font, about twice as high.
[[nodiscard]] std::vector<QPoint> cellsOfText(const QString& text);

} // namespace bw
