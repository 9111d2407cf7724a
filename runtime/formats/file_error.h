#pragma once

#include <QString>

#include <span>
#include <stdexcept>

namespace bw {

/// Says why a file could not be read or written, as one translated message: the file, the place and the
/// cause.
class FileError : public std::runtime_error {
public:
    enum class Reason {
        Content, ///< What the file holds, or would hold, is wrong.
        Access,  ///< The system would not open or read it. The file itself may be fine.
        Newer,   ///< A later Brickwright wrote it.
    };

    explicit FileError(const QString& message, Reason reason = Reason::Content)
        : std::runtime_error(message.toStdString()), m_reason(reason)
    {
    }
    /// Puts `place`, such as a file's name or a line, in front.
    FileError(const QString& place, const QString& cause, Reason reason = Reason::Content)
        : FileError(place + QLatin1String(": ") + cause, reason)
    {
    }

    Reason reason() const { return m_reason; }
    QString message() const { return QString::fromUtf8(what()); }

private:
    Reason m_reason;
};

/// Returns "line 3, column 14" for a byte of UTF-8 text.
[[nodiscard]] QString placeIn(QByteArrayView text, qsizetype offset);

/// Returns a sentence that offers the nearest of the valid names.
[[nodiscard]] QString suggestName(std::span<const std::string_view> names, std::string_view unknown);

/// Returns the user's text in quotation marks, cut if it is long.
[[nodiscard]] QString quote(const QString& text);

} // namespace bw
