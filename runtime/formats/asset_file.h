#pragma once

#include "formats/file_error.h"
#include "geometry/task_control.h"
#include "level/level.h"

#include <QStringList>

namespace bw {

/// Makes an asset of a picture or a sound file, named after it. PNG, JPEG, Ogg, MP3 and WAV stay byte for
/// byte, and any other picture becomes a PNG. Throws FileError, which names the file.
[[nodiscard]] Asset loadAsset(const QString& path);
/// Says whether the file's name is that of a picture or a sound that loadAsset() takes.
[[nodiscard]] bool isAssetFile(const QString& path);
/// Returns the patterns for a file dialog, such as "*.png *.jpg".
[[nodiscard]] QString assetFilePatterns(Medium medium);

/// Throws FileError, which names the asset, if one is broken or too large.
void checkAssets(const AssetList& assets, TaskControl& control = TaskControl::none());

/// Makes each broken picture plain grey, which keeps its uses, and takes each broken sound out. Returns a
/// note on each.
[[nodiscard]] QStringList salvageAssets(Pack& pack, TaskControl& control);

} // namespace bw
