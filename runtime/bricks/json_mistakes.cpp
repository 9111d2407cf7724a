#include "bricks/json_mistakes.h"

#include "bricks/error.h"

namespace bw::bricks {
namespace {

bool startsComment(std::string_view text)
{
    return text.starts_with("//") || text.starts_with("/*") || text.starts_with('#');
}

bool startsCurlyQuote(std::string_view text)
{
    constexpr std::array marks{"“", "”", "„", "‘", "’", "«", "»"};
    return (text.front() & 0x80) != 0 &&
           std::any_of(marks.begin(), marks.end(), [&](const char* mark) { return text.starts_with(mark); });
}

bool startsWithOneOf(std::string_view text, std::string_view characters)
{
    const auto* const next = std::find_if(
        text.begin(), text.end(), [](char c) { return c != ' ' && c != '\t' && c != '\r' && c != '\n'; });
    return next != text.end() && characters.find(*next) != std::string_view::npos;
}

[[noreturn]] void failAtQuote(std::string_view text, std::size_t at)
{
    throw Error({ErrorCode::WrongQuotes}, placeIn(text, at));
}

/// Returns the place of the quotation mark that closes the string at `start`.
std::size_t endOfString(std::string_view text, std::size_t start)
{
    std::optional<std::size_t> curly;
    std::size_t at = start + 1;
    for (; at < text.size() && text[at] != '"' && text[at] != '\n'; at += text[at] == '\\' ? 2 : 1) {
        if (!curly && startsCurlyQuote(text.substr(at)))
            curly = at;
    }
    // Curly marks are fine inside a text, unless one of them was meant to end it.
    const bool endsWell = at < text.size() && text[at] == '"' && startsWithOneOf(text.substr(at + 1), ",:]}");
    if (curly && !endsWell)
        failAtQuote(text, *curly);
    return at;
}

} // namespace

bool looksLikeJson(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.starts_with('{') || (startsComment(text) && text[text.find_last_not_of(blanks)] == '}');
}

void failOnJsonMistake(std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.front() == '"')
            at = endOfString(text, at);
        else if (startsComment(rest))
            throw Error({ErrorCode::Comment}, placeIn(text, at));
        else if (rest.front() == '\'' || startsCurlyQuote(rest))
            failAtQuote(text, at);
        else if (rest.front() == ',' && startsWithOneOf(rest.substr(1), "]}"))
            throw Error({ErrorCode::TrailingComma}, placeIn(text, at));
        else if (rest.starts_with("\xc2\xa0"))
            throw Error({ErrorCode::NonBreakingSpace}, placeIn(text, at));
    }
}

} // namespace bw::bricks
