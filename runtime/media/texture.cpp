#include "media/texture.h"

#include <span>

namespace bw {
namespace {

constexpr int largestTexture = 4096; // px

Rect opaquePartOf(const Image& picture)
{
    const auto isOpaque = [](Rgb pixel) { return alphaOf(pixel) >= 128; };
    const Vec2 share{1.0 / picture.width(), 1.0 / picture.height()};
    Rect part;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(picture.row(y), picture.width());
        const auto left = static_cast<double>(std::find_if(row.begin(), row.end(), isOpaque) - row.begin());
        const auto right = static_cast<double>(row.rend() - std::find_if(row.rbegin(), row.rend(), isOpaque));
        if (left < right)
            part = part.united(Rect{scaled({left, double(y)}, share), scaled({right, y + 1.0}, share)});
    }
    return part.isEmpty() ? Rect{{}, {1, 1}} : part;
}

/// `weight` is the share of `b`, from 0 to 256.
Rgb between(Rgb a, Rgb b, unsigned weight)
{
    const auto pairOf = [&](int shift) {
        return (((a >> shift) & 0xff00ff) * (256 - weight) + ((b >> shift) & 0xff00ff) * weight + 0x800080) >>
                   8 &
               0xff00ff;
    };
    return pairOf(0) | pairOf(8) << 8;
}

/// Names the two texels that a texel of a halved side is mixed from.
struct Source {
    int first;
    int second;
    unsigned weight;
};

/// A side of odd length is sampled between its texels, so that the picture does not shift.
std::vector<Source> sourcesFor(int length)
{
    std::vector<Source> sources(std::max(length / 2, 1));
    const double step = length / static_cast<double>(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        const double place = (static_cast<double>(i) + 0.5) * step - 0.5;
        const auto first = static_cast<int>(place);
        sources[i] = {first, std::min(first + 1, length - 1), static_cast<unsigned>(256 * (place - first))};
    }
    return sources;
}

Image halved(const Image& image)
{
    const std::vector<Source> columns = sourcesFor(image.width());
    const std::vector<Source> rows = sourcesFor(image.height());
    Image half({static_cast<int>(columns.size()), static_cast<int>(rows.size())});
    for (int y = 0; y < half.height(); ++y) {
        const Rgb* above = image.row(rows[y].first);
        const Rgb* below = image.row(rows[y].second);
        Rgb* out = half.row(y);
        for (const auto& [first, second, weight] : columns)
            *out++ = between(between(above[first], above[second], weight),
                             between(below[first], below[second], weight), rows[y].weight);
    }
    return half;
}

Rgb madeOpaque(Rgb pixel)
{
    const unsigned alpha = std::max(alphaOf(pixel), 1U);
    const auto channel = [&](int shift) {
        return std::min(((pixel >> shift) & 0xff) * 255 / alpha, 255U) << shift;
    };
    return 0xff000000 | channel(16) | channel(8) | channel(0);
}

} // namespace

Texture makeTexture(Image picture)
{
    if (picture.rect().isEmpty()) {
        picture = Image({1, 1});
        *picture.row(0) = 0xffa0a0a4;
    }
    if (std::max(picture.width(), picture.height()) > largestTexture)
        picture = halved(picture);
    Texture texture{{}, opaquePartOf(picture), 0};
    texture.levels.push_back(std::move(picture));
    while (texture.levels.back().size() != PixelSize{1, 1})
        texture.levels.push_back(halved(texture.levels.back()));
    texture.meanColor = madeOpaque(*texture.levels.back().row(0));
    return texture;
}

} // namespace bw
