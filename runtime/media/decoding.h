#pragma once

#include "level/asset.h"

#include <QImage>

#include <optional>

namespace bw {

/// Says why the bytes of a file cannot be a pack's picture or sound.
struct MediaFault {
    enum class Type { Broken, TooManyPixels };
    Type type;
    QSize size = {}; ///< This is the size of a picture that is too large.
};

/// Goes by the first bytes alone.
[[nodiscard]] std::optional<MediaType> mediaTypeOf(std::string_view bytes);
/// Checks a picture's size before it decodes it. The latest PNGs are kept for decodePicture().
[[nodiscard]] std::optional<MediaFault> findFault(const AssetData& data);

/// Reads only the picture's header.
[[nodiscard]] QSize pictureSizeOf(const AssetData& data);
/// Returns a premultiplied picture, upright as its camera meant it. It is null if the data has a fault.
[[nodiscard]] QImage decodePicture(const AssetData& data);
[[nodiscard]] std::string encodePng(const QImage& picture);

} // namespace bw
