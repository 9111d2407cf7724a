#pragma once

#include "controller/pack_controller.h"

#include <QWidget>

namespace bw {

/// Reads the files as a task. Those that cannot be used are named in a message, and left out.
[[nodiscard]] std::vector<Asset> loadAssetFiles(PackController& controller, const QStringList& paths,
                                                QWidget* parent);
/// Asks for files of either medium.
[[nodiscard]] QStringList askForAssetFiles(QWidget* parent);
/// Asks for one file, and reads it. Returns none if that was given up or failed.
[[nodiscard]] Asset askForAsset(PackController& controller, Medium medium, QWidget* parent);

} // namespace bw
