#include "app/settings.h"

#include "app/editor_style.h"
#include "document/tool_settings.h"
#include "formats/safe_file.h"

#include <QApplication>
#include <QPalette>
#include <QScreen>
#include <QSettings>
#include <QStyle>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace bw::settings {
namespace {

constexpr int recentFilesKept = 10;

void putFirst(const char* list, const QString& path)
{
    QStringList paths = QSettings().value(list).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(list, paths.mid(0, recentFilesKept));
}

QPalette darkPalette()
{
    QPalette palette(QColor(0x333846), QColor(0x262a35));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(0xe2e6f0));
        palette.setColor(QPalette::Disabled, role, QColor(0x7d8498));
    }
    palette.setColor(QPalette::Base, QColor(0x1b1e27));
    palette.setColor(QPalette::AlternateBase, QColor(0x222631));
    palette.setColor(QPalette::ToolTipBase, QColor(0x1b1e27));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8d95aa));
    palette.setColor(QPalette::Highlight, QColor(0x4460c8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x7fb4ff));
    return palette;
}

} // namespace

QString setAsideIfDamaged()
{
    QSettings stored;
    stored.allKeys(); // This makes it parse every section.
    if (stored.status() != QSettings::FormatError)
        return {};
    QString aside = setAside(stored.fileName());
    stored.sync();
    return aside;
}

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path)
{
    putFirst("recentFiles", path);
}

QStringList playedPacks()
{
    const QStringList paths = QSettings().value("player/packs").toStringList();
    return {paths.rbegin(), paths.rend()};
}

void addPlayedPack(const QString& path)
{
    putFirst("player/packs", path);
}

void removePlayedPack(const QString& path)
{
    QStringList paths = QSettings().value("player/packs").toStringList();
    paths.removeAll(path);
    QSettings().setValue("player/packs", paths);
}

void keepRecentColors(ToolSettings& tools)
{
    QStringList stored = QSettings().value("recentColors").toStringList();
    std::reverse(stored.begin(), stored.end()); // Each goes in front of those before it.
    for (const QString& name : std::as_const(stored)) {
        if (const QColor color(name); color.isValid())
            tools.addRecentColor(Color{color.rgb() & 0xffffff});
    }
    QObject::connect(&tools, &ToolSettings::changed, &tools, [&tools, last = tools.recentColors()]() mutable {
        if (std::exchange(last, tools.recentColors()) == tools.recentColors())
            return;
        QStringList names;
        for (const Color color : last)
            names.append(QColor(color.rgb).name());
        QSettings().setValue("recentColors", names);
    });
}

std::optional<OpenFiles> openFiles()
{
    QSettings stored;
    if (!stored.contains("window/currentFile"))
        return std::nullopt;
    OpenFiles open{{}, stored.value("window/currentFile").toString()};
    const int count = stored.beginReadArray("openFiles");
    for (int i = 0; i < count; ++i) {
        stored.setArrayIndex(i);
        open.files.push_back({stored.value("path").toString(), stored.value("level").toUInt()});
    }
    return open;
}

void setOpenFiles(const OpenFiles& open)
{
    QSettings stored;
    stored.setValue("window/currentFile", open.current);
    stored.remove("openFiles");
    stored.beginWriteArray("openFiles");
    for (int i = 0; i < std::ssize(open.files); ++i) {
        stored.setArrayIndex(i);
        stored.setValue("path", open.files[i].path);
        stored.setValue("level", static_cast<uint>(open.files[i].level));
    }
    stored.endArray();
}

bool isDark()
{
    return QSettings().value("dark", true).toBool();
}

void setDark(bool dark)
{
    QSettings().setValue("dark", dark);
    applyAppearance();
}

void sizeToScreen(QWidget& window, QSize wanted)
{
    // This leaves room for the window's frame.
    const QSize room = window.screen()->availableSize() - QSize(40, 80);
    window.resize(wanted.boundedTo(room));
    if (wanted.width() > room.width() || wanted.height() > room.height())
        window.setWindowState(Qt::WindowMaximized);
}

void applyAppearance()
{
    // Only Fusion follows a palette of ours on every desktop.
    static const QString systemStyle = QApplication::style()->name();
    const auto* shown = dynamic_cast<const EditorStyle*>(QApplication::style());
    if (const QString wanted = isDark() ? QStringLiteral("fusion") : systemStyle;
        !shown || shown->baseStyle()->name() != wanted)
        QApplication::setStyle(new EditorStyle(wanted));
    QApplication::setPalette(isDark() ? darkPalette() : QPalette());
    if (QPalette boxes = darkPalette(); isDark()) { // Fusion's dark outline would hide an empty check box.
        boxes.setColor(QPalette::Base, QColor(0x565e75));
        QApplication::setPalette(boxes, "QCheckBox");
    }
}

} // namespace bw::settings
