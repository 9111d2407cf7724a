#include "wording/host_words.h"

#include "wording/labels.h"
#include "wording/language.h"

#include <QCoreApplication>

namespace bw {

std::string translate(const char* context, const char* text, const char* comment, int count)
{
    return QCoreApplication::translate(context, text, comment, count).toStdString();
}

std::string languageCode()
{
    return currentLanguage().toStdString();
}

std::string numberText(std::int64_t number)
{
    return QLocale().toString(qint64{number}).toStdString();
}

std::string upperCase(const std::string& text)
{
    return QLocale().toUpper(toQString(text)).toStdString();
}

} // namespace bw
