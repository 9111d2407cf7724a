#include "formats/tiled_mapping.h"

namespace bw {
namespace {

template <class Meaning>
using Words = std::initializer_list<std::pair<std::string_view, Meaning>>;

/// Lower case, without spaces, dashes and the like.
std::string squeezed(std::string_view name)
{
    std::string result;
    for (const char c : name) {
        if (c >= 'A' && c <= 'Z')
            result += static_cast<char>(c - 'A' + 'a');
        else if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9'))
            result += c;
    }
    return result;
}

template <class Meaning>
std::optional<Meaning> firstContained(std::string_view name, Words<Meaning> words)
{
    const std::string text = squeezed(name);
    for (const auto& [word, meaning] : words) {
        if (text.find(word) != std::string::npos)
            return meaning;
    }
    return std::nullopt;
}

} // namespace

std::vector<FieldId> mappableFields()
{
    std::vector<FieldId> ids;
    for (const Field<Object>& field : fieldsOf<Object>()) {
        if (field.id > FieldId::Rotation && field.id != FieldId::Properties)
            ids.push_back(field.id);
    }
    return ids;
}

std::optional<Kind> guessKind(std::string_view name)
{
    using enum Kind;
    return firstContained<Kind>(
        name, {{"brick", Brick},    {"wall", Wall},     {"bumper", Bumper},   {"crate", Crate},
               {"gate", Gate},      {"portal", Portal}, {"teleport", Portal}, {"hazard", Hazard},
               {"spike", Hazard},   {"lava", Hazard},   {"zone", Zone},       {"pickup", Pickup},
               {"coin", Pickup},    {"marker", Marker}, {"power", Marker},    {"bonus", Marker},
               {"drop", Marker},    {"item", Marker},   {"block", Brick},     {"solid", Wall},
               {"collision", Wall}, {"collider", Wall}, {"border", Wall},     {"frame", Wall},
               {"obstacle", Wall}});
}

bool soundsLikeScenery(std::string_view layerName)
{
    return squeezed(layerName) == "bg" ||
           firstContained<bool>(
               layerName, {{"background", true}, {"backdrop", true}, {"decor", true}, {"parallax", true}});
}

std::optional<FieldId> guessField(std::string_view name)
{
    using enum FieldId;
    const std::string text = squeezed(name);
    for (const FieldId id : mappableFields()) {
        if (squeezed(fieldOf<Object>(id).key) == text)
            return id;
    }
    for (const auto& [word, field] : Words<FieldId>{{"hp", Hits},
                                                    {"health", Hits},
                                                    {"hitpoints", Hits},
                                                    {"strength", Hits},
                                                    {"durability", Hits},
                                                    {"lives", Hits},
                                                    {"life", Hits},
                                                    {"colour", Color},
                                                    {"tint", Color},
                                                    {"points", Score},
                                                    {"value", Score},
                                                    {"powerup", Drop},
                                                    {"power", Drop},
                                                    {"bonus", Drop},
                                                    {"item", Drop},
                                                    {"bricktype", Type}}) {
        if (word == text)
            return field;
    }
    return std::nullopt;
}

std::optional<PowerUp> guessPowerUp(std::string_view name)
{
    using enum PowerUp;
    for (const PowerUpInfo& row : powerUps) {
        if (squeezed(row.key) == squeezed(name))
            return row.id;
    }
    return firstContained<PowerUp>(name, {{"multi", Split},
                                          {"triple", Split},
                                          {"expand", Wide},
                                          {"enlarge", Wide},
                                          {"wide", Wide},
                                          {"grow", Wide},
                                          {"shrink", Narrow},
                                          {"laser", Gun},
                                          {"shoot", Gun},
                                          {"life", ExtraLife},
                                          {"1up", ExtraLife},
                                          {"catch", Sticky},
                                          {"glue", Sticky},
                                          {"sticky", Sticky},
                                          {"fire", Energy},
                                          {"pierc", Energy},
                                          {"slow", Slow},
                                          {"fast", Fast},
                                          {"shield", Floor}});
}

std::optional<BrickType> guessBrickType(std::string_view name)
{
    using enum BrickType;
    return firstContained<BrickType>(name, {{"normal", Normal},
                                            {"metal", Metal},
                                            {"steel", Metal},
                                            {"unbreakable", Metal},
                                            {"indestructible", Metal},
                                            {"chao", Chaotic},
                                            {"hidden", Hidden},
                                            {"invisible", Hidden},
                                            {"regen", Regenerating},
                                            {"explo", Explosive},
                                            {"bomb", Explosive},
                                            {"tnt", Explosive},
                                            {"growing", Growing}});
}

} // namespace bw
