#pragma once

#include "bricks/error.h"
#include "bricks/json_writer.h"
#include "bricks/names.h"
#include "level/limits.h"

#include <simdjson.h>

#include <map>
#include <set>

namespace bw::bricks {

namespace od = simdjson::ondemand;

/// Describes a fault at a byte of the text.
struct Fault {
    const char* where;
    Cause cause;
};

inline std::string digits(double value)
{
    std::string text;
    appendNumber(text, value);
    return text;
}

inline const char* placeOf(od::value value)
{
    return value.raw_json_token().data();
}

/// Calls visit(key, where the key is, value) for each member.
template <class Visit>
void forEachMember(od::object object, const Visit& visit)
{
    for (od::field member : object) {
        const char* where = member.key().raw() - 1;
        const std::string_view key = member.unescaped_key();
        visit(key, where, member.value());
    }
}

/// Turns JSON values into field values.
class ValueReader {

public:
    static void expect(od::value value, od::json_type type, std::string_view key)
    {
        if (value.type() == type) [[likely]]
            return;
        throw Fault{placeOf(value), {codeForWanted(type), {quoted(key)}}};
    }

    static std::string_view text(od::value value, std::string_view key)
    {
        expect(value, od::json_type::string, key);
        return value.get_string();
    }

    static double number(od::value value, std::string_view key, double min, double max, bool whole = false)
    {
        expect(value, od::json_type::number, key);
        const char* where = placeOf(value);
        const double result = value.get_double();
        if (!(result >= min && result <= max))
            throw Fault{where,
                        {ErrorCode::OutOfRange, {quoted(key), digits(result), digits(min), digits(max)}}};
        if (whole && result != std::floor(result))
            throw Fault{where, {ErrorCode::NotWhole, {quoted(key), digits(result)}}};
        return result + 0.0; // Adding zero turns -0 into 0.
    }

    /// For an asset, it returns the name.
    template <class Owner>
    static PropertyValue read(const PropertyInfo<Owner>& property, od::value value)
    {
        const char* where = placeOf(value);
        switch (property.type) {
        case PropertyType::Number:
            return number(value, property.key, property.min, property.max);
        case PropertyType::Integer:
            return static_cast<int>(number(value, property.key, property.min, property.max, true));
        case PropertyType::Flag:
            expect(value, od::json_type::boolean, property.key);
            return bool(value.get_bool());
        case PropertyType::Choice:
            return choice(property.choices, text(value, property.key), property.key, where);
        case PropertyType::Color:
            return color(text(value, property.key), where);
        case PropertyType::Text:
        case PropertyType::Picture:
        case PropertyType::Sound:
            return std::string(text(value, property.key));
        case PropertyType::Points:
            return points(value, property.key, property.id == PropertyId::Points);
        case PropertyType::Numbers:
            return numbers(value, property.key, property.min, property.max);
        case PropertyType::DropTable:
            return dropTable(value, property.key, property.choices, property.max);
        case PropertyType::Properties:
            break;
        }
        return properties(value, property.key);
    }

    static Color color(std::string_view name, const char* where)
    {
        if (const auto result = parseColor(name))
            return *result;
        throw Fault{where, {ErrorCode::NotAColor, {quoted(name)}}};
    }

    /// Returns any value as compact JSON, with its numbers digit for digit.
    static std::string compact(od::value value)
    {
        std::string text;
        JsonWriter json(text, JsonWriter::Spacing::Compact);
        copy(value, json, 0);
        return text;
    }

    [[noreturn]] static void failTwice(std::string_view key, const char* where)
    {
        throw Fault{where, {ErrorCode::GivenTwice, {quoted(key)}}};
    }

private:
    static ErrorCode codeForWanted(od::json_type type)
    {
        switch (type) {
        case od::json_type::number:
            return ErrorCode::NotANumber;
        case od::json_type::string:
            return ErrorCode::NotText;
        case od::json_type::array:
            return ErrorCode::NotAList;
        case od::json_type::object:
            return ErrorCode::NotAnObject;
        default:
            return ErrorCode::NotAFlag;
        }
    }

