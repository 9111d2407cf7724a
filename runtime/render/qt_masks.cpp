#include "render/qt_types.h"

#include <QFontMetrics>
#include <QPainter>
#include <QSvgRenderer>

namespace bw {

QFont gameFont(int pixels, bool bold)
{
    QFont font;
    font.setFamilies(
        {bold ? QStringLiteral("Quicksand") : QStringLiteral("Quicksand Medium"), font.family()});
    font.setPixelSize(std::max(pixels, 1));
    font.setBold(bold);
    return font;
}

Mask drawText(const std::string& text, const TextStyle& style)
{
    constexpr int widest = 8192;        // px
    constexpr qsizetype longest = 1000; // Letters.
    const QFont font = gameFont(style.pixels, style.bold);
    const QFontMetrics metrics(font);
    const int width = style.width > 0 ? style.width : widest;
    const bool wraps = style.fit != TextStyle::Fit::Elide;
    const QString start = QString::fromStdString(text).left(longest);
    const QString shown = wraps ? start : metrics.elidedText(start, Qt::ElideRight, width);
    int flags = (style.fit == TextStyle::Fit::WrapCentred ? Qt::AlignHCenter : Qt::AlignLeft) |
                (wraps ? Qt::TextWordWrap : Qt::TextSingleLine);
    const auto measure = [&] { return metrics.boundingRect(QRect(0, 0, width, 0), flags, shown).size(); };
    if (wraps && measure().width() > width) // One word is too long for a line.
        flags = (flags & ~Qt::TextWordWrap) | Qt::TextWrapAnywhere;
    const QSize size = measure();
    QImage mask(size.width() + 1,
                std::clamp(size.height(), 1, (2 * style.mostLines + 1) * metrics.lineSpacing() / 2),
                QImage::Format_Alpha8);
    mask.fill(0);
    QPainter painter(&mask);
    painter.setFont(font);
    painter.drawText(QRect({}, size + QSize(1, 0)), flags, shown);
    painter.end();
    return rasterOf<std::uint8_t>(mask);
}

Mask drawGlyph(std::span<const GlyphPath> paths, int side, int degrees)
{
    QByteArray svg = "<svg viewBox='0 0 24 24'>";
    for (const GlyphPath& path : paths) {
        const QByteArray style =
            path.isFilled
                ? "fill='#000' fill-rule='evenodd'"
                : "fill='none' stroke='#000' stroke-linecap='round' stroke-linejoin='round' stroke-width='3'";
        svg += "<path " + style + " transform='matrix(" + QByteArray::number(path.squeeze) + " 0 0 1 " +
               QByteArray::number(path.offset.x) + ' ' + QByteArray::number(path.offset.y) + ")' d='" +
               path.data + "'/>";
    }
    QImage image(side, side, QImage::Format_Alpha8);
    image.fill(0);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.rotate(degrees);
    QSvgRenderer(svg + "</svg>").render(&painter, QRectF(-side / 2.0, -side / 2.0, side, side));
    painter.end();
    return rasterOf<std::uint8_t>(image);
}

} // namespace bw
