#pragma once

#include "geometry/random.h"
#include "render/level_painter.h"

#include <functional>

namespace bw::themes {

/// A screen of 16:9 shows this much of a scene, round its origin. A scene goes on beyond that in all
/// directions.
inline constexpr Vec2 usualSize{850, 478};

// Any part of a scene comes out the same whether it is painted alone or with the rest.
void paintCity(LevelPainter& scene);
void paintSeabed(LevelPainter& scene);
void paintForest(LevelPainter& scene);
void paintVolcanoes(LevelPainter& scene);
void paintDesert(LevelPainter& scene);
void paintWorkshop(LevelPainter& scene);

// The scenes are made of these.

struct SkyStop {
    double y;
    Rgb color;
};
/// The first and the last colour go on for ever.
void paintSky(LevelPainter& scene, std::initializer_list<SkyStop> stops);

/// Calls paint(x, random) once for each stretch of `spacing` that may show, with x somewhere in that stretch.
/// What it paints must keep within `reach` of x.
void scatter(LevelPainter& scene, int seed, double spacing, double reach,
             const std::function<void(double, Random&)>& paint);
/// Paints points of light between two heights, one for each `spacing` of width.
void paintSparks(LevelPainter& scene, int seed, double spacing, double top, double bottom, Rgb color);

/// Returns a smooth wave between -1 and 1, with a crest about every `length`.
[[nodiscard]] double hills(int seed, double x, double length);
/// Fills all below a line, which is straight between multiples of `step`.
void paintGround(LevelPainter& scene, double step, const std::function<double(double)>& yAt,
                 const Gradient& gradient);
/// Paints a band along a line. Its width changes evenly from one end to the other.
void paintRibbon(LevelPainter& scene, std::span<const Vec2> line, double firstWidth, double lastWidth,
                 const Gradient& gradient);
void paintDisc(LevelPainter& scene, Vec2 centre, double radius, Rgb color);

constexpr Gradient flat(Rgb color)
{
    return {0, 0, color, color};
}

} // namespace bw::themes
