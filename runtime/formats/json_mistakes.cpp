#include "formats/json_mistakes.h"

#include "formats/file_error.h"

#include <QCoreApplication>

namespace bw {
namespace {

struct Json {
    Q_DECLARE_TR_FUNCTIONS(Json)
};

bool startsComment(QByteArrayView text)
{
    return text.startsWith("//") || text.startsWith("/*") || text.startsWith('#');
}

bool startsCurlyQuote(QByteArrayView text)
{
    constexpr std::array marks{"“", "”", "„", "‘", "’", "«", "»"};
    return (text.front() & 0x80) != 0 &&
           std::any_of(marks.begin(), marks.end(), [&](const char* mark) { return text.startsWith(mark); });
}

bool startsWithOneOf(QByteArrayView text, std::string_view characters)
{
    const auto* const next = std::find_if(
        text.begin(), text.end(), [](char c) { return c != ' ' && c != '\t' && c != '\r' && c != '\n'; });
    return next != text.end() && characters.find(*next) != std::string_view::npos;
}

[[noreturn]] void failAtQuote(QByteArrayView text, qsizetype at)
{
    throw FileError(placeIn(text, at),
                    Json::tr("JSON needs straight double quotation marks (\"), not curly or single ones."));
}

/// Returns the place of the quotation mark that closes the string at `start`.
qsizetype endOfString(QByteArrayView text, qsizetype start)
{
    std::optional<qsizetype> curly;
    qsizetype at = start + 1;
    for (; at < text.size() && text[at] != '"' && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        if (!curly && startsCurlyQuote(text.sliced(at)))
            curly = at;
    }
    // Curly marks are fine inside a text, unless one of them was meant to end it.
    const bool endsWell = at < text.size() && text[at] == '"' && startsWithOneOf(text.sliced(at + 1), ",:]}");
    if (curly && !endsWell)
        failAtQuote(text, *curly);
    return at;
}

} // namespace

bool looksLikeJson(QByteArrayView text)
{
    text = text.trimmed();
    return text.startsWith('{') || (startsComment(text) && text.endsWith('}'));
}

void failOnJsonMistake(QByteArrayView text)
{
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QByteArrayView rest = text.sliced(at);
        if (rest.front() == '"')
            at = endOfString(text, at);
        else if (startsComment(rest))
            throw FileError(placeIn(text, at), Json::tr("JSON does not allow comments. Remove this one."));
        else if (rest.front() == '\'' || startsCurlyQuote(rest))
            failAtQuote(text, at);
        else if (rest.front() == ',' && startsWithOneOf(rest.sliced(1), "]}"))
            throw FileError(placeIn(text, at),
                            Json::tr("JSON does not allow a comma after the last item. Remove this one."));
        else if (rest.startsWith("\xc2\xa0"))
            throw FileError(placeIn(text, at),
                            Json::tr("This is a non-breaking space. JSON needs an ordinary one."));
    }
}

} // namespace bw
