#pragma once

#include <QLocale>

namespace bw {

/// Returns the languages that we have, as codes such as "de".
[[nodiscard]] QStringList languages();

/// Translates from now on into the first of the locale's languages that we have, or else into English.
/// Needs a QCoreApplication. English too needs this call, for its plurals.
void useLanguage(const QLocale& locale);
/// Returns the code of the language in use.
[[nodiscard]] QString currentLanguage();

} // namespace bw
