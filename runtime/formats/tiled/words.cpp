#include "formats/tiled/words.h"

#include <QRegularExpression>
#include <QStringList>

namespace bw::tiled {
namespace {

template <class Value>
using Words = std::initializer_list<std::pair<std::string_view, Value>>;

/// Returns the name in lower case, without spaces, dashes and the like.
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

template <class Value>
std::optional<Value> firstContained(std::string_view name, Words<Value> words)
{
    const std::string text = squeezed(name);
    for (const auto& [word, value] : words) {
        if (text.find(word) != std::string::npos)
            return value;
    }
    return std::nullopt;
}

/// "bigBall_2" has the words "big" and "Ball".
QStringList wordsOf(std::string_view name)
{
    static const QRegularExpression border(QStringLiteral("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])"));
    return QString::fromUtf8(name.data(), std::ssize(name)).split(border, Qt::SkipEmptyParts);
}

bool isOneOf(const QString& word, std::initializer_list<const char*> wanted)
{
    return std::any_of(wanted.begin(), wanted.end(), [&](const char* each) {
        return word.compare(QLatin1String(each), Qt::CaseInsensitive) == 0;
    });
}

/// Use this for words so short that they occur inside others.
bool hasWord(std::string_view name, std::initializer_list<const char*> wanted)
{
    return std::ranges::any_of(wordsOf(name), [&](const QString& word) { return isOneOf(word, wanted); });
}

/// "Ball start" is the ball, but "ball stopper" is not.
bool isOnlyNamed(std::string_view name, std::initializer_list<const char*> wanted)
{
    return hasWord(name, wanted) && std::ranges::all_of(wordsOf(name), [&](const QString& word) {
               return isOneOf(word, wanted) ||
                      isOneOf(word, {"player", "start", "spawn", "pos", "position", "point", "layer",
                                     "object", "sprite", "main", "the"});
           });
}

bool hasPart(std::string_view name, std::initializer_list<std::string_view> parts)
{
    const std::string text = squeezed(name);
    return std::any_of(parts.begin(), parts.end(),
                       [&](std::string_view part) { return text.find(part) != std::string::npos; });
}

bool namesBackground(std::string_view name)
{
    return hasPart(name, {"background", "backdrop", "parallax", "scenery", "wallpaper"}) ||
           hasWord(name, {"bg", "deco", "decor", "decors", "decoration", "decorations"});
}

/// The earlier word wins, so that a "bonus block" is a brick and a "collision block" a wall.
std::optional<Kind> guessKind(std::string_view name)
{
    using enum Kind;
    if (hasPart(name, {"blocker", "blocking"}))
        return Wall;
    return firstContained<Kind>(
        name, {{"brick", Brick},     {"wall", Wall},      {"bumper", Bumper},   {"crate", Crate},
               {"gate", Gate},       {"portal", Portal},  {"teleport", Portal}, {"hazard", Hazard},
               {"spike", Hazard},    {"lava", Hazard},    {"death", Hazard},    {"deadzone", Hazard},
               {"killzone", Hazard}, {"collision", Wall}, {"collider", Wall},   {"block", Brick},
               {"zone", Zone},       {"pickup", Pickup},  {"coin", Pickup},     {"marker", Marker},
               {"power", Marker},    {"bonus", Marker},   {"drop", Marker},     {"item", Marker},
               {"solid", Wall},      {"border", Wall},    {"frame", Wall},      {"obstacle", Wall},
               {"breakable", Brick}, {"destr", Brick},    {"metal", Brick},     {"steel", Brick},
               {"explosive", Brick}, {"bomb", Brick}});
}

} // namespace

bool namesScenery(std::string_view name)
{
    return namesBackground(name) || hasWord(name, {"sky", "clouds", "shadows"});
}

Meaning guessMeaning(std::string_view name)
{
    using Role = Meaning::Role;
    if (namesBackground(name))
        return {Role::LeftOut};
    if (const auto kind = guessKind(name))
        return Meaning::of(*kind, *kind == Kind::Brick ? guessBrickType(name).value_or(BrickType::Normal)
                                                       : BrickType::Normal);
    if (isOnlyNamed(name, {"ball", "balls"}))
        return {Role::Ball};
    if (isOnlyNamed(name, {"paddle", "paddles", "player", "racket", "racquet", "bat", "vaus"}))
        return {Role::Paddle};
    if (hasWord(name, {"hud", "ui", "gui", "sky", "clouds", "shadows", "overlay", "camera"}))
        return {Role::LeftOut};
    return {};
}

std::optional<PropertyId> guessProperty(std::string_view name)
{
    using enum PropertyId;
    std::string text = squeezed(name);
    if (text.starts_with("is"))
        text.erase(0, 2);
    for (const PropertyId id : mappableProperties()) {
        if (squeezed(propertyOf<Object>(id).key) == text)
            return id;
    }
    for (const auto& [word, property] : Words<PropertyId>{
             {"hp", Hits},          {"health", Hits},      {"hitpoints", Hits},    {"strength", Hits},
             {"durability", Hits},  {"lives", Hits},       {"life", Hits},         {"colour", Color},
             {"tint", Color},       {"points", Score},     {"value", Score},       {"powerup", Drop},
             {"power", Drop},       {"bonus", Drop},       {"item", Drop},         {"bricktype", Type},
             {"breakable", Type},   {"unbreakable", Type}, {"destructible", Type}, {"indestructible", Type},
             {"destroyable", Type}, {"metal", Type},       {"explosive", Type}}) {
        if (word == text)
            return property;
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
    return firstContained<BrickType>(
        name,
        {{"normal", Normal},        {"metal", Metal},          {"steel", Metal},      {"unbreakable", Metal},
         {"indestructible", Metal}, {"indestructable", Metal}, {"nonbreak", Metal},   {"notbreak", Metal},
         {"nondestr", Metal},       {"notdestr", Metal},       {"undestr", Metal},    {"solid", Metal},
         {"chao", Chaotic},         {"hidden", Hidden},        {"invisible", Hidden}, {"regen", Regenerating},
         {"explo", Explosive},      {"bomb", Explosive},       {"tnt", Explosive},    {"growing", Growing}});
}

bool namesSomeOfTheBricks(std::string_view name)
{
    return hasPart(name, {"bonus", "special", "extra", "power", "item", "hard", "strong", "moving"});
}

std::optional<BrickType> typeFromFlag(std::string_view name, bool value)
{
    if (const auto named = guessBrickType(name))
        return value ? named : std::nullopt;
    const bool meansBreakable = hasPart(name, {"breakable", "destructible", "destroyable"});
    return meansBreakable && !value ? std::optional(BrickType::Metal) : std::nullopt;
}

} // namespace bw::tiled
