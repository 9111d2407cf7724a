#pragma once

#include "formats/tiled/document.h"
#include "formats/tiled/geometry.h"

#include <QImage>
#include <QStringList>

#include <functional>
#include <map>

namespace bw::tiled {

struct Tile {
    Vec2 size;
    Vec2 offset;
    Vec2 anchor{0, 1}; ///< This says where an object's position lies in its box, from 0 to 1.
    bool fillsCell = false;
    bool keepsAspect = false;   ///< This applies when the tile is drawn at another size.
    std::optional<Color> color; ///< This is the mean of its picture.
    QImage picture;             ///< It is null if there is none, or if nothing of it can be seen.
    std::string pictureName;
    Asset original; ///< This is the picture's file, if the tile is all of it, unchanged.
    std::string className;
    CustomProperties properties;
    std::vector<Geometry> collisionShapes; ///< These are measured from its top-left corner.
};

/// Holds the tilesets that a map or a template refers to.
class Tilesets {
public:
    /// `cell` is the size of tiles whose tileset is missing.
    Tilesets(const Document& owner, Vec2 cell, QStringList& notes);

    const Tile& tile(std::uint32_t gid);
    struct Repeats {
        bool across;
        bool down;
    };
    /// Returns an image layer's picture as one large tile. A small one that repeats is in it many times.
    const Tile& wholePicture(const Document& document, Node image, Repeats repeats);

private:
    struct Tileset {
        std::unique_ptr<Document> own;
        const Document* document = nullptr;
        Node node;
        std::multimap<std::uint32_t, Node> tiles;
    };

    Tile load(const Tileset& set, std::uint32_t id);
    void cutOut(Tile& tile, const Document& document, Node image, Vec2 corner);
    const QImage& picture(const Document& document, Node image);

    Vec2 m_cell;
    QStringList& m_notes;
    std::map<std::uint32_t, Tileset> m_sets; ///< The tilesets are kept by their first gid.
    std::map<std::uint32_t, Tile> m_tiles;
    std::map<Node, Tile> m_wholePictures;
    std::map<QString, QImage> m_pictures;
    std::map<Node, QImage> m_embeddedPictures;
};

/// Reads a tileset or a template. Returns none, with a note, if there is no such file. Throws FileError if it
/// is broken.
[[nodiscard]] std::unique_ptr<Document> openLinked(const QString& path, const char* rootName,
                                                   QStringList& notes);

} // namespace bw::tiled
