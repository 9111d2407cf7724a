#include "wording/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QSettings>
#include <QTranslator>

// This stands outside any namespace, as Qt asks.
static void linkTranslations()
{
    Q_INIT_RESOURCE(brickwright_translations);
}

namespace bw {

QStringList languages()
{
    return {QStringLiteral("en"), QStringLiteral("de"), QStringLiteral("ko")};
}

QString currentLanguage()
{
    //: The code of this language, as in the name of this file.
    return QCoreApplication::translate("Language", "en");
}

void useLanguage(const QLocale& locale)
{
    linkTranslations();
    QString language = languages().front();
    for (const QString& wanted : locale.uiLanguages()) {
        if (const QString code = wanted.section(u'-', 0, 0); languages().contains(code)) {
            language = code;
            break;
        }
    }
    // The program that embeds us may have translators of its own.
    const QString ours = QStringLiteral("brickwrightTranslator");
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(ours, Qt::FindDirectChildrenOnly));
    const auto install = [&](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        translator->setObjectName(ours);
        if (translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    install(QLatin1String("qtbase_") + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(QLatin1String("brickwright_") + language, QStringLiteral(":/translations"));
}

std::unique_ptr<QTranslator> translatorFor(const QString& code)
{
    linkTranslations();
    auto translator = std::make_unique<QTranslator>();
    std::ignore = translator->load(QLatin1String("brickwright_") + code, QStringLiteral(":/translations"));
    return translator;
}

QString chosenLanguage()
{
    return QSettings().value("language").toString();
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue("language", code);
    applyChosenLanguage();
}

void applyChosenLanguage()
{
    const QLocale chosen = chosenLanguage().isEmpty() ? QLocale::system() : QLocale(chosenLanguage());
    // The system's locale knows the region too, so it stays if it has the chosen language.
    QLocale::setDefault(chosen.language() == QLocale::system().language() ? QLocale::system() : chosen);
    useLanguage(chosen);
}

QString ownNameOf(const QString& code)
{
    return code == u"en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName();
}

} // namespace bw
