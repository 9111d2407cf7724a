#pragma once

#include "support/files.h"

#include <QProcess>

namespace bw::test {

/// Opens it in Debian's Tiled and saves it again.
inline QString throughTiled(const QString& path, const QString& format)
{
    const QString saved = folder().filePath(format == u"json" ? "again.tmj" : "again.tmx");
    QProcess tiled;
    QStringList environment = QProcess::systemEnvironment();
    tiled.setEnvironment(environment << "XDG_CONFIG_HOME=" + folder().path()
                                     << "XDG_DATA_HOME=" + folder().path() << "QT_QPA_PLATFORM=offscreen");
    tiled.start("tiled", {"--export-map", format, path, saved});
    return tiled.waitForFinished() && tiled.exitCode() == 0 ? saved
                                                            : "Tiled failed: " + tiled.readAllStandardError();
}

} // namespace bw::test
