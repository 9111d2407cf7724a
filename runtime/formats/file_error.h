#pragma once

#include <QString>

#include <stdexcept>

namespace bw {

/// Why a file could not be read or written, as one translated message: the file, the place and the cause.
class FileError : public std::runtime_error {
public:
    explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
    /// Puts `place`, such as a file's name or a line, in front.
    FileError(const QString& place, const QString& cause) : FileError(place + QLatin1String(": ") + cause) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// "line 3, column 14" for a byte of UTF-8 text.
[[nodiscard]] QString placeIn(QByteArrayView text, qsizetype offset);
[[nodiscard]] QString placeAt(qint64 line, qint64 column);

/// The user's text in quotation marks, cut if it is long.
[[nodiscard]] QString quote(const QString& text);

} // namespace bw
