#include "webexport/published_pack.h"

#include "level/asset_uses.h"
#include "wording/language.h"

#include <map>

namespace bw {
namespace {

void keepTranslations(CustomProperties& properties)
{
    std::erase_if(properties, [](const CustomProperty& property) {
        const QStringList parts = QString::fromStdString(property.name).split(u':');
        return parts.size() != 2 ||
               !QStringList{"title", "description", "ending", "name", "hint"}.contains(parts[0]) ||
               !languages().contains(parts[1]);
    });
}

void removeNotes(Level& level)
{
    keepTranslations(level.settings.properties);
    for (Object& object : level.objects) {
        if (!object.details->properties.empty())
            object.details.edit().properties.clear();
    }
    for (Group& group : level.logic.groups) {
        group.name.clear();
        group.pattern = {};
    }
}

} // namespace

Pack publishedPack(const PackHeader& header, std::span<const std::shared_ptr<const Level>> levels)
{
    Pack pack{header, {}};
    pack.header.prefabs.clear();
    pack.header.assets = {};
    keepTranslations(pack.header.properties);
    std::map<std::string, Asset> numbered;
    const AssetExchange byNumber = [&](const Asset& asset) {
        const auto [entry, isNew] =
            numbered.try_emplace(asset.name(), asset.renamed(std::to_string(numbered.size())));
        if (isNew)
            pack.header.assets.insert(entry->second);
        return entry->second;
    };
    exchangeAssets(pack.header, byNumber);
    for (const auto& original : levels) {
        Level& level = pack.levels.emplace_back(*original);
        removeNotes(level);
        exchangeAssets(level, byNumber);
    }
    return pack;
}

} // namespace bw
