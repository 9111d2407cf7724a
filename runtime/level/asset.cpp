#include "level/asset.h"

#include <algorithm>

namespace bw {

AssetData::AssetData(MediaType mediaType, std::string content)
    : type(mediaType), bytes(std::move(content)), hash(std::hash<std::string>()(bytes))
{
}

Asset::Asset(std::string name, MediaType type, std::string bytes)
    : Asset(std::make_shared<const Entry>(
          Entry{std::move(name), std::make_shared<const AssetData>(type, std::move(bytes))}))
{
    assert(!m_entry->name.empty());
}

const std::string& Asset::name() const
{
    static const std::string none;
    return m_entry ? m_entry->name : none;
}

Asset Asset::renamed(std::string name) const
{
    assert(m_entry && !name.empty());
    return Asset(std::make_shared<const Entry>(Entry{std::move(name), data()}));
}

bool Asset::hasSameContent(const Asset& other) const
{
    return data()->hash == other.data()->hash && data()->bytes.size() == other.data()->bytes.size();
}

Asset AssetList::find(std::string_view name) const
{
    const auto found = std::ranges::lower_bound(m_assets, name, std::less<>(), &Asset::name);
    return found != m_assets.end() && found->name() == name ? *found : Asset();
}

void AssetList::insert(const Asset& asset)
{
    assert(asset && !find(asset.name()));
    m_assets.insert(std::ranges::lower_bound(m_assets, asset.name(), {}, &Asset::name), asset);
}

void AssetList::remove(std::string_view name)
{
    std::erase_if(m_assets, [name = std::string(name)](const Asset& asset) { return asset.name() == name; });
}

Asset AssetList::adopt(const Asset& asset)
{
    assert(asset);
    if (Asset namesake = find(asset.name()); namesake == asset)
        return namesake;
    for (const Asset& own : m_assets) {
        if (own.hasSameContent(asset))
            return own;
    }
    Asset added = asset;
    for (int number = 2; find(added.name()); ++number)
        added = asset.renamed(asset.name() + ' ' + std::to_string(number));
    insert(added);
    return added;
}

} // namespace bw
