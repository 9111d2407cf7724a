#pragma once

#include "formats/tiled_document.h"

#include <QStringList>

namespace bw::tiled {

struct Layer {
    std::string name;
    std::string groupName; ///< Of the groups that hold it, which may tell what it is for.
    bool visible;
    bool hasTiles;
};

/// A tile or an object, before we know what it is for.
struct Item {
    Object object; ///< Its geometry, and its tile's or layer's colour.
    std::size_t layer;
    std::uint32_t id;
    std::string className;
    Properties properties;
};

struct Items {
    std::vector<Layer> layers;
    std::vector<Item> items;
};

/// Flattens a map's groups, templates, tilesets and encodings. Throws FileError.
[[nodiscard]] Items collectItems(const Document& map, QStringList& notes);

} // namespace bw::tiled
