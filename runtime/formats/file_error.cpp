#include "formats/file_error.h"

#include "bricks/names.h"
#include "formats/reading.h"
#include "wording/messages.h"

namespace bw {

QString placeIn(QByteArrayView text, qsizetype offset)
{
    return describe(bricks::placeIn(viewOf(text), std::max<qsizetype>(offset, 0)));
}

QString suggestName(std::span<const std::string_view> names, std::string_view unknown)
{
    return didYouMean(nearestName(names, unknown));
}

QString quote(const QString& text)
{
    return QString::fromStdString(bricks::quoted(text.toStdString()));
}

} // namespace bw
