#pragma once

#include "bricks/owner_reader.h"

namespace bw::bricks {

/// Reads the lists of groups and triggers of one level. It throws Fault.
class LogicReader {
public:
    /// Returns false, and leaves the value alone, if the key names neither list.
    bool take(std::string_view key, const char* where, od::value value)
    {
        if (isSameName(key, "groups"))
            readList(key, where, value, m_logic.groups, m_groupPlaces,
                     {limits::groups, ErrorCode::TooManyGroups});
        else if (isSameName(key, "triggers"))
            readList(key, where, value, m_logic.triggers, m_triggerPlaces,
                     {limits::triggers, ErrorCode::TooManyTriggers});
        else
            return false;
        return true;
    }

    /// Nothing has been checked across its entries.
    const Logic& unchecked() const { return m_logic; }

    Logic checkedWith(std::span<const Object> objects) &&
    {
        const auto fault = findFault(m_logic, objects);
        if (!fault)
            return std::move(m_logic);
        const bool isOfTrigger =
            fault->type == LogicFault::Type::UnknownSource || fault->type == LogicFault::Type::UnknownTarget;
        throw Fault{(isOfTrigger ? m_triggerPlaces : m_groupPlaces).at(fault->index), causeOf(*fault)};
    }

private:
    struct Limit {
        std::size_t count;
        ErrorCode error;
    };

    template <class Owner>
    void readList(std::string_view key, const char* where, od::value list, std::vector<Owner>& owners,
                  std::vector<const char*>& places, Limit limit)
    {
        if (!places.empty())
            ValueReader::failTwice(key, where);
        ValueReader::expect(list, od::json_type::array, key);
        OwnerReader<Owner> reader;
        for (od::value entry : list.get_array()) {
            if (owners.size() == limit.count)
                throw Fault{where, {limit.error, {Count{limit.count}}}};
            places.push_back(placeOf(entry));
            ValueReader::expect(entry, od::json_type::object,
                                std::is_same_v<Owner, Group> ? "group" : "trigger");
            forEachMember(entry.get_object(), [&](std::string_view name, const char* place, od::value value) {
                reader.take(name, place, value);
            });
            reader.applyTo(owners.emplace_back(), places.back());
        }
    }

    Logic m_logic;
    std::vector<const char*> m_groupPlaces;
    std::vector<const char*> m_triggerPlaces;
};

} // namespace bw::bricks
