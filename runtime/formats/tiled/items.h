#pragma once

#include "formats/tiled/project.h"

#include <QStringList>

namespace bw::tiled {

struct Layer {
    std::string name;
    /// This holds the names of the groups around the layer, which may tell what it is for.
    std::string groupName;
    bool visible;
    bool hasPictures = false; ///< Some of its tiles have one, and somebody else wrote the map.
    bool isImageLayer = false;
};

/// This is a tile or an object, before we know what it is for.
struct Item {
    Object object; ///< This is its geometry, its tile's picture, and its tile's or layer's colour.
    std::size_t layer;
    std::uint32_t id;
    std::string className;
    CustomProperties properties;
    std::string name = {}; ///< The name is kept without the number at its end.
    bool isTile = false;
    std::vector<Object> colliders = {}; ///< These are its tile's collision shapes, where they lie on the map.
};

struct Items {
    std::vector<Layer> layers;
    std::vector<Item> items;
};

/// In a map that we wrote, a tile object is only a box that shows its picture.
enum class Author { Others, Us };

/// Flattens a map's groups, templates, tilesets and encodings. Throws FileError.
[[nodiscard]] Items collectItems(const Document& map, Author author, const ClassDefaults& defaults,
                                 QStringList& notes);

} // namespace bw::tiled
