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

std::string describeReport(const ReportContents& contents, const std::string& tester)
{
    const auto levels = static_cast<int>(contents.levels.size());
    const auto ratings = static_cast<int>(contents.ratedLevels.size());
    const std::string text =
        filled(translate("BalanceText", "It holds %1 on %2, with your paddle's moves, %3 and %4."),
               {translate("BalanceText", "%Ln attempt(s)", nullptr, contents.attempts),
                translate("BalanceText", "%Ln level(s)", nullptr, levels),
                translate("BalanceText", "%Ln note(s)", nullptr, contents.notes),
                translate("BalanceText", "%Ln rating(s)", nullptr, ratings)});
    return tester.empty() ? text
                          : text + ' ' + filled(translate("BalanceText", "It is signed “%1”."), {tester});
}

std::string nameOfPowerUp(PowerUp powerUp)
{
    switch (powerUp) {
    case PowerUp::None:
        return translate("Labels", "None");
    case PowerUp::Points200:
    case PowerUp::Points500:
    case PowerUp::Points1000:
    case PowerUp::Points2000:
    case PowerUp::Points5000:
    case PowerUp::Points10000:
        return filled(translate("Labels", "%L1 points"), {numberText(info(powerUp).points)});
    case PowerUp::GoldShower:
        return translate("Labels", "Gold shower");
    case PowerUp::Wide:
        return translate("Labels", "Wider paddle");
    case PowerUp::Narrow:
        return translate("Labels", "Narrower paddle");
    case PowerUp::ExtraLife:
        return translate("Labels", "Extra life");
    case PowerUp::Sticky:
        return translate("Labels", "Sticky paddle");
    case PowerUp::Energy:
        return translate("Labels", "Energy ball");
    case PowerUp::ExtraBall:
        return translate("Labels", "Extra ball");
    case PowerUp::Floor:
        return translate("Labels", "Floor");
    case PowerUp::Freeze:
        return translate("Labels", "Freeze");
    case PowerUp::Gun:
        return translate("Labels", "Gun");
    case PowerUp::Random:
        return translate("Labels", "Surprise");
    case PowerUp::Fast:
        return translate("Labels", "Fast ball");
    case PowerUp::Slow:
        return translate("Labels", "Slow ball");
    case PowerUp::Joker:
        return translate("Labels", "Joker");
    case PowerUp::Darkness:
        return translate("Labels", "Darkness");
    case PowerUp::Chaos:
        return translate("Labels", "Chaos");
    case PowerUp::Ghost:
        return translate("Labels", "Ghost paddle");
    case PowerUp::Cancel:
        return translate("Labels", "Cancel effects");
    case PowerUp::Extend:
        return translate("Labels", "Longer effects");
    case PowerUp::Explosive:
        return translate("Labels", "Explosive ball");
    case PowerUp::GoodMagnet:
        return translate("Labels", "Good magnet");
    case PowerUp::BadMagnet:
        return translate("Labels", "Bad magnet");
    case PowerUp::Weak:
        return translate("Labels", "Weak ball");
    case PowerUp::Split:
        return translate("Labels", "Split ball");
    case PowerUp::LoseLife:
        return translate("Labels", "Lose a life");
    case PowerUp::NextLevel:
        return translate("Labels", "Next level");
    case PowerUp::Reveal:
        return translate("Labels", "Reveal");
    }
    return {};
}

} // namespace bw
