#include "bricks/typed_values.h"

#include "bricks/logic_reader.h"

namespace bw {
namespace {

using namespace bricks;

/// Hands `use` the one value in `json`. It throws what `use` and the parser throw.
template <class Use>
void withValue(std::string_view json, const Use& use)
{
    const simdjson::padded_string text('[' + std::string(json) + ']');
    od::parser parser;
    od::document document = parser.iterate(text);
    int count = 0;
    for (od::value value : document.get_array()) {
        use(value);
        ++count;
    }
    if (count != 1 || document.current_location().error() == simdjson::SUCCESS)
        throw simdjson::simdjson_error(simdjson::TAPE_ERROR);
}

} // namespace

template <class Owner>
PropertyValue readPropertyValue(const PropertyInfo<Owner>& property, std::string_view json)
{
    PropertyValue result;
    try {
        withValue(json, [&](od::value value) { result = ValueReader::read(property, value); });
    } catch (const Fault& fault) {
        throw Error(fault.cause);
    } catch (const simdjson::simdjson_error&) {
        throw Error({ErrorCode::UnknownValue, {quoted(json), quoted(property.key)}});
    }
    return result;
}

template PropertyValue readPropertyValue(const PropertyInfo<Object>&, std::string_view);
template PropertyValue readPropertyValue(const PropertyInfo<LevelSettings>&, std::string_view);
template PropertyValue readPropertyValue(const PropertyInfo<PackHeader>&, std::string_view);

Logic readLogic(std::string_view json)
{
    LogicReader reader;
    try {
        withValue(json, [&](od::value lists) {
            forEachMember(lists.get_object(), [&](std::string_view key, const char* where, od::value list) {
                if (!reader.take(key, where, list))
                    throw Fault{where, {ErrorCode::UnknownKey, {quoted(key)}}};
            });
        });
    } catch (const Fault& fault) {
        throw Error(fault.cause);
    } catch (const simdjson::simdjson_error& error) {
        throw Error({ErrorCode::BrokenJson, {error.what()}});
    }
    if (const auto fault = findFault(reader.unchecked().groups))
        throw Error(causeOf(*fault));
    return reader.unchecked();
}

CustomProperty propertyFromTyped(std::string name, std::string_view typed)
{
    CustomProperty property{std::move(name), {}, CustomProperty::Form::Json};
    try {
        withValue(typed, [&](od::value value) {
            const bool isText = value.type() == od::json_type::string;
            property.value =
                isText ? std::string(std::string_view(value.get_string())) : ValueReader::compact(value);
            property.form = isText ? CustomProperty::Form::Text : CustomProperty::Form::Json;
        });
        return property;
    } catch (const Fault&) { // It is too deep to be a value, so it is text.
    } catch (const simdjson::simdjson_error&) {
    }
    return {property.name, std::string(typed)};
}

} // namespace bw
