#include "render/text.h"

#include <QCache>
#include <QFontMetrics>
#include <QPainter>

namespace bw {
namespace {

QImage drawText(const QString& text, const TextStyle& style)
{
    constexpr int widest = 8192;        // px
    constexpr qsizetype longest = 1000; // Letters.
    const QFont font = gameFont(style.pixels, style.bold);
    const QFontMetrics metrics(font);
    const int width = style.width > 0 ? style.width : widest;
    const bool wraps = style.fit != TextStyle::Fit::Elide;
    const QString shown =
        wraps ? text.left(longest) : metrics.elidedText(text.left(longest), Qt::ElideRight, width);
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
    return mask;
}

} // namespace

QFont gameFont(int pixels, bool bold)
{
    QFont font;
    font.setFamilies(
        {bold ? QStringLiteral("Quicksand") : QStringLiteral("Quicksand Medium"), font.family()});
    font.setPixelSize(std::max(pixels, 1));
    font.setBold(bold);
    return font;
}

QImage textMask(const QString& text, const TextStyle& style)
{
    constexpr qsizetype cacheBytes = 8 << 20;
    thread_local QCache<std::pair<QString, qint64>, QImage> cache(cacheBytes);
    const std::pair key(text, qint64{style.pixels} << 40 | qint64{style.width} << 16 | style.mostLines << 4 |
                                  static_cast<int>(style.fit) << 1 | int{style.bold});
    if (const QImage* known = cache.object(key))
        return *known;
    QImage mask = drawText(text, style);
    cache.insert(key, new QImage(mask), mask.sizeInBytes() + 128);
    return mask;
}

} // namespace bw
