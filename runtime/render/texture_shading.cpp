#include "render/blending.h"
#include "render/shading.h"

namespace bw {
namespace {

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
        const QImage& level =
            placement.texture.levels[static_cast<std::size_t>(std::clamp(wanted, 0.0, last))];
        m_texels = reinterpret_cast<const QRgb*>(level.constBits());
        m_stride = level.bytesPerLine() / 4;
        m_lastX = level.width() - 1;
        m_lastY = level.height() - 1;
        m_texelsPerPixel = {level.width() / placement.size.x, level.height() / placement.size.y};
        // A small picture that is enlarged is pixel art. Its texels blend over one pixel only.
        constexpr double largestPixelArt = 128;
        if (std::max(full.x, full.y) <= largestPixelArt && !placement.isBlurred)
            m_sharpness = static_cast<float>(std::clamp(1 / typical, 1.0, 256.0));
    }

    /// Paints `count` pixels from (x, y) on. weightAt(i) says how much of each is covered.
    template <class WeightAt>
    void paintRow(QRgb* pixels, int x, int y, int count, const WeightAt& weightAt) const
    {
        const Pose& pose = m_placement.pose;
        const Vec2 start =
            scaled(pose.toLocal({x + 0.5, y + 0.5}) - m_placement.corner, m_texelsPerPixel) - Vec2{0.5, 0.5};
        const Vec2 step = scaled({pose.rotation.cos, -pose.rotation.sin}, m_texelsPerPixel);
        const unsigned tintShare = qAlpha(m_placement.tint);
        for (int i = 0; i < count; ++i) {
            const unsigned weight = weightAt(i) * m_placement.opacity >> 8;
            if (weight == 0)
                continue;
            QRgb color =
                at(static_cast<float>(start.x + step.x * i), static_cast<float>(start.y + step.y * i));
            if (tintShare > 0)
                color = mixed(color, withAlpha(scaledBy(m_placement.tint, qAlpha(color)), qAlpha(color)),
                              tintShare);
            pixels[i] = over(scaledBy(color, weight), pixels[i]);
        }
    }

private:
    QRgb at(float u, float v) const
    {
        u = std::min(std::max(u, 0.0F), static_cast<float>(m_lastX));
        v = std::min(std::max(v, 0.0F), static_cast<float>(m_lastY));
        const auto x = static_cast<int>(u);
        const auto y = static_cast<int>(v);
        const unsigned across = weightOf((u - static_cast<float>(x) - 0.5F) * m_sharpness + 0.5F);
        const unsigned down = weightOf((v - static_cast<float>(y) - 0.5F) * m_sharpness + 0.5F);
        const QRgb* above = m_texels + y * m_stride + x;
        const QRgb* below = above + (y < m_lastY ? m_stride : 0);
        const int right = x < m_lastX ? 1 : 0;
        return mixed(mixed(above[0], above[right], across), mixed(below[0], below[right], across), down);
    }

    const TexturePlacement m_placement;
    const QRgb* m_texels;
    qsizetype m_stride;
    int m_lastX;
    int m_lastY;
    Vec2 m_texelsPerPixel;
    float m_sharpness = 1;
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
        const QRect area = clipped({bounds.min + Vec2{0.5, 0.5}, bounds.max - Vec2{0.499, 0.499}});
        for (int y = area.top(); y <= area.bottom(); ++y)
            sampler.paintRow(row(y) + area.left(), area.left(), y, area.width(), [](int) { return 256U; });
        return;
    }
    const QRect area = clipped(bounds);
    const Vec2 core = half - Vec2{radius, radius};
    for (int y = area.top(); y <= area.bottom(); ++y) {
        const Vec2 start = pose.toLocal({area.left() + 0.5, y + 0.5});
        sampler.paintRow(row(y) + area.left(), area.left(), y, area.width(), [&](int i) {
            return weightOf(
                0.5F - distanceToRoundedBox(static_cast<float>(std::abs(start.x + turn.cos * i) - core.x),
                                            static_cast<float>(std::abs(start.y - turn.sin * i) - core.y),
                                            static_cast<float>(radius)));
        });
    }
}

void Shader::fill(Coverage coverage, const TexturePlacement& placement) const
{
    const Sampler sampler(placement);
    for (const Coverage::Run& run : std::move(coverage).runs()) {
        note({run.x, run.y, run.length, 1});
        sampler.paintRow(row(run.y) + run.x, run.x, run.y, run.length, [&run](int) { return run.weight; });
    }
}

} // namespace bw
