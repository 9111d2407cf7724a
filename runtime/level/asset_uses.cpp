#include "level/asset_uses.h"

namespace bw {
namespace {

bool exchangeOne(Asset& asset, const AssetExchange& exchange)
{
    if (!asset)
        return false;
    Asset other = exchange(asset);
    const bool differs = !other.isSameInstance(asset);
    asset = std::move(other);
    return differs;
}

} // namespace

bool exchangeAssets(Object& object, const AssetExchange& exchange)
{
    Asset image = object.image();
    if (!exchangeOne(image, exchange))
        return false;
    object.setImage(image);
    return true;
}

bool exchangeAssets(LevelSettings& settings, const AssetExchange& exchange)
{
    bool changed = false;
    for (const auto member : assetsOfSettings)
        changed |= exchangeOne(settings.*member, exchange);
    return changed;
}

bool exchangeAssets(Level& level, const AssetExchange& exchange)
{
    bool changed = exchangeAssets(level.settings, exchange);
    for (Object& object : level.objects)
        changed |= object.details.isSet() && exchangeAssets(object, exchange);
    return changed;
}

bool exchangeAssets(PackHeader& header, const AssetExchange& exchange)
{
    bool changed = exchangeOne(header.cover, exchange);
    for (Prefab& prefab : header.prefabs) {
        if (Level content = *prefab.content; exchangeAssets(content, exchange)) {
            prefab.content = std::make_shared<const Level>(std::move(content));
            changed = true;
        }
    }
    return changed;
}

void adoptAssets(AssetList& list, Level& level)
{
    exchangeAssets(level, [&](const Asset& asset) { return list.adopt(asset); });
}

AssetList assetsOf(const PackHeader& header, std::span<const Level* const> levels)
{
    AssetList list = header.assets;
    const auto add = [&](const Asset& asset) {
        if (asset && !list.find(asset.name()))
            list.insert(asset);
        assert(list.find(asset.name()) == asset);
    };
    const auto addAllOf = [&](const Level& level) {
        for (const auto member : assetsOfSettings)
            add(level.settings.*member);
        for (const Object& object : level.objects) {
            if (object.details.isSet())
                add(object.details->image);
        }
    };
    add(header.cover);
    for (const Prefab& prefab : header.prefabs)
        addAllOf(*prefab.content);
    for (const Level* level : levels)
        addAllOf(*level);
    return list;
}

} // namespace bw
