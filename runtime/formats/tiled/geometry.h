#pragma once

#include "level/properties.h"

namespace bw::tiled {

/// These property names have a meaning in the maps that we write.
inline constexpr std::string_view formatProperty = "brickwright:format";
inline constexpr std::string_view exactProperty = "brickwright:exact";
inline constexpr std::string_view logicProperty =
    "brickwright:logic"; ///< It holds groups and triggers as JSON.
/// This one gives the file of each asset, by its name, as JSON.
inline constexpr std::string_view assetsProperty = "brickwright:assets";
/// Layers of this name only show in Tiled what it cannot draw otherwise. They are not read again.
inline constexpr std::string_view previewLayer = "brickwright:preview";
inline constexpr std::string_view packPrefix = "pack:";
inline constexpr std::string_view customPrefix =
    "custom:"; ///< This prefix goes on a custom name that could be taken for ours.
inline constexpr std::string_view jsonPrefix =
    "json:"; ///< This prefix goes on a value that Tiled has no type for, or would change.

/// Holds an object's outline as Tiled describes it.
struct Geometry {
    enum class Form { Rectangle, Ellipse, Capsule, Polygon };

    Form form = Form::Rectangle;
    Vec2 origin; ///< It turns about this point: the top-left corner, or the origin of a polygon's points.
    Vec2 size;
    double rotation = 0;
    Points points;
};

/// A capsule becomes a polygon, since only the newest Tiled has capsules.
[[nodiscard]] Geometry geometryOf(const Object& object);
/// An ellipse that is no circle becomes a polygon. Returns none if it has no area, or crosses itself.
[[nodiscard]] std::optional<Object> objectOf(const Geometry& geometry);

/// Tiled saves six digits. Where that would change the object, this text keeps its exact geometry.
[[nodiscard]] std::optional<std::string> exactText(const Object& object, const Geometry& geometry);
/// Returns none if the object has been changed in Tiled since.
[[nodiscard]] std::optional<Object> fromExactText(std::string_view text, const Geometry& found);

/// Returns the numbers of a text that separates them with commas or spaces, or none if it holds anything
/// else.
[[nodiscard]] std::optional<std::vector<double>> numbersIn(std::string_view text);

} // namespace bw::tiled
