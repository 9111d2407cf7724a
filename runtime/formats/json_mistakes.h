#pragma once

#include <QByteArrayView>

namespace bw {

/// Whether the text starts as a JSON object does, perhaps after a comment.
[[nodiscard]] bool looksLikeJson(QByteArrayView text);

/// For JSON that did not parse. Throws a FileError that names the place and the cause if it finds a mistake
/// that people make when they type: a comment, the wrong quotation marks, or a comma too many.
void failOnJsonMistake(QByteArrayView text);

} // namespace bw
