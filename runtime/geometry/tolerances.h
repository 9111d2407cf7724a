#pragma once

/// These say how much rounding is forgiven. Recorded games depend on them to the bit, so the simulation's
/// must not change. Coordinates reach a million pixels, where doubles lie about 1e-10 apart.
namespace bw::tolerance {

/// One calculation of a place or a ratio is right to within this.
inline constexpr double rounding = 1e-9;
/// Things that are this many pixels apart are touching. It covers what a chain of calculations gathers.
inline constexpr double touch = 1e-6;
/// This margin, in pixels, lies between the two: rounding cannot cross it, and it makes no gap.
inline constexpr double skin = 1e-7;
/// Directions that meet at a smaller sine than this are parallel.
inline constexpr double parallelSine = 1e-12;
/// A direction whose part along an axis is smaller than this hardly moves along it.
inline constexpr double slightSine = 1e-3;
/// A designer cannot see a difference of this many pixels at any zoom.
inline constexpr double invisible = 1e-3;

} // namespace bw::tolerance
