#pragma once

#include "formats/file_error.h"
#include "formats/json_text.h"
#include "formats/names.h"
#include "level/limits.h"
#include "wording/labels.h"
#include "wording/messages.h"

#include <QCoreApplication>

#include <simdjson.h>

#include <map>
#include <set>

namespace bw::bricks {

namespace od = simdjson::ondemand;

/// A fault at a byte of the text.
struct Fault {
    const char* where;
    QString cause;
    FileError::Reason reason = FileError::Reason::Content;
};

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
    Q_DECLARE_TR_FUNCTIONS(BricksReader)

public:
    static void expect(od::value value, od::json_type type, std::string_view key)
    {
        if (value.type() == type) [[likely]]
            return;
        const QString cause = type == od::json_type::number
                                  ? tr("%1 must be a number, without quotation marks.")
                              : type == od::json_type::string ? tr("%1 must be text in quotation marks.")
                              : type == od::json_type::array  ? tr("%1 must be a list in [ ].")
                              : type == od::json_type::object ? tr("%1 must be an object in { }.")
                                                              : tr("%1 must be true or false.");
        throw Fault{placeOf(value), cause.arg(quote(toQString(key)))};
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
            throw Fault{where, tr("%1 is %2, past its limits of %3 to %4.")
                                   .arg(quote(toQString(key)), digits(result), digits(min), digits(max))};
        if (whole && result != std::floor(result))
            throw Fault{where,
                        tr("%1 must be a whole number, not %2.").arg(quote(toQString(key)), digits(result))};
        return result + 0.0; // Turns -0 into 0.
    }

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
            return std::string(text(value, property.key));
        case PropertyType::Points:
            return points(value, property.key, property.id == PropertyId::Points);
        case PropertyType::DropTable:
            return dropTable(value, property.key, property.choices, property.max);
        case PropertyType::Properties:
            break;
        }
        return properties(value, property.key);
    }

    static void appendCompact(std::string& out, od::value value, int depth = 0)
    {
        if (depth > limits::propertyDepth)
            throw Fault{
                placeOf(value),
                tr("A custom property is nested deeper than the limit of %1.").arg(limits::propertyDepth)};
        const std::size_t start = out.size() + 1;
        const auto separate = [&] { out += out.size() > start ? "," : ""; };
        switch (value.type()) {
        case od::json_type::array:
            out += '[';
            for (od::value item : value.get_array()) {
                separate();
                appendCompact(out, item, depth + 1);
            }
            out += ']';
            break;
        case od::json_type::object:
            out += '{';
            forEachMember(value.get_object(), [&](std::string_view key, const char*, od::value item) {
                separate();
                appendString(out, key);
                out += ':';
                appendCompact(out, item, depth + 1);
            });
            out += '}';
            break;
        case od::json_type::string:
            appendString(out, value.get_string());
            break;
        default:
            out += scalarToken(value);
        }
    }

    [[noreturn]] static void failTwice(std::string_view key, const char* where)
    {
        throw Fault{where, tr("%1 is given twice.").arg(quote(toQString(key)))};
    }

private:
    static QString digits(double value) { return QString::number(value, 'g', 12); }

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
        throw Fault{where,
                    tr("%1 is not a known value of %2.").arg(quote(toQString(name)), quote(toQString(key))) +
                        u' ' + suggestName(choices, name)};
    }

    static Color color(std::string_view name, const char* where)
    {
        if (const auto result = parseColor(name))
            return *result;
        throw Fault{where,
                    tr("%1 is not an opaque colour. Write it like \"#d94040\".").arg(quote(toQString(name)))};
    }

    static Points points(od::value value, std::string_view key, bool isOutline)
    {
        expect(value, od::json_type::array, key);
        const char* where = placeOf(value);
        Points result;
        for (od::value pair : value.get_array()) {
            const char* pairPlace = placeOf(pair);
            if (result.size() == limits::points)
                throw Fault{where, tr("%1 has more than the limit of %L2 points.")
                                       .arg(quote(toQString(key)))
                                       .arg(limits::points)};
            std::array<double, 2> xy{};
            std::size_t count = 0;
            if (pair.type() == od::json_type::array) {
                for (od::value coordinate : pair.get_array())
                    xy[count++ % 2] = number(coordinate, key, -limits::coordinate, limits::coordinate);
            }
            if (count != 2)
                throw Fault{
                    pairPlace,
                    tr("Each point of %1 must be a pair such as [10, -20].").arg(quote(toQString(key)))};
            result.push_back({xy[0], xy[1]});
        }
        if (const auto fault = isOutline ? findFault(result) : std::nullopt)
            throw Fault{where, describe(*fault)};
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
                appendCompact(property.value, item);
            }
        });
        sortByName(result);
        return result;
    }
};

} // namespace bw::bricks
