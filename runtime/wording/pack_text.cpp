#include "wording/pack_text.h"

#include "wording/labels.h"
#include "wording/language.h"

namespace bw {
namespace {

std::optional<QString> translation(const CustomProperties& properties, const std::string& key)
{
    const std::string name = key + ':' + currentLanguage().toStdString();
    const auto found = std::ranges::find(properties, name, &CustomProperty::name);
    return found == properties.end() ? std::nullopt : std::optional(toQString(found->value));
}

} // namespace

QString titleForPlayer(const PackHeader& header)
{
    return translation(header.properties, "title").value_or(toQString(header.title)).simplified();
}

QString descriptionForPlayer(const PackHeader& header)
{
    return translation(header.properties, "description").value_or(toQString(header.description)).trimmed();
}

QString endingForPlayer(const PackHeader& header)
{
    return translation(header.properties, "ending").value_or(toQString(header.ending)).trimmed();
}

QString titleForPlayer(const LevelSettings& settings, std::size_t index)
{
    return translation(settings.properties, "name").value_or(levelTitle(settings, index)).simplified();
}

QString numberedTitleForPlayer(const LevelSettings& settings, std::size_t index)
{
    return QString::number(index + 1) + "  " + titleForPlayer(settings, index);
}

QString hintForPlayer(const LevelSettings& settings)
{
    return translation(settings.properties, "hint").value_or(toQString(settings.hint));
}

bool dropTranslations(CustomProperties& properties, const std::string& key)
{
    return std::erase_if(properties, [&](const CustomProperty& property) {
               return property.name.starts_with(key + ':') &&
                      languages().contains(toQString(property.name.substr(key.size() + 1)));
           }) > 0;
}

} // namespace bw
