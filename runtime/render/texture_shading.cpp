#include "render/blending.h"
#include "render/shading.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace bw {
namespace {

/// Places in a picture are stepped in whole numbers, with this many bits after the point.
constexpr int fractionBits = 28;

std::int64_t fixedPoint(double texels)
{
    constexpr double farthest = 1 << 18; // No row is long enough to overflow with such a step.
    return static_cast<std::int64_t>(std::clamp(texels, -farthest, farthest) * (1 << fractionBits));
}

/// This picks every other byte of a word, which leaves each room to be multiplied by a weight.
constexpr std::uint64_t evenBytes = 0x00ff00ff00ff00ff;

/// Mixes four such bytes at once. `share` runs from 0 to 256.
constexpr std::uint64_t mixedBytes(std::uint64_t from, std::uint64_t to, unsigned share)
{
    return ((from << 8) + (to - from) * share) >> 8 & evenBytes;
}

/// Each row holds its left texel in its low half, and its right one in its high half.
constexpr Rgb mixedTexels(std::uint64_t above, std::uint64_t below, unsigned across, unsigned down)
{
    constexpr std::uint64_t lowHalf = 0xffffffff;
    const std::uint64_t even = mixedBytes(above & evenBytes, below & evenBytes, down);
    const std::uint64_t odd = mixedBytes(above >> 8 & evenBytes, below >> 8 & evenBytes, down);
    const std::uint64_t color =
        mixedBytes((even & lowHalf) | odd << 32, even >> 32 | (odd & ~lowHalf), across);
    return static_cast<Rgb>(color | color >> 24);
}

/// Holds a row's pixels from `first` up to `end`.
struct PixelSpan {
    int first;
    int end;

    /// Returns the part in which start + step * i lies within `reach` of 0.
    PixelSpan within(double start, double step, double reach) const
    {
        if (step == 0 || reach < 0)
            return std::abs(start) <= reach ? *this : PixelSpan{first, first};
        const auto kept = [this](double i) { return static_cast<int>(std::clamp<double>(i, first, end)); };
        const double from = (-std::copysign(reach, step) - start) / step;
        const double to = (std::copysign(reach, step) - start) / step;
        return {kept(std::ceil(from)), kept(std::floor(to) + 1)};
    }
};

/// Gives the colour at any place of one level of a texture.
struct Texels {
    const Rgb* first = nullptr;
    std::int64_t stride = 0;
    std::int64_t lastX = 0;
    std::int64_t lastY = 0;
    int sharpness = 256; ///< Above 256, neighbours blend over less than a texel.

    unsigned shareOfNext(std::int64_t place) const
    {
        if (sharpness == 256)
            return place >> (fractionBits - 8) & 0xff;
        const std::int64_t fromMiddle = (place & ((1 << fractionBits) - 1)) - (1 << (fractionBits - 1));
        return static_cast<unsigned>(
            std::clamp<std::int64_t>(128 + (fromMiddle * sharpness >> fractionBits), 0, 256));
    }

    Rgb at(std::int64_t u, std::int64_t v) const
    {
        const auto pair = [](Rgb left, Rgb right) { return left | std::uint64_t{right} << 32; };
        const std::int64_t x = u >> fractionBits;
        const std::int64_t y = v >> fractionBits;
        std::uint64_t above = 0;
        std::uint64_t below = 0;
        if (x >= 0 && x < lastX && y >= 0 && y < lastY) [[likely]] {
            const Rgb* texel = first + y * stride + x;
            above = pair(texel[0], texel[1]);
            below = pair(texel[stride], texel[stride + 1]);
        } else {
            const auto rowAt = [&](std::int64_t row) {
                const Rgb* line = first + std::clamp<std::int64_t>(row, 0, lastY) * stride;
                return pair(line[std::clamp<std::int64_t>(x, 0, lastX)],
                            line[std::clamp<std::int64_t>(x + 1, 0, lastX)]);
            };
            above = rowAt(y);
            below = rowAt(y + 1);
        }
        return mixedTexels(above, below, shareOfNext(u), shareOfNext(v));
    }
};

/// Gives the colour of a placed picture under each pixel.
class Sampler {
public:
    explicit Sampler(const TexturePlacement& placement) : m_placement(placement)
    {
        // The level is the one whose texels are about as large as pixels.
        const Vec2 full = placement.texture.size();
        const Vec2 density{full.x / std::abs(placement.size.x), full.y / std::abs(placement.size.y)};
        const double typical = std::max(std::sqrt(density.x * density.y), std::max(density.x, density.y) / 2);
        const auto last = static_cast<double>(placement.texture.levels.size() - 1);
        constexpr double levelsOfBlur = 6; // The picture is then about 100 texels wide.
        const double wanted = placement.isBlurred ? last - levelsOfBlur : std::log2(typical) + 0.4;
        const Image& level =
            placement.texture.levels[static_cast<std::size_t>(std::clamp(wanted, 0.0, last))];
        m_texels = {level.row(0), level.width(), level.width() - 1, level.height() - 1};
        m_texelsPerPixel = {level.width() / placement.size.x, level.height() / placement.size.y};
        // A small picture that is enlarged is pixel art. Its texels blend over one pixel only.
        constexpr double largestPixelArt = 128;
        if (std::max(full.x, full.y) <= largestPixelArt && !placement.isBlurred)
            m_texels.sharpness = static_cast<int>(256 * std::clamp(1 / typical, 1.0, 256.0));
    }

