#pragma once

#include "level/asset.h"
#include "media/pixels.h"

#include <unordered_map>

namespace bw {

/// Holds a decoded picture, ready to be drawn at any size.
struct Texture {
    /// These are premultiplied. Each is half the size of the one before, down to one pixel.
    std::vector<Image> levels;
    /// This is the part that holds all that is more than half opaque, in shares of the width and height.
    Rect opaquePart;
    Rgb meanColor;

    Vec2 size() const { return levels.front().size().toVec2(); }
};

/// An empty picture gives a grey texture.
[[nodiscard]] Texture makeTexture(Image picture);

/// Each host defines this. It decodes the picture, unless it has been lately or somebody still holds its
/// texture. Any thread may call this. A broken picture is grey.
[[nodiscard]] std::shared_ptr<const Texture> textureOf(const Asset& picture);

/// Holds textures by their asset's hash. A view keeps those of its level, however many the cache has room
/// for.
using Textures = std::unordered_map<std::size_t, std::shared_ptr<const Texture>>;

} // namespace bw
