#include "formats/file_error.h"

#include <QCoreApplication>

namespace bw {

QString placeIn(QByteArrayView text, qsizetype offset)
{
    const QByteArrayView before = text.first(std::clamp<qsizetype>(offset, 0, text.size()));
    const QByteArrayView line = before.sliced(before.lastIndexOf('\n') + 1);
    const auto startsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    return placeAt(before.count('\n') + 1, std::count_if(line.begin(), line.end(), startsCharacter) + 1);
}

QString placeAt(qint64 line, qint64 column)
{
    return QCoreApplication::translate("Files", "line %1, column %2").arg(line).arg(column);
}

QString quote(const QString& text)
{
    constexpr int longest = 60;
    return u'"' + (text.size() > longest ? text.left(longest) + u'…' : text) + u'"';
}

} // namespace bw
