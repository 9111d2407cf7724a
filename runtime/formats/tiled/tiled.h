#pragma once

#include "formats/mapping.h"
#include "geometry/task_control.h"

#include <QStringList>

namespace bw {

enum class TiledSyntax { Xml, Json };

/// Reads a map in either syntax as a pack of one level, and appends what it approximated to `notes`.
/// `path` is where its tilesets and templates are found from. Throws FileError, which does not name the map.
[[nodiscard]] Pack readTiled(const QByteArray& bytes, const QString& path, const MappingEditor& editMapping,
                             QStringList& notes);

/// Gives the name of the file, beside the map, that each asset is written to.
using AssetFiles = std::map<std::string, std::string>;

/// Loses nothing, even after Tiled has saved it again. `files` must have every asset that is used.
[[nodiscard]] QByteArray writeTiled(const PackHeader& header, const Level& level, TiledSyntax syntax,
                                    const AssetFiles& files = {}, TaskControl& control = TaskControl::none());

} // namespace bw
