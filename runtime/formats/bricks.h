#pragma once

#include "bricks/reader.h"
#include "bricks/writer.h"

#include <QByteArray>
#include <QStringList>

/// Reads and writes `.bricks` as the bricks folder does, but throws FileError with a translated message.
namespace bw {

struct BricksFile {
    Pack pack;
    QByteArray game; ///< This is JSON, and it is empty unless the file is a replay.
    QStringList notes;
    QByteArray report = {}; ///< This is JSON, and it is empty unless the file is a tester's report.
};

/// An error names the place but not the file. Bytes that are not UTF-8 are replaced, with a note.
/// It also makes sure that every asset can be decoded. One that was damaged in the store gets a note and no
/// error.
[[nodiscard]] BricksFile readBricks(QByteArray bytes, TaskControl& control = TaskControl::none(),
                                    const bricks::AssetStore& store = {});

[[nodiscard]] std::string writeBricks(const PackHeader& header, std::span<const Level* const> levels,
                                      std::string_view game = {},
                                      bricks::AssetForm form = bricks::AssetForm::Embedded);
[[nodiscard]] std::string writeBricks(const Pack& pack);

/// Names a level by all that decides how it plays. Records keep it, so it must stay the same between
/// releases.
[[nodiscard]] QString hashOfPlay(const Level& level);

} // namespace bw
