#pragma once

#include <QByteArrayView>
#include <QStringList>

#include <optional>
#include <vector>

namespace bw::grid {

/// Holds the cells of a grid that was typed as text.
struct Cells {
    static constexpr int empty = -1;

    QStringList values; ///< Lists each value once. Equal numbers, such as 1 and 1.0, are one value.
    /// Each cell is an index of a value, or is empty. A row may leave out the empty cells at its end.
    std::vector<std::vector<int>> rows;
    std::size_t columns = 0;
};

/// Returns nothing if the text is no grid at all. Throws FileError if it is one with a fault.
[[nodiscard]] std::optional<Cells> parseCells(QByteArrayView bytes);

} // namespace bw::grid
