#include "render/shading.h"

#include "render/blending.h"

namespace bw {
namespace {

/// Holds one row of a rounded box, in the box's own axes.
struct Span {
    float x, y;         ///< This is the position of the first pixel.
    float stepX, stepY; ///< This is the step to the next pixel.
    float coreX, coreY, corner, rim;
    Rgb fill, edge; ///< These colours are premultiplied.
};

// These have no branches in their loops, so that the compiler does several pixels at once. It does eight
// where the processor can. That choice is made before the thread sanitizer has started, which it does not
// survive.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define BW_VECTORIZED __attribute__((target_clones("avx2", "default")))
#else
#define BW_VECTORIZED
#endif

BW_VECTORIZED void blendRow(Rgb* pixels, int count, Rgb premultiplied)
{
    if (alphaOf(premultiplied) == 255) {
        std::fill_n(pixels, count, premultiplied);
        return;
    }
    for (int i = 0; i < count; ++i)
        pixels[i] = over(premultiplied, pixels[i]);
}

/// `start` and `step` are in radii. `middle` is the strength straight above or below the centre.
BW_VECTORIZED void glowRow(Rgb* pixels, int count, float start, float step, float middle, Rgb light)
{
    for (int i = 0; i < count; ++i) {
        const float u = start + step * static_cast<float>(i);
        const float strength = std::max(middle - u * u, 0.0F);
        pixels[i] = over(scaledBy(light, weightOf(strength * strength * strength)), pixels[i]);
    }
}

BW_VECTORIZED void shadeSpan(Rgb* pixels, int count, const Span& given)
{
    const Span span = given;
    for (int i = 0; i < count; ++i) {
        const float u = std::abs(span.x + span.stepX * static_cast<float>(i)) - span.coreX;
        const float v = std::abs(span.y + span.stepY * static_cast<float>(i)) - span.coreY;
        const float distance = distanceToRoundedBox(u, v, span.corner);
        const Rgb color = mixed(span.fill, span.edge, weightOf(distance + span.rim + 0.5F));
        pixels[i] = over(scaledBy(color, weightOf(0.5F - distance)), pixels[i]);
    }
}

} // namespace

Rgb Gradient::at(int y) const
{
    const double share = toY > fromY ? (y - fromY) / (toY - fromY) : 0;
    return premultiplied(mixed(from, to, weightOf(static_cast<float>(share))));
}

Shader::Shader(const PixelView& image, const PixelRect& clip) : m_pixels(image.pixels), m_stride(image.stride)
{
    const PixelRect inside = clip & image.rect();
    m_left = inside.left;
    m_top = inside.top;
    m_right = m_left + inside.width();
    m_bottom = m_top + inside.height();
}

PixelRect Shader::clipped(const Rect& area) const
{
    const Rect clip{{double(m_left), double(m_top)}, {double(m_right), double(m_bottom)}};
    const Vec2 from = clip.nearest(area.min);
    const Vec2 to = clip.nearest(area.max + Vec2{0.999, 0.999});
    const PixelRect pixels{static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x),
                           static_cast<int>(to.y)};
    note(pixels);
    return pixels;
}

void Shader::speck(const Rect& area, Rgb color) const
{
    forEachPixel(area, [source = premultiplied(color)](Rgb& pixel) { pixel = over(source, pixel); });
}

