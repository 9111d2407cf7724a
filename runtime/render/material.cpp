#include "render/material.h"

namespace bw {
namespace {

constexpr Rgb deepSelectionColor = 0xff0a5cff;

/// The result runs from 0 to 255.
double brightnessOf(Rgb color)
{
    const Color parts{color & 0xffffff};
    return (parts.red() * 30 + parts.green() * 59 + parts.blue() * 11) / 100.0;
}

/// Returns a tinted pane that the ball passes through.
Material glassy(Rgb color, unsigned alpha)
{
    return {withAlpha(color, alpha),
            withAlpha(color, alpha * 2 / 3),
            withAlpha(color, 210),
            withAlpha(color, 170),
            1,
            2,
            0};
}

Material plainMaterialOf(const Object& object)
{
    const Rgb color = opaque(object.color());
    switch (object.kind) {
    case Kind::Brick:
        if (!info(object.type).breakable)
            return {mixed(color, white, 90),
                    mixed(color, night, 120),
                    mixed(color, white, 190),
                    mixed(color, night, 60),
                    1.4F,
                    1.5F,
                    0.4F};
        return glossy(color);
    case Kind::Wall:
        return {mixed(color, white, 10),
                mixed(color, night, 50),
                mixed(color, white, 70),
                mixed(color, night, 20),
                1,
                0,
                0};
    case Kind::Bumper:
        return {
            mixed(color, night, 130), mixed(color, night, 180), mixed(color, white, 110), color, 3.2F, 5, 0};
    case Kind::Crate:
        return {color, mixed(color, night, 50), mixed(color, night, 90), mixed(color, night, 130), 2.4F, 1.5F,
                0.2F};
    case Kind::Gate:
        return glassy(color, 90);
    case Kind::Portal:
        return {
            mixed(color, night, 225), mixed(color, night, 150), mixed(color, white, 100), color, 2.6F, 5, 0};
    case Kind::Hazard:
        return {mixed(color, night, 170),
                mixed(color, night, 120),
                color,
                mixed(color, 0xffffc040, 110),
                1.8F,
                0,
                0};
    case Kind::Zone:
        return glassy(color, 42);
    case Kind::Pickup:
        return {mixed(color, white, 70),
                mixed(color, 0xffd06000, 110),
                mixed(color, white, 190),
                mixed(color, 0xff803000, 130),
                1.2F,
                4,
                0};
    case Kind::Decoration:
        return {color, color, color, color, 0, 0, 0};
    case Kind::Marker:
        break;
    }
    return {0, 0, withAlpha(color, 110), withAlpha(color, 110), 0.7F, 3, 1.5F};
}

} // namespace

Material glossy(Rgb color)
{
    return {mixed(color, white, 40), mixed(color, night, 44), mixed(color, white, 140),
            mixed(color, night, 105)};
}

Material materialOf(const Object& object, Highlight highlight)
{
    Material material = plainMaterialOf(object);
    if (highlight == Highlight::Selected) {
        // A light line would vanish on a pale body.
        const bool isPale = object.isSolid() && brightnessOf(opaque(object.color())) > 170;
        material.rimTop = material.rimBottom = isPale ? deepSelectionColor : white;
        material.rim = std::max(material.rim, 1.8F);
    } else if (highlight == Highlight::Overlapping) {
        material = {
            overlapColor,  mixed(overlapColor, night, 110), 0xffffee58, 0xffffee58, 2, material.rounding,
            material.inset};
    }
    return material;
}

Rgb flatColorOf(Rgb color, Highlight highlight)
{
    return highlight == Highlight::None       ? color
           : highlight == Highlight::Selected ? mixed(color, selectionColor, 170)
                                              : overlapColor;
}

Rgb inkOn(Rgb color)
{
    return brightnessOf(color) > 135 ? 0xd0141824 : 0xf0ffffff;
}

Rgb colorOf(Nature nature)
{
    return nature == Nature::Good ? 0xff1fa866 : nature == Nature::Bad ? 0xffd8344a : 0xff7a66e0;
}

Rgb accentOf(Theme theme)
{
    switch (theme) {
    case Theme::Midnight:
        return 0xff8c9bff;
    case Theme::Ocean:
        return 0xff4fd8ee;
    case Theme::Forest:
        return 0xff7fe89c;
    case Theme::Ember:
        return 0xffff9550;
    case Theme::Dusk:
        return 0xffff8ac2;
    case Theme::Slate:
        break;
    }
    return 0xffe3bd7a;
}

} // namespace bw
