#pragma once

#include "reports/tester_games.h"

#include <QStringList>

namespace bw {

inline constexpr std::string_view reportSuffix = ".bricks-report";

/// Goes by how the file starts. A file that is too damaged for that goes by its name.
[[nodiscard]] bool isReportFile(const QString& path);

/// Both throw FileError, which names the file.
[[nodiscard]] Report loadReport(const QString& path);
void saveReport(const QString& path, const Report& report);

/// Reads a report from inflated bytes. Throws FileError.
[[nodiscard]] Report readReport(QByteArray bytes);

/// Says what came of adding some reports.
struct ReportsLoaded {
    QStringList paths;    ///< These files could be read.
    QStringList troubles; ///< Each names a file that was refused, or that has attempts which were left out.
    TesterGames::Intake intake;
};

/// Adds what it can. A damaged file does not hold the others up.
[[nodiscard]] ReportsLoaded addReports(TesterGames& games, const QStringList& paths,
                                       TaskControl& control = TaskControl::none());

} // namespace bw
