#pragma once

#include "formats/mapping.h"
#include "formats/safe_file.h"
#include "geometry/task_control.h"
#include "level/level.h"

#include <QStringList>

namespace bw {

enum class Format { Bricks, LBreakout, Tmx, Tmj, Grid, Replay };

inline constexpr auto writableFormats = std::to_array<Named<Format>>({{Format::Bricks, "bricks"},
                                                                      {Format::LBreakout, "lbreakout"},
                                                                      {Format::Tmx, "tmx"},
                                                                      {Format::Tmj, "tmj"}});

[[nodiscard]] std::optional<Format> formatOfExtension(const QString& path);

struct LoadedPack {
    Pack pack;
    Format format = Format::Bricks;
    QStringList notes; ///< This is what was approximated or left out.
};

/// Reads any format that we know, going by its content. Throws FileError.
[[nodiscard]] LoadedPack loadPack(const QString& path, const MappingEditor& editMapping = {},
                                  const std::function<void(const QByteArray&)>& seeBytes = {},
                                  TaskControl& control = TaskControl::none());
/// Does the same for bytes that were read from `path`. The error does not name the file.
[[nodiscard]] LoadedPack parsePack(QByteArray bytes, const QString& path,
                                   const MappingEditor& editMapping = {},
                                   TaskControl& control = TaskControl::none());

/// Returns `path` itself for a single level, and otherwise `NAME-01.EXT` and so on. Files are numbered and
/// not named, since a level's name must not steer where a file goes.
[[nodiscard]] QString numberedPath(const QString& path, std::size_t index, std::size_t count);

/// Holds files that are ready to be written, and what they leave out.
struct Export {
    std::vector<OutputFile> files;
    QStringList losses;
    QStringList
        leftovers; ///< These files look like maps of an earlier export, and this one leaves them as they are.
    QString note;  ///< This is what is true of every file in the format, and so is no reason to refuse.
};

/// A Tiled map holds one level, so several get numbered paths. Throws FileError.
[[nodiscard]] Export prepareExport(const Pack& pack, Format format, const QString& path,
                                   TaskControl& control = TaskControl::none());

} // namespace bw
