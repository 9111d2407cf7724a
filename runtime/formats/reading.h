#pragma once

#include <QByteArrayView>
#include <QStringList>

namespace bw {

inline QByteArrayView withoutByteOrderMark(QByteArrayView text)
{
    return text.startsWith("\xef\xbb\xbf") ? text.sliced(3) : text;
}

inline std::string_view viewOf(QByteArrayView bytes)
{
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

/// Adds a note on what an import approximated, unless it is there already or there are too many to read.
void noteOnce(QStringList& notes, const QString& note);

} // namespace bw
