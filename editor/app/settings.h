#pragma once

#include <QSize>
#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace bw {
class ToolSettings;
} // namespace bw

/// Holds the editor's own settings.
namespace bw::settings {

/// Call before anything else reads or writes them. Returns where damaged settings were put, or nothing.
QString setAsideIfDamaged();

[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString& path);
/// Returns the played packs with the latest one last.
[[nodiscard]] QStringList playedPacks();
void addPlayedPack(const QString& path);
void removePlayedPack(const QString& path);

/// Gives the tools the colours that were used lately, and stores those that they use from now on.
void keepRecentColors(ToolSettings& tools);

/// Names the files that were open when the editor was last closed.
struct OpenFiles {
    struct File {
        QString path;
        std::size_t level;
    };
    std::vector<File> files;
    QString current;
};
/// Gives none on the first start.
[[nodiscard]] std::optional<OpenFiles> openFiles();
void setOpenFiles(const OpenFiles& open);

[[nodiscard]] bool isDark();
void setDark(bool dark);
/// Gives the application the dark palette, or the system's.
void applyAppearance();
/// Sizes a window that has no stored size. It gets `wanted` where the screen has room, and is otherwise
/// maximised.
void sizeToScreen(QWidget& window, QSize wanted);

} // namespace bw::settings
