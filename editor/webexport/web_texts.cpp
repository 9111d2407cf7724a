#include "webexport/web_texts.h"

#include "wording/language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTranslator>
#include <QXmlStreamReader>

namespace bw {

QByteArray textsForWebPage(const QByteArray& list)
{
    QJsonObject all;
    for (const QString& language : languages()) {
        const std::unique_ptr<QTranslator> translator = translatorFor(language);
        std::map<QString, QJsonObject> contexts;
        const auto formOf = [&](const QString& context, const QString& text, int count) {
            const QString translated = translator->translate(context.toUtf8().constData(),
                                                             text.toUtf8().constData(), nullptr, count);
            return translated.isEmpty() ? text : translated;
        };
        QString context;
        bool hasPlural = false;
        for (QXmlStreamReader xml(list); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"message") {
                hasPlural = xml.attributes().hasAttribute("numerus");
            } else if (xml.name() == u"source") {
                const QString text = xml.readElementText();
                contexts[context][text] = hasPlural
                                              ? QJsonArray{formOf(context, text, 1), formOf(context, text, 2)}
                                              : QJsonArray{formOf(context, text, -1)};
            }
        }
        QJsonObject texts;
        for (const auto& [name, forms] : contexts)
            texts[name] = forms;
        all[language] = texts;
    }
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

} // namespace bw
