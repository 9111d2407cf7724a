#include "wording/game_words.h"

namespace bw {

std::string filled(std::string_view text, std::initializer_list<std::string_view> values)
{
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t digit = text.substr(i).starts_with("%L") ? i + 2 : i + 1;
        const std::size_t index =
            digit < text.size() ? static_cast<std::size_t>(text[digit] - '1') : values.size();
        if (text[i] == '%' && index < values.size()) {
            result += values.begin()[index];
            i = digit;
        } else {
            result += text[i];
        }
    }
    return result;
}

std::string trimmed(std::string_view text)
{
    constexpr std::string_view space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(space), text.size()));
    return std::string(text.substr(0, text.find_last_not_of(space) + 1));
}

std::string firstLetters(std::string_view text, std::size_t count)
{
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool startsLetter = (static_cast<unsigned char>(text[i]) & 0xc0) != 0x80;
        if (startsLetter && count-- == 0)
            return std::string(text.substr(0, i));
    }
    return std::string(text);
}

std::string minutesAndSeconds(double seconds)
{
    const auto whole = static_cast<long long>(seconds);
    return std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60);
}

std::string nameOfDifficulty(Difficulty difficulty)
{
    switch (difficulty) {
    case Difficulty::Easy:
        return translate("Labels", "Easy");
    case Difficulty::Hard:
        return translate("Labels", "Hard");
    case Difficulty::Normal:
        break;
    }
    return translate("Labels", "Normal");
}

std::string inPlayersLanguage(const CustomProperties& properties, const std::string& key,
                              const std::string& text)
{
    const auto found = std::ranges::find(properties, key + ':' + languageCode(), &CustomProperty::name);
    return trimmed(found == properties.end() ? text : found->value);
}

std::string nameForPlayer(const LevelSettings& settings, std::size_t index)
{
    std::string name = inPlayersLanguage(settings.properties, "name", settings.name);
    std::ranges::replace(name, '\n', ' ');
    return name.empty() ? filled(translate("Labels", "Level %1"), {std::to_string(index + 1)}) : name;
}

} // namespace bw
