#include "render/text.h"

#include "render/mask_cache.h"

#include <tuple>

namespace bw {

const Mask& textMask(const std::string& text, const TextStyle& style)
{
    const std::tuple key(text, style.pixels, style.bold, style.width, style.fit, style.mostLines);
    thread_local MaskCache<std::remove_const_t<decltype(key)>> cache;
    return cache.find(key, [&] { return drawText(text, style); });
}

} // namespace bw
