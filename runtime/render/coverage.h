#pragma once

#include "geometry/rect.h"
#include "media/pixels.h"

#include <vector>

namespace bw {

/// Works out how much of each pixel some polygons cover. Its cost follows their edges, not their area.
class Coverage {
public:
    /// Holds pixels of one row that are covered alike.
    struct Run {
        int x;
        int y;
        int length;
        unsigned weight; ///< It runs from 1 to 256.
    };

    explicit Coverage(const PixelRect& clip) : m_clip(clip) {}

    /// The points are in pixels. Polygons that overlap must wind the same way.
    void addPolygon(std::span<const Vec2> points);
    /// Adds a line of this width round the polygon.
    void addOutline(std::span<const Vec2> points, double width);
    [[nodiscard]] std::vector<Run> runs() &&;

private:
    /// Holds what one edge does to one pixel.
    struct Cell {
        int y;
        int x;
        float own;    ///< This much is added to the pixel itself.
        float beyond; ///< This much is added to each pixel on its right.
    };

    void addEdge(Vec2 from, Vec2 to);
    void addCrossing(int y, double left, double right, double height);

    PixelRect m_clip;
    std::vector<Cell> m_cells;
};

} // namespace bw
