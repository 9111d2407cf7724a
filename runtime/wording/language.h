#pragma once

#include <QLocale>

namespace bw {

/// The languages that we have, as codes such as "de".
[[nodiscard]] QStringList languages();

/// Translates from now on into the first of the locale's languages that we have, or else into English.
/// Needs a QCoreApplication. English too needs this call, for its plurals.
void useLanguage(const QLocale& locale);
/// The code of the one in use.
[[nodiscard]] QString currentLanguage();

} // namespace bw
