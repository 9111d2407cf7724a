#pragma once

#include <QByteArray>

namespace bw {

/// Translates the texts that a .ts file lists into every language. It returns the JSON
/// that the page's js/translator.js reads.
[[nodiscard]] QByteArray textsForWebPage(const QByteArray& list);

} // namespace bw
