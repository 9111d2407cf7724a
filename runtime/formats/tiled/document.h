#pragma once

#include "level/object.h"

#include <QString>

#include <pugixml.hpp>

namespace bw::tiled {

using Node = pugi::xml_node;

/// Holds a map, tileset or template. JSON is turned into the elements that TMX would have, so one reader
/// serves both.
class Document {
public:
    /// This throws FileError if it fails.
    Document(const QByteArray& bytes, QString path, const char* rootName);

    Node root() const { return m_xml.document_element(); }
    /// Returns the path of a file that this one names.
    QString resolve(const char* relativePath) const;

    [[noreturn]] void fail(Node where, const QString& cause) const;
    /// Fails for a value that is no number or is past the limit of coordinates.
    double number(Node node, const char* attribute, double fallback = 0) const;
    std::uint32_t unsignedNumber(Node node, std::string_view digits) const;
    /// Returns the points of an object's polygon or polyline.
    std::vector<Vec2> points(Node object, Node shape) const;
    /// Adds the node's properties, replacing those of the same name.
    void mergeProperties(Node node, CustomProperties& into) const;

private:
    CustomProperty readProperty(Node node, int depth) const;
    [[noreturn]] void failTooDeep(Node property) const;

    QByteArray m_bytes;
    QString m_path;
    bool m_isJson;
    pugi::xml_document m_xml;
};

/// Returns the node's class, under either of the names that Tiled has used.
[[nodiscard]] std::string classOf(Node node);
/// Returns all of an element's text, which a comment would split in two.
[[nodiscard]] std::string contentOf(Node node);
/// Returns valid UTF-8, whatever the file held.
[[nodiscard]] std::string textOf(const char* bytes);

} // namespace bw::tiled
