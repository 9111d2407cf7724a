#include "formats/tiled/guesses.h"

#include "bricks/names.h"
#include "formats/tiled/words.h"

namespace bw::tiled {
namespace {

using Role = Meaning::Role;

Meaning lookUp(const ImportMapping::Entries& entries, const std::string& name)
{
    const auto found = entries.find(name);
    return found == entries.end() ? Meaning{} : found->second.meaning;
}

/// Returns what the item's own name or class says.
Meaning ownMeaning(const Item& item, const ImportMapping& mapping)
{
    const Meaning byName = lookUp(mapping.names, item.name);
    return byName.role != Role::Undecided ? byName : lookUp(mapping.classes, item.className);
}

/// What is named as scenery is left out, unless there is something to see of it.
Meaning shownIfScenery(Meaning guess, const std::string& name, bool canBeSeen)
{
    return guess.role == Role::LeftOut && canBeSeen && namesScenery(name) ? Meaning::of(Kind::Decoration)
                                                                          : guess;
}

ImportMapping::Entry& count(ImportMapping::Entries& entries, const std::string& name, bool canBeSeen = false)
{
    const auto [entry, isNew] = entries.try_emplace(name);
    if (isNew)
        entry->second.meaning = shownIfScenery(guessMeaning(name), name, canBeSeen);
    ++entry->second.count;
    return entry->second;
}

void guessProperties(const Item& item, bool isOurs, ImportMapping& mapping)
{
    for (const CustomProperty& property : item.properties) {
        const auto [entry, isNew] = mapping.properties.try_emplace(property.name);
        if (!isNew)
            continue;
        const auto guess = guessProperty(property.name);
        constexpr std::array onlyOurs{PropertyId::Shape, PropertyId::Image, PropertyId::ImageFlipX,
                                      PropertyId::ImageFlipY};
        const auto own = std::ranges::find(onlyOurs, property.name,
                                           [](PropertyId id) { return propertyOf<Object>(id).key; });
        if (isOurs && own != onlyOurs.end())
            entry->second = *own;
        else if (guess && (!isOurs || propertyOf<Object>(*guess).key == property.name))
            entry->second = guess;
    }
}

/// A name is a weak sign. It does not overrule a class that we know, or the kind that a layer is named for.
void guessClassAndName(const Item& item, Meaning byLayer, bool isOurs, ImportMapping& mapping)
{
    const bool canBeSeen = isOurs || item.object.image();
    const auto isPlayersPiece = [](Meaning meaning) {
        return meaning.role == Role::Paddle || meaning.role == Role::Ball;
    };
    Meaning byClass;
    if (!item.className.empty()) {
        Meaning& guess = count(mapping.classes, item.className, canBeSeen).meaning;
        if (byLayer.is(Kind::Marker) && isPlayersPiece(guess)) // There, "ball" is a power-up.
            guess = {};
        byClass = guess;
    }
    if (item.name.empty())
        return;
    Meaning& byName = count(mapping.names, item.name, canBeSeen).meaning;
    const bool refinesType = byLayer.is(Kind::Brick) && byName.is(Kind::Brick);
    const bool layerKnowsBetter = byLayer.role == Role::Object && !refinesType &&
                                  (byName.role == Role::Object || !byLayer.is(Kind::Brick));
    if (byClass.role != Role::Undecided || layerKnowsBetter)
        byName = {};
}

bool looksLikeBrick(const Item& item, const ImportMapping& mapping)
{
    if (const Meaning own = ownMeaning(item, mapping); own.role != Role::Undecided)
        return own.is(Kind::Brick);
    return std::any_of(item.properties.begin(), item.properties.end(), [&](const CustomProperty& property) {
        // A player's spawn point has "lives" too, and anything may have a "type".
        const std::optional<PropertyId> id = mapping.properties.at(property.name);
        return (id == PropertyId::Hits && (item.isTile || !isSameName(property.name, "lives"))) ||
               (id == PropertyId::Type && !isSameName(property.name, "type"));
    });
}

/// Decides the layers whose names say nothing, by what lies on them.
void guessUnknownLayers(const Items& found, ImportMapping& mapping)
{
    struct Content {
        bool hasBricks = false;
        bool hasUnknownTiles = false;
    };
    std::map<std::size_t, Content> contents;
    bool bricksAreKnown = false;
    for (const Item& item : found.items) {
        const Layer& layer = found.layers[item.layer];
        const Meaning byLayer = mapping.layers.at(layer.name).meaning;
        if (byLayer.role != Role::Undecided)
            continue;
        const Meaning own = ownMeaning(item, mapping);
        const bool isBrick = looksLikeBrick(item, mapping);
        const bool isUnknown = own.role == Role::Undecided;
        // One shape with "block" in its name is too little to go by.
        const bool isStrongSign =
            item.isTile || isUnknown || lookUp(mapping.classes, item.className).is(Kind::Brick);
        bricksAreKnown = bricksAreKnown || (isBrick && isStrongSign && own.type == BrickType::Normal &&
                                            !namesSomeOfTheBricks(item.className));
        Content& content = contents[item.layer];
        content.hasBricks |= isBrick && (item.isTile || isUnknown);
        content.hasUnknownTiles |= item.isTile && isUnknown;
    }
    for (const auto& [name, layer] : mapping.layers)
        bricksAreKnown =
            bricksAreKnown || (layer.meaning == Meaning::of(Kind::Brick) && !namesSomeOfTheBricks(name));
    for (const auto& [index, content] : contents) {
        Meaning& meaning = mapping.layers.at(found.layers[index].name).meaning;
        if (content.hasBricks || (content.hasUnknownTiles && !bricksAreKnown))
            meaning = Meaning::of(Kind::Brick);
        else if (!content.hasUnknownTiles)
            meaning = Meaning::of(Kind::Wall);
    }
}

Meaning guessLayer(const Layer& layer, bool isOurs)
{
    if (layer.isImageLayer)
        return layer.visible ? Meaning::of(Kind::Decoration) : Meaning{Role::LeftOut};
    const Meaning own = guessMeaning(layer.name);
    const Meaning group = guessMeaning(layer.groupName);
    const bool groupDecides = own.role == Role::Undecided || group.role == Role::LeftOut ||
                              (own == Meaning::of(Kind::Brick) && group.is(Kind::Brick));
    const Meaning meaning = shownIfScenery(groupDecides ? group : own, layer.groupName + ' ' + layer.name,
                                           isOurs || (layer.visible && layer.hasPictures));
    // People hide a collision layer that is in use, and bricks that are not.
    const bool isUnused = meaning.role == Role::Undecided || (meaning.is(Kind::Brick) && !isOurs);
    return !layer.visible && isUnused ? Meaning{Role::LeftOut} : meaning;
}

} // namespace

ImportMapping guessMapping(const Items& found, bool isOurs)
{
    ImportMapping mapping;
    for (const Item& item : found.items) {
        const Layer& layer = found.layers[item.layer];
        ImportMapping::Entry& entry = count(mapping.layers, layer.name);
        if (entry.count == 1)
            entry.meaning = guessLayer(layer, isOurs);
        guessClassAndName(item, entry.meaning, isOurs, mapping);
        guessProperties(item, isOurs, mapping);
    }
    guessUnknownLayers(found, mapping);
    return mapping;
}

Meaning meaningOf(const Item& item, const Layer& layer, const ImportMapping& mapping)
{
    const Meaning byLayer = lookUp(mapping.layers, layer.name);
    const Meaning own = ownMeaning(item, mapping);
    if (byLayer.role == Role::LeftOut)
        return byLayer;
    // In a layer of scenery, even a picture of a brick is only scenery, and a plain shape only a note.
    if (byLayer.is(Kind::Decoration) && layer.hasPictures)
        return item.object.image() ? byLayer : Meaning{Role::LeftOut};
    // The class "brick" on a layer of metal bricks says nothing new.
    if (own.role != Role::Undecided && !(own == Meaning::of(Kind::Brick) && byLayer.is(Kind::Brick)))
        return own;
    if (byLayer.role != Role::Undecided)
        return byLayer;
    if (!item.isTile)
        return Meaning::of(Kind::Wall);
    return item.object.image() ? Meaning::of(Kind::Decoration) : Meaning{Role::LeftOut};
}

} // namespace bw::tiled
