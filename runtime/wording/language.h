#pragma once

#include <QLocale>
#include <QTranslator>

#include <memory>

namespace bw {

/// Returns the languages that we have, as codes such as "de".
[[nodiscard]] QStringList languages();

/// Translates from now on into the first of the locale's languages that we have, or else into English.
/// Needs a QCoreApplication. English too needs this call, for its plurals.
void useLanguage(const QLocale& locale);
/// Returns our texts in one language, without putting them to use.
[[nodiscard]] std::unique_ptr<QTranslator> translatorFor(const QString& code);
/// Returns the code of the language in use.
[[nodiscard]] QString currentLanguage();

/// Returns the code that is kept in the settings. It is empty for the system's language.
[[nodiscard]] QString chosenLanguage();
/// Stores the code, and applies it.
void chooseLanguage(const QString& code);
/// This sets the default locale too.
void applyChosenLanguage();
/// Returns the language's name in that language.
[[nodiscard]] QString ownNameOf(const QString& code);

} // namespace bw
