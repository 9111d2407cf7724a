#include "formats/tiled/tiles.h"

#include "formats/asset_file.h"
#include "formats/reading.h"
#include "formats/safe_file.h"
#include "formats/tiled/cells.h"
#include "formats/translation_contexts.h"

#include <QFileInfo>
#include <QPainter>

namespace bw::tiled {
namespace {

std::optional<Color> meanColor(const QImage& picture, const QRect& part, const QColor& key)
{
    const QRect area = part & picture.rect();
    std::array<std::uint64_t, 4> sums{};
    const int stride = std::max(area.width(), area.height()) / 128 + 1;
    for (int y = area.top(); y <= area.bottom(); y += stride) {
        for (int x = area.left(); x <= area.right(); x += stride) {
            const QRgb pixel = picture.pixel(x, y);
            const int alpha = key.isValid() && (pixel | 0xff000000) == key.rgb() ? 0 : qAlpha(pixel);
            sums = {sums[0] + qRed(pixel) * alpha, sums[1] + qGreen(pixel) * alpha,
                    sums[2] + qBlue(pixel) * alpha, sums[3] + alpha};
        }
    }
    if (sums[3] == 0)
        return std::nullopt;
    return Color{
        static_cast<std::uint32_t>(sums[0] / sums[3] << 16 | sums[1] / sums[3] << 8 | sums[2] / sums[3])};
}

constexpr std::size_t mostCollisionShapes = 256;

Geometry collisionShapeOf(const Document& document, Node object)
{
    Geometry shape{Geometry::Form::Rectangle,
                   {document.number(object, "x"), document.number(object, "y")},
                   {document.number(object, "width"), document.number(object, "height")},
                   document.number(object, "rotation"),
                   {}};
    if (const Node polygon = object.child("polygon")) {
        shape.form = Geometry::Form::Polygon;
        shape.points = document.points(object, polygon);
    } else if (object.child("ellipse") || object.child("capsule")) {
        shape.form = object.child("ellipse") ? Geometry::Form::Ellipse : Geometry::Form::Capsule;
    }
    return shape;
}

/// Returns the base64 text of a picture that is stored in the tileset itself. It is empty for one in a file.
std::string embeddedDataOf(Node image)
{
    const std::string_view source = image.attribute("source").value();
    return source.starts_with("data:") ? std::string(source.substr(source.find(',') + 1))
                                       : contentOf(image.child("data"));
}

Vec2 anchorOf(std::string_view alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

} // namespace

std::unique_ptr<Document> openLinked(const QString& path, const char* rootName, QStringList& notes)
{
    if (!QFileInfo(path).isFile()) {
        noteOnce(
            notes,
            Tiled::tr("%1 was not found, so what it describes has default sizes and colours.").arg(path));
        return nullptr;
    }
    try {
        return std::make_unique<Document>(readBytes(path), path, rootName);
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
}

Tilesets::Tilesets(const Document& owner, Vec2 cell, QStringList& notes) : m_cell(cell), m_notes(notes)
{
    for (const Node reference : owner.root().children("tileset")) {
        Tileset& set =
            m_sets[owner.unsignedNumber(reference, reference.attribute("firstgid").as_string("1"))];
        set = {nullptr, &owner, reference, {}};
        if (const pugi::xml_attribute source = reference.attribute("source")) {
            set.own = openLinked(owner.resolve(source.value()), "tileset", notes);
            set.document = set.own.get();
            set.node = set.own ? set.own->root() : Node();
        }
        for (const Node tile : set.node.children("tile"))
            set.tiles.emplace(tile.attribute("id").as_uint(), tile);
    }
}

const Tile& Tilesets::tile(std::uint32_t gid)
{
    gid &= gidMask;
    const auto [entry, isNew] = m_tiles.try_emplace(gid);
    if (isNew) {
        entry->second.size = m_cell;
        if (auto owner = m_sets.upper_bound(gid); owner != m_sets.begin() && (--owner)->second.document)
            entry->second = load(owner->second, gid - owner->first);
    }
    return entry->second;
}

Tile Tilesets::load(const Tileset& set, std::uint32_t id)
{
    const Document& document = *set.document;
    Tile tile;
    tile.size = {document.number(set.node, "tilewidth", m_cell.x),
                 document.number(set.node, "tileheight", m_cell.y)};
    tile.offset = {document.number(set.node.child("tileoffset"), "x"),
                   document.number(set.node.child("tileoffset"), "y")};
    tile.anchor = anchorOf(set.node.attribute("objectalignment").value());
    tile.fillsCell = std::string_view(set.node.attribute("tilerendersize").value()) == "grid";

    tile.keepsAspect = std::string_view(set.node.attribute("fillmode").value()) == "preserve-aspect-fit";
    Node image = set.node.child("image");
    Vec2 corner;
    if (image) {
        const double margin = document.number(set.node, "margin");
        const double spacing = document.number(set.node, "spacing");
        const double fitting =
            (picture(document, image).width() - margin + spacing) / std::max(tile.size.x + spacing, 1.0);
        const auto columns =
            static_cast<std::uint32_t>(std::max(document.number(set.node, "columns", fitting), 1.0));
        const std::uint32_t row = id / columns;
        corner = {margin + (id % columns) * (tile.size.x + spacing), margin + row * (tile.size.y + spacing)};
    }
    for (auto [entry, end] = set.tiles.equal_range(id); entry != end; ++entry) {
        const Node node = entry->second;
        if (tile.className.empty())
            tile.className = classOf(node);
        document.mergeProperties(node, tile.properties);
        for (const Node object : node.child("objectgroup").children("object")) {
            if (tile.collisionShapes.size() == mostCollisionShapes)
                document.fail(node, Tiled::tr("A tile has more than the limit of %1 collision shapes.")
                                        .arg(mostCollisionShapes));
            tile.collisionShapes.push_back(collisionShapeOf(document, object));
        }
        if (node.child("image")) {
            image = node.child("image");
            const QImage& own = picture(document, image);
            corner = {document.number(node, "x"), document.number(node, "y")};
            tile.size = {
                document.number(node, "width",
                                document.number(image, "width", own.isNull() ? tile.size.x : own.width())),
                document.number(node, "height",
                                document.number(image, "height", own.isNull() ? tile.size.y : own.height()))};
        }
    }
    if (image && Rect::around({}, 1e6).contains(corner))
        cutOut(tile, document, image, corner);
    if (set.node.child("image"))
        tile.pictureName += ' ' + std::to_string(id);
    return tile;
}

const Tile& Tilesets::wholePicture(const Document& document, Node image, Repeats repeats)
{
    Tile& tile = m_wholePictures[image];
    Asset file;
    try {
        if (embeddedDataOf(image).empty())
            file = loadAsset(document.resolve(image.attribute("source").value()));
    } catch (const FileError& error) {
        noteOnce(m_notes, Tiled::tr("An image layer was left out. %1").arg(error.message()));
        return tile;
    }
    tile.size = {double(picture(document, image).width()), double(picture(document, image).height())};
    cutOut(tile, document, image, {});
    if (tile.picture.isNull())
        return tile;
    constexpr int smallestRepeat = 512; // px
    const auto widened = [](int side, bool isRepeated) {
        return isRepeated ? side * std::max(smallestRepeat / side, 1) : side;
    };
    const QSize size(widened(tile.picture.width(), repeats.across),
                     widened(tile.picture.height(), repeats.down));
    if (size != tile.picture.size()) {
        QImage many(size, QImage::Format_ARGB32_Premultiplied);
        many.fill(0);
        QPainter(&many).fillRect(many.rect(), QBrush(tile.picture));
        tile.picture = many;
        tile.size = {double(size.width()), double(size.height())};
    } else if (!image.attribute("trans") && file && file.medium() == Medium::Picture) {
        tile.original = file;
    }
    return tile;
}

void Tilesets::cutOut(Tile& tile, const Document& document, Node image, Vec2 corner)
{
    const QColor key =
        QColor::fromString(u'#' + QString::fromUtf8(image.attribute("trans").value()).remove(u'#'));
    const QImage& sheet = picture(document, image);
    const QRect part = QRectF(corner.x, corner.y, tile.size.x, tile.size.y).toRect();
    tile.color = meanColor(sheet, part, key);
    const std::string_view source = image.attribute("source").value();
    const QString file = source.starts_with("data:")
                             ? QString()
                             : QFileInfo(QString::fromUtf8(source.data())).completeBaseName().simplified();
    tile.pictureName = file.isEmpty() ? "tile" : file.toStdString();
    if (!tile.color)
        return;
    tile.picture = sheet.copy(part & sheet.rect());
    for (int y = 0; y < tile.picture.height() && key.isValid(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(tile.picture.scanLine(y));
        std::replace(row, row + tile.picture.width(), key.rgb(), QRgb{0});
    }
}

const QImage& Tilesets::picture(const Document& document, Node image)
{
    if (const auto known = m_embeddedPictures.find(image); known != m_embeddedPictures.end())
        return known->second;
    if (const std::string data = embeddedDataOf(image); !data.empty()) {
        QImage& decoded = m_embeddedPictures[image];
        if (!decoded.loadFromData(QByteArray::fromBase64(QByteArray::fromStdString(data))))
            noteOnce(m_notes,
                     Tiled::tr(
                         "A picture inside a tileset could not be read, so its tiles have default colours."));
        decoded.convertTo(QImage::Format_ARGB32);
        return decoded;
    }
    const QString path = document.resolve(image.attribute("source").value());
    const auto [entry, isNew] = m_pictures.try_emplace(path);
    if (isNew && !(QFileInfo(path).isFile() && entry->second.load(path)))
        noteOnce(m_notes,
                 Tiled::tr("The picture %1 could not be read, so its tiles have default colours.").arg(path));
    if (isNew)
        entry->second.convertTo(QImage::Format_ARGB32);
    return entry->second;
}

} // namespace bw::tiled
