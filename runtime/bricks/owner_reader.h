#pragma once

#include "bricks/asset_reader.h"

namespace bw::bricks {

/// Collects an owner's fields in any order, and applies them in the table's.
template <class Owner>
class OwnerReader {
public:
    /// `otherKeys` are those that the caller reads itself. An owner that can hold assets needs their reader.
    explicit OwnerReader(std::vector<std::string_view> otherKeys = {}, AssetReader* assets = nullptr)
        : m_otherKeys(std::move(otherKeys)), m_assets(assets), m_given(m_properties.size())
    {
    }

    void take(std::string_view key, const char* where, od::value value, std::string_view group = {})
    {
        // Files that we wrote have the table's order, so the search starts after the last find.
        for (std::size_t tried = 0; tried < m_properties.size(); ++tried) {
            const std::size_t index = m_cursor;
            m_cursor = index + 1 == m_properties.size() ? 0 : index + 1;
            const PropertyInfo<Owner>& property = m_properties[index];
            if (isSameName(property.key, key) && isSameName(property.group, group)) {
                if (m_given[index].where)
                    ValueReader::failTwice(key, where);
                m_given[index] = {where, ValueReader::read(property, value)};
                if (isAsset(property.type))
                    m_given[index].value = m_assets->refer(std::get<std::string>(m_given[index].value),
                                                           mediumOf(property.type), where);
                return;
            }
            if (group.empty() && !key.empty() && isSameName(property.group, key)) {
                ValueReader::expect(value, od::json_type::object, key);
                forEachMember(value.get_object(), [&](std::string_view inner, const char* place,
                                                      od::value item) { take(inner, place, item, key); });
                return;
            }
        }
        failUnknown(key, where, group);
    }

    void applyTo(Owner& owner, const char* start)
    {
        for (std::size_t i = 0; i < m_properties.size(); ++i) {
            const PropertyInfo<Owner>& property = m_properties[i];
            const char* where = std::exchange(m_given[i].where, nullptr);
            if (!where && property.presence == Presence::Required && property.applies(owner))
                throw Fault{start, {ErrorCode::Missing, {quoted(property.key)}}};
            if (where && !property.applies(owner))
                throw Fault{where,
                            {std::is_same_v<Owner, Trigger> ? ErrorCode::NotForThisTrigger
                                                            : ErrorCode::NotForThisObject,
                             {quoted(property.key)}}};
            if (where)
                property.set(owner, m_given[i].value);
        }
        m_cursor = 0;
    }

private:
    [[noreturn]] void failUnknown(std::string_view key, const char* where, std::string_view group) const
    {
        std::vector<std::string_view> valid = group.empty() ? m_otherKeys : std::vector<std::string_view>{};
        for (const PropertyInfo<Owner>& property : m_properties) {
            if (group.empty() || isSameName(property.group, group))
                valid.push_back(group.empty() && !property.group.empty() ? property.group : property.key);
        }
        throw Fault{where, {ErrorCode::UnknownKey, {quoted(key)}, std::string(nearestName(valid, key))}};
    }

    struct Given {
        const char* where = nullptr;
        PropertyValue value;
    };

    const std::vector<PropertyInfo<Owner>>& m_properties = propertiesOf<Owner>();
    std::vector<std::string_view> m_otherKeys;
    AssetReader* m_assets;
    std::vector<Given> m_given;
    std::size_t m_cursor = 0;
};

} // namespace bw::bricks