void Shader::roundedBox(const Pose& pose, Vec2 half, double radius, const Material& material,
                        double scale) const
{
    const double inset = std::min(material.inset * scale, std::min(half.x, half.y) / 6);
    half = {std::max(half.x - inset, 0.5), std::max(half.y - inset, 0.5)};
    const double shorter = std::min(half.x, half.y);
    radius = std::min(std::max(radius, std::min(material.rounding * scale, shorter / 2)), shorter);
    const Vec2 core = half - Vec2{radius, radius};
    const Rotation turn = pose.rotation;
    const Vec2 reach{core.x * std::abs(turn.cos) + core.y * std::abs(turn.sin) + radius,
                     core.x * std::abs(turn.sin) + core.y * std::abs(turn.cos) + radius};
    const PixelRect area = clipped(Rect::around(pose.position, reach));

    const auto rim = static_cast<float>(std::min(std::max(material.rim * scale, 0.8), shorter * 0.45));
    Span span{0, 0, float(turn.cos), float(-turn.sin), float(core.x), float(core.y), float(radius), rim,
              0, 0};
    const Rgb top = premultiplied(material.top);
    const Rgb bottom = premultiplied(material.bottom);
    const Rgb rimTop = premultiplied(material.rimTop);
    const Rgb rimBottom = premultiplied(material.rimBottom);
    // A long slanted body covers little of its bounds.
    const double slant = area.width() > 32 && std::abs(turn.sin) > 0.01 ? 1 / turn.sin : 0;
    for (int y = area.top; y < area.bottom; ++y) {
        const double below = y + 0.5 - pose.position.y;
        const unsigned height = weightOf(static_cast<float>(0.5 + below / (2 * reach.y)));
        double first = area.left;
        double last = area.right - 1;
        if (slant != 0) {
            const double middle = pose.position.x + below * turn.cos * slant;
            first = std::max(first, std::floor(middle - (half.y + 1) * std::abs(slant)));
            last = std::min(last, middle + (half.y + 1) * std::abs(slant));
        }
        if (first > last)
            continue;
        const Vec2 start = pose.toLocal({first + 0.5, y + 0.5});
        span.x = static_cast<float>(start.x);
        span.y = static_cast<float>(start.y);
        span.fill = mixed(top, bottom, height);
        span.edge = mixed(rimTop, rimBottom, height);
        // The count is rounded up to a multiple of eight, which is quicker than an odd end; pixels outside
        // the body keep their colour.
        const int count = (static_cast<int>(last - first) + 8) & ~7;
        shadeSpan(row(y) + static_cast<int>(first), std::min(count, m_right - static_cast<int>(first)), span);
    }
}

void Shader::piece(ConvexView outline, Rgb color) const
{
    const PixelRect area = clipped(outline.bounds());
    color = premultiplied(color);
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; ++x) {
            double distance = -1;
            for (const Corner& corner : outline.corners)
                distance = std::max(distance, bw::dot(Vec2{x + 0.5, y + 0.5} - corner.point, corner.normal));
            row(y)[x] = over(scaledBy(color, weightOf(static_cast<float>(0.7 - distance))), row(y)[x]);
        }
    }
}

void Shader::mask(const Mask& opacity, int left, int top, Rgb color) const
{
    const PixelRect area = PixelRect::at(left, top, opacity.size()) & clip();
    const Rgb ink = premultiplied(color);
    note(area);
    for (int y = area.top; y < area.bottom; ++y) {
        const std::uint8_t* source = opacity.row(y - top);
        Rgb* const pixels = row(y);
        for (int x = area.left, end = area.right; x < end; ++x)
            pixels[x] = over(scaledBy(ink, source[x - left] + source[x - left] / 128), pixels[x]);
    }
}

void Shader::fill(Coverage coverage, const Gradient& gradient) const
{
    for (const Coverage::Run& run : std::move(coverage).runs()) {
        note(PixelRect::at(run.x, run.y, {run.length, 1}));
        blendRow(row(run.y) + run.x, run.length, scaledBy(gradient.at(run.y), run.weight));
    }
}

void Shader::glow(Vec2 centre, Vec2 radii, Rgb color) const
{
    const PixelRect area = clipped(Rect::around(centre, radii));
    const Rgb light = premultiplied(color);
    const auto step = static_cast<float>(1 / radii.x);
    const auto start = static_cast<float>((area.left + 0.5 - centre.x) / radii.x);
    for (int y = area.top; y < area.bottom; ++y) {
        const auto v = static_cast<float>((y + 0.5 - centre.y) / radii.y);
        glowRow(row(y) + area.left, area.width(), start, step, 1 - v * v, light);
    }
}

void Shader::gradient(const Rect& area, Rgb top, Rgb bottom) const
{
    const PixelRect pixels = clipped({area.min + Vec2{0.5, 0.5}, area.max - Vec2{0.499, 0.499}});
    const Gradient colors{area.min.y, area.max.y, top, bottom};
    for (int y = pixels.top; y < pixels.bottom && pixels.width() > 0; ++y)
        blendRow(row(y) + pixels.left, pixels.width(), colors.at(y));
}

void copyPixels(const PixelView& from, const PixelView& to, const PixelRect& area)
{
    assert(area.isEmpty() || (from.rect().contains(area) && to.rect().contains(area)));
    for (int y = area.top; y < area.bottom; ++y)
        std::copy_n(from.row(y) + area.left, area.width(), to.row(y) + area.left);
}

} // namespace bw
