#include "web/display.h"

#include "render/level_picture.h"
#include "render/scenery.h"
#include "web/imports.h"

namespace bw::web {
namespace {

/// The top-left corner of `from` lies at (`left`, `top`) in `to`, and `area` is in the pixels of `to`.
void copyAsRgba(const Image& from, int left, int top, Image& to, const PixelRect& area)
{
    for (int y = area.top; y < area.bottom; ++y) {
        const Rgb* source = from.row(y - top) + area.left - left;
        std::transform(source, source + area.width(), to.row(y) + area.left,
                       [](Rgb pixel) { return withRedAndBlueSwapped(pixel) | 0xff000000; });
    }
}

} // namespace

void Display::show(const GameScreen& screen, const std::vector<PixelRect>& changes)
{
    const PixelRect& field = screen.fieldPlace();
    for (const PixelRect& change : changes) {
        const PixelRect area = change & m_frame.rect();
        if (area.isEmpty())
            continue;
        if (!field.contains(area))
            copyAsRgba(screen.surroundings(), 0, 0, m_frame, area);
        copyAsRgba(screen.field(), field.left, field.top, m_frame,
                   area & screen.field().rect().moved(field.left, field.top));
        hostShowPixels(m_frame.row(0), area.left, area.top, area.width(), area.height());
    }
}

void Display::showBackdrop(const PackHeader& header, const Level& firstLevel)
{
    LevelPainter painter(m_frame.view(), {}, m_frame.rect());
    if (const Asset& picture = header.cover ? header.cover : firstLevel.settings.background)
        paintCover(painter, picture, m_frame.rect().toRect(), 0.9);
    else
        paintScenery(painter, firstLevel.settings.theme, m_frame.rect().toRect());
    copyAsRgba(m_frame, 0, 0, m_frame, m_frame.rect());
    hostShowPixels(m_frame.row(0), 0, 0, m_frame.width(), m_frame.height());
}

const Rgb* Display::thumbnailOf(const Level& level, PixelSize size)
{
    m_thumbnail = Image(size);
    paintLevel(m_thumbnail.view(), level, Audience::Player);
    copyAsRgba(m_thumbnail, 0, 0, m_thumbnail, m_thumbnail.rect());
    return m_thumbnail.row(0);
}

} // namespace bw::web
