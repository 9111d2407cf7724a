#include "bricks/json_writer.h"
#include "media/texture.h"
#include "render/glyphs.h"
#include "render/text.h"
#include "web/imports.h"
#include "wording/host_words.h"

namespace bw {

std::string translate(const char* context, const char* text, const char* /*comment*/, int count)
{
    return web::taken(hostTranslate(context, text, count));
}

std::string languageCode()
{
    return web::taken(hostLanguage());
}

std::string numberText(std::int64_t number)
{
    return web::taken(hostNumberText(static_cast<double>(number)));
}

std::string upperCase(const std::string& text)
{
    return web::taken(hostUpperCase(text.c_str()));
}

namespace {

template <class Value, class Draw>
Raster<Value> rasterFromHost(const Draw& draw)
{
    std::array<int, 2> size{};
    draw(size.data());
    Raster<Value> raster({size[0], size[1]});
    hostTake(raster.row(0));
    return raster;
}

} // namespace

Mask drawText(const std::string& text, const TextStyle& style)
{
    return rasterFromHost<std::uint8_t>([&](int* size) {
        hostDrawText(text.c_str(), style.pixels, style.width, static_cast<int>(style.fit), style.mostLines,
                     size);
    });
}

Mask drawGlyph(std::span<const GlyphPath> paths, int side, int degrees)
{
    std::string text;
    JsonWriter json(text);
    json.beginArray();
    for (const GlyphPath& path : paths) {
        json.beginObject();
        json.key("data").text(path.data);
        json.key("isFilled").flag(path.isFilled);
        json.key("squeeze").number(path.squeeze);
        json.key("x").number(path.offset.x);
        json.key("y").number(path.offset.y);
        json.end();
    }
    json.end();
    return rasterFromHost<std::uint8_t>([&](int* size) { hostDrawGlyph(text.c_str(), side, degrees, size); });
}

std::shared_ptr<const Texture> textureOf(const Asset& picture)
{
    // Whoever paints a level holds its textures, so a phone need not keep those of the whole pack.
    constexpr std::size_t mostBytes = 96 << 20;
    static Textures cache;
    static std::size_t cachedBytes = 0;
    if (const auto known = cache.find(picture.data()->hash); known != cache.end())
        return known->second;
    if (cachedBytes > mostBytes) {
        cache.clear();
        cachedBytes = 0;
    }
    Image image =
        rasterFromHost<Rgb>([&](int* size) { hostDecodePicture(std::stoi(picture.data()->bytes), size); });
    cachedBytes += image.bytes();
    for (Rgb& pixel : std::span(image.row(0), image.bytes() / sizeof(Rgb)))
        pixel = premultiplied(withRedAndBlueSwapped(pixel));
    return cache[picture.data()->hash] = std::make_shared<const Texture>(makeTexture(std::move(image)));
}

} // namespace bw
