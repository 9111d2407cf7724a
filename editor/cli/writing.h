#pragma once

#include "cli/command.h"

namespace bw::cli {

/// Writes the command's second file, and refuses to lose anything without --lossy. It reports what it wrote
/// after `json` and `lines`.
void writePack(const Invocation& call, const Pack& pack, Format format, QJsonObject json = {},
               const QStringList& lines = {});

/// Returns the format that the extension names. Throws UsageError if there is none.
[[nodiscard]] Format formatOfOutput(const QString& path);
/// Does the same for the second file of a command that has writingOptions().
[[nodiscard]] Format chosenFormat(const Invocation& call);

[[nodiscard]] QList<QCommandLineOption> writingOptions();

void writePng(const QImage& image, const QString& path);

} // namespace bw::cli
