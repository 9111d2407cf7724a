#pragma once

#include "document/edit.h"

namespace bw::assets {

/// Says where a pack uses an asset.
struct Uses {
    struct InLevel {
        std::size_t objects = 0;
        std::vector<PropertyId> settings; ///< These hold it, such as the background.
    };

    bool isCover = false;
    std::vector<std::string> prefabs;
    std::map<std::size_t, InLevel> levels;

    bool any() const { return isCover || !prefabs.empty() || !levels.empty(); }
};
/// Gives the uses of each asset that has any, by its name.
[[nodiscard]] std::map<std::string, Uses> usesIn(const Document& document);
/// Selects the objects of the current level that show it.
void selectUsers(Document& document, const std::string& name);

// Each of these is one undo step. An asset that the pack lacks joins it.
void add(Document& document, const std::vector<Asset>& added);
/// All that uses it gets the other one's content. They must be of the same medium.
void replace(Document& document, const std::string& name, const Asset& other);
void rename(Document& document, const std::string& name, const QString& newName);
/// Objects get their shaded bodies back, and decorations that showed it are deleted.
void remove(Document& document, const std::string& name);

/// Sets the background, the music, the ball or the paddle of the selected levels.
void useInLevels(Document& document, PropertyId property, const Asset& asset);
void useAsCover(Document& document, const Asset& picture);

enum class Outline { Kept, Traced };
void useAsLook(Document& document, const ObjectIds& ids, const Asset& picture, Outline outline);
/// Adds an object in the picture's proportions, and selects it. All but a decoration get its traced outline.
void place(Document& document, const Asset& picture, Kind kind, Vec2 position);

} // namespace bw::assets
