#pragma once

#include "cli/command.h"

namespace bw::cli {

/// Refuses to lose anything without --lossy.
void writePack(const Invocation& call, const Pack& pack, const QString& path);

[[nodiscard]] QList<QCommandLineOption> writingOptions();

void writePng(const QImage& image, const QString& path);

} // namespace bw::cli
