#include "wording/pack_text.h"

#include "wording/game_words.h"
#include "wording/labels.h"
#include "wording/language.h"

namespace bw {

QString titleForPlayer(const PackHeader& header)
{
    return toQString(inPlayersLanguage(header.properties, "title", header.title)).simplified();
}

QString descriptionForPlayer(const PackHeader& header)
{
    return toQString(inPlayersLanguage(header.properties, "description", header.description));
}

QString endingForPlayer(const PackHeader& header)
{
    return toQString(inPlayersLanguage(header.properties, "ending", header.ending));
}

QString titleForPlayer(const LevelSettings& settings, std::size_t index)
{
    return toQString(nameForPlayer(settings, index)).simplified();
}

QString numberedTitleForPlayer(const LevelSettings& settings, std::size_t index)
{
    return QString::number(index + 1) + "  " + titleForPlayer(settings, index);
}

QString hintForPlayer(const LevelSettings& settings)
{
    return toQString(inPlayersLanguage(settings.properties, "hint", settings.hint));
}

bool dropTranslations(CustomProperties& properties, const std::string& key)
{
    return std::erase_if(properties, [&](const CustomProperty& property) {
               return property.name.starts_with(key + ':') &&
                      languages().contains(toQString(property.name.substr(key.size() + 1)));
           }) > 0;
}

} // namespace bw