    /// Paints `count` pixels from (x, y) on. weightAt(i) says how much of each is covered.
    template <class WeightAt>
    void paintRow(Rgb* pixels, int x, int y, int count, const WeightAt& weightAt) const
    {
        if (count <= 0)
            return;
        const Pose& pose = m_placement.pose;
        const Vec2 start =
            scaled(pose.toLocal({x + 0.5, y + 0.5}) - m_placement.corner, m_texelsPerPixel) - Vec2{0.5, 0.5};
        const Vec2 step = scaled({pose.rotation.cos, -pose.rotation.sin}, m_texelsPerPixel);
        // These are copies, since writing a pixel could change a member for all that the compiler knows.
        const Texels texels = m_texels;
        const unsigned opacity = m_placement.opacity;
        const Rgb tint = m_placement.tint;
        const std::int64_t stepU = fixedPoint(step.x);
        const std::int64_t stepV = fixedPoint(step.y);
        std::int64_t u = fixedPoint(start.x);
        std::int64_t v = fixedPoint(start.y);
        for (int i = 0; i < count; ++i, u += stepU, v += stepV) {
            const unsigned weight = weightAt(i) * opacity >> 8;
            if (weight == 0)
                continue;
            Rgb color = texels.at(u, v);
            if (alphaOf(tint) > 0)
                color =
                    mixed(color, withAlpha(scaledBy(tint, alphaOf(color)), alphaOf(color)), alphaOf(tint));
            if (weight < 256)
                color = scaledBy(color, weight);
            pixels[i] = alphaOf(color) == 255 ? color : over(color, pixels[i]);
        }
    }

private:
    const TexturePlacement m_placement;
    Texels m_texels;
    Vec2 m_texelsPerPixel;
};

} // namespace

void Shader::texturedBox(const TexturePlacement& placement, Vec2 half, double radius) const
{
    const Sampler sampler(placement);
    const Pose& pose = placement.pose;
    const Rotation turn = pose.rotation;
    const Rect bounds =
        Rect::around(pose.position, Vec2{half.x * std::abs(turn.cos) + half.y * std::abs(turn.sin),
                                         half.x * std::abs(turn.sin) + half.y * std::abs(turn.cos)});
    // An upright box has hard edges, so that no seam shows between tiles.
    if (radius == 0 && turn.isRightAngle()) {
        const PixelRect area = clipped({bounds.min + Vec2{0.5, 0.5}, bounds.max - Vec2{0.499, 0.499}});
        for (int y = area.top; y < area.bottom; ++y)
            sampler.paintRow(row(y) + area.left, area.left, y, area.width(), [](int) { return 256U; });
        return;
    }
    const PixelRect area = clipped(bounds);
    if (area.isEmpty())
        return;
    const Vec2 core = half - Vec2{radius, radius};
    const double solidInset = 0.5 + 0.3 * radius; // A box that is this much smaller clears the round corners.
    for (int y = area.top; y < area.bottom; ++y) {
        const Vec2 start = pose.toLocal({0.5, y + 0.5});
        const auto inBox = [&](PixelSpan span, double inset) {
            return span.within(start.x, turn.cos, half.x - inset).within(start.y, -turn.sin, half.y - inset);
        };
        const auto paintEdge = [&](int first, int end) {
            sampler.paintRow(row(y) + first, first, y, end - first, [&](int i) {
                const double u = std::abs(start.x + turn.cos * (first + i)) - core.x;
                const double v = std::abs(start.y - turn.sin * (first + i)) - core.y;
                return weightOf(0.5F - distanceToRoundedBox(static_cast<float>(u), static_cast<float>(v),
                                                            static_cast<float>(radius)));
            });
        };
        const PixelSpan touched = inBox({area.left, area.right}, -0.5);
        const PixelSpan solid = inBox(touched, solidInset);
        paintEdge(touched.first, solid.first);
        sampler.paintRow(row(y) + solid.first, solid.first, y, solid.end - solid.first,
                         [](int) { return 256U; });
        paintEdge(solid.end, touched.end);
    }
}

void Shader::fill(Coverage coverage, const TexturePlacement& placement) const
{
    const Sampler sampler(placement);
    for (const Coverage::Run& run : std::move(coverage).runs()) {
        note(PixelRect::at(run.x, run.y, {run.length, 1}));
        sampler.paintRow(row(run.y) + run.x, run.x, run.y, run.length, [&run](int) { return run.weight; });
    }
}

} // namespace bw