    static void copy(od::value value, JsonWriter& json, int depth)
    {
        if (depth > limits::propertyDepth)
            throw Fault{placeOf(value), {ErrorCode::NestedTooDeep, {Count{limits::propertyDepth}}}};
        switch (value.type()) {
        case od::json_type::array:
            json.beginArray();
            for (od::value item : value.get_array())
                copy(item, json, depth + 1);
            json.end();
            break;
        case od::json_type::object:
            json.beginObject();
            forEachMember(value.get_object(), [&](std::string_view key, const char*, od::value item) {
                copy(item, json.key(key), depth + 1);
            });
            json.end();
            break;
        case od::json_type::string:
            json.text(value.get_string());
            break;
        default:
            json.verbatim(scalarToken(value));
        }
    }

    static std::string_view scalarToken(od::value value)
    {
        const std::string_view padded = value.raw_json_token();
        const std::string_view token = padded.substr(0, padded.find_last_not_of(" \t\r\n") + 1);
        if (token != "true" && token != "false" && token != "null")
            std::ignore = double(value.get_double());
        return token;
    }

    static Choice choice(std::span<const std::string_view> choices, std::string_view name,
                         std::string_view key, const char* where)
    {
        if (const auto index = indexOfName(choices, name))
            return static_cast<Choice>(*index);
        throw Fault{
            where,
            {ErrorCode::UnknownValue, {quoted(name), quoted(key)}, std::string(nearestName(choices, name))}};
    }

    static Points points(od::value value, std::string_view key, bool isOutline)
    {
        expect(value, od::json_type::array, key);
        const char* where = placeOf(value);
        Points result;
        for (od::value pair : value.get_array()) {
            const char* pairPlace = placeOf(pair);
            if (result.size() == limits::points)
                throw Fault{where, {ErrorCode::TooManyPoints, {quoted(key), Count{limits::points}}}};
            std::array<double, 2> xy{};
            std::size_t count = 0;
            if (pair.type() == od::json_type::array) {
                for (od::value coordinate : pair.get_array())
                    xy[count++ % 2] = number(coordinate, key, -limits::coordinate, limits::coordinate);
            }
            if (count != 2)
                throw Fault{pairPlace, {ErrorCode::NotAPair, {quoted(key)}}};
            result.push_back({xy[0], xy[1]});
        }
        if (const auto fault = isOutline ? findFault(result) : std::nullopt)
            throw Fault{where, {codeOf(*fault)}};
        return result;
    }

    /// A path has a number for its start and one for each waypoint.
    static Numbers numbers(od::value value, std::string_view key, double min, double max)
    {
        expect(value, od::json_type::array, key);
        const char* where = placeOf(value);
        Numbers result;
        for (od::value item : value.get_array()) {
            if (result.size() > limits::points)
                throw Fault{where, {ErrorCode::TooManyPoints, {quoted(key), Count{limits::points}}}};
            if (item.type() != od::json_type::number)
                throw Fault{placeOf(item), {ErrorCode::NotAListOfNumbers, {quoted(key)}}};
            result.push_back(number(item, key, min, max));
        }
        return result;
    }

    static DropTable dropTable(od::value value, std::string_view key, std::span<const std::string_view> names,
                               double maxWeight)
    {
        expect(value, od::json_type::object, key);
        std::map<PowerUp, int> weights;
        forEachMember(value.get_object(), [&](std::string_view name, const char* where, od::value weight) {
            const auto powerUp = static_cast<PowerUp>(choice(names, name, key, where));
            if (!weights.emplace(powerUp, static_cast<int>(number(weight, name, 1, maxWeight, true))).second)
                failTwice(name, where);
        });
        DropTable table;
        for (const auto& [powerUp, weight] : weights)
            table.push_back({powerUp, weight});
        return table;
    }

    static CustomProperties properties(od::value value, std::string_view key)
    {
        expect(value, od::json_type::object, key);
        CustomProperties result;
        std::set<std::string_view> seen;
        forEachMember(value.get_object(), [&](std::string_view name, const char* where, od::value item) {
            if (!seen.insert(name).second)
                failTwice(name, where);
            CustomProperty& property = result.emplace_back(CustomProperty{std::string(name), {}});
            if (item.type() == od::json_type::string) {
                property.value = std::string_view(item.get_string());
            } else {
                property.form = CustomProperty::Form::Json;
                property.value = compact(item);
            }
        });
        sortByName(result);
        return result;
    }
};

} // namespace bw::bricks
