#pragma once

#include <QSize>
#include <QStringList>

class QWidget;

/// The editor's own settings.
namespace bw::settings {

/// Call before anything else reads or writes them. Returns where damaged settings were put, or nothing.
QString setAsideIfDamaged();

[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString& path);
/// The latest last.
[[nodiscard]] QStringList playedPacks();
void addPlayedPack(const QString& path);

/// A language's code, or empty for the system's.
[[nodiscard]] QString language();
void setLanguage(const QString& code);

[[nodiscard]] bool isDark();
void setDark(bool dark);
/// Gives the application the dark palette, or the system's.
void applyAppearance();
/// For a window with no stored size: `wanted` where the screen has room, and otherwise maximised.
void sizeToScreen(QWidget& window, QSize wanted);

} // namespace bw::settings
