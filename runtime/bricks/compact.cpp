#include "bricks/compact.h"

#include "level/properties.h"

#include <cstring>

namespace bw::bricks {
namespace {

template <class Value>
constexpr bool isList = requires(Value& list)
{
    list.resize(0);
};

/// Both machines keep numbers in the same way, so a plain value is simply its bytes.
class CompactWriter {
public:
    explicit CompactWriter(const AssetList& assets) : m_assets(assets.all()) {}

    std::string& bytes() { return m_bytes; }

    template <class Value>
    void put(const Value& value)
    {
        if constexpr (isList<Value>) {
            put(static_cast<std::uint32_t>(value.size()));
            for (const auto& item : value)
                put(item);
        } else {
            static_assert(std::is_trivially_copyable_v<Value>);
            m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
    }
    void put(const DropWeight& row)
    {
        put(row.powerUp);
        put(row.weight);
    }
    void put(const CustomProperty& property)
    {
        put(property.name);
        put(property.value);
    }
    void put(const Asset& asset)
    {
        put(static_cast<std::uint32_t>(std::ranges::lower_bound(m_assets, asset.name(), {}, &Asset::name) -
                                       m_assets.begin()));
    }

    template <class Owner>
    void putProperties(const Owner& owner)
    {
        forEachStatedProperty(owner, [&](const PropertyInfo<Owner>& property, const PropertyValue& value) {
            put(static_cast<std::uint8_t>(&property - propertiesOf<Owner>().data() + 1));
            put(static_cast<std::uint8_t>(value.index()));
            std::visit([this](const auto& held) { this->put(held); }, value);
        });
        put(std::uint8_t{0});
    }

    template <class Owner>
    void putAll(const std::vector<Owner>& owners)
    {
        put(static_cast<std::uint32_t>(owners.size()));
        for (const Owner& owner : owners)
            putProperties(owner);
    }

private:
    const std::vector<Asset>& m_assets;
    std::string m_bytes;
};

class CompactReader {
public:
    explicit CompactReader(std::string_view bytes) : m_rest(bytes)
    {
        m_assets.resize(take<std::uint32_t>());
        for (std::size_t i = 0; i < m_assets.size(); ++i) {
            const auto name = take<std::string>();
            m_assets[i] = Asset(name, take<MediaType>(), std::to_string(i));
        }
    }

    template <class Value>
    Value take()
    {
        Value value{};
        fill(value);
        return value;
    }

    template <class Owner>
    void fillProperties(Owner& owner)
    {
        while (const auto number = take<std::uint8_t>())
            propertiesOf<Owner>().at(number - 1).set(owner, takeValue(take<std::uint8_t>()));
    }

    template <class Owner>
    void fillAll(std::vector<Owner>& owners)
    {
        owners.resize(take<std::uint32_t>());
        for (Owner& owner : owners)
            fillProperties(owner);
    }

private:
    template <class Value>
    void fill(Value& value)
    {
        if constexpr (isList<Value>) {
            value.resize(take<std::uint32_t>());
            for (auto& item : value)
                fill(item);
        } else {
            assert(m_rest.size() >= sizeof value);
            std::memcpy(&value, m_rest.data(), sizeof value);
            m_rest.remove_prefix(sizeof value);
        }
    }
    void fill(DropWeight& row)
    {
        fill(row.powerUp);
        fill(row.weight);
    }
    void fill(CustomProperty& property)
    {
        fill(property.name);
        fill(property.value);
    }
    void fill(Asset& asset) { asset = m_assets.at(take<std::uint32_t>()); }

    template <std::size_t Index = 0>
    PropertyValue takeValue(std::size_t index)
    {
        if constexpr (Index + 1 < std::variant_size_v<PropertyValue>) {
            if (index != Index)
                return takeValue<Index + 1>(index);
        }
        return take<std::variant_alternative_t<Index, PropertyValue>>();
    }

    std::string_view m_rest;
    std::vector<Asset> m_assets;
};

} // namespace

std::string writeCompact(const PackHeader& header, std::span<const Level* const> levels,
                         const AssetList& assets)
{
    CompactWriter writer(assets);
    writer.put(static_cast<std::uint32_t>(assets.all().size()));
    for (const Asset& asset : assets.all()) {
        writer.put(asset.name());
        writer.put(asset.data()->type);
    }
    writer.putProperties(header);
    writer.put(static_cast<std::uint32_t>(levels.size()));
    for (const Level* level : levels) {
        writer.putProperties(level->settings);
        writer.putAll(level->objects);
        writer.putAll(level->logic.groups);
        writer.putAll(level->logic.triggers);
    }
    return std::move(writer.bytes());
}

Pack readCompact(std::string_view bytes)
{
    CompactReader reader(bytes);
    Pack pack;
    reader.fillProperties(pack.header);
    pack.levels.resize(reader.take<std::uint32_t>());
    for (Level& level : pack.levels) {
        reader.fillProperties(level.settings);
        reader.fillAll(level.objects);
        reader.fillAll(level.logic.groups);
        reader.fillAll(level.logic.triggers);
    }
    return pack;
}

} // namespace bw::bricks
