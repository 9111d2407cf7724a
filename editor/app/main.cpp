#include "app/application.h"
#include "app/main_window.h"
#include "app/messages.h"
#include "app/settings.h"
#include "formats/replay_file.h"
#include "panels/icons.h"
#include "player/play_widget.h"
#include "wording/language.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QSettings>
#include <QThreadPool>

#include <csignal>

namespace {

using namespace bw;

struct Main {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

/// Reads the pack on the calling thread, and hands it to the player on its own.
void offerLater(PlayWidget& player, const QString& path)
{
    try {
        QMetaObject::invokeMethod(&player,
                                  [&player, pack = PlayablePack::load(path)] { player.offerPack(pack); });
    } catch (const FileError&) {
        // It has been changed since. Opening it by hand says how.
    }
}

int play(const QString& path, std::size_t level)
{
    std::vector<PlayablePack> packs = shippedPacks();
    QString chosen;
    const auto add = [&](const QString& file) {
        const QString key = QFileInfo(file).canonicalFilePath();
        if (std::ranges::count(packs, key, &PlayablePack::key) == 0)
            packs.push_back(PlayablePack::load(file));
        chosen = key;
    };
    QStringList large;
    for (const QString& played : settings::playedPacks()) {
        constexpr qint64 largestAtOnce = 4 << 20; // This is in bytes. A larger pack would slow the start.
        try {
            if (QFileInfo(played).size() <= largestAtOnce)
                add(played);
            else if (played != QFileInfo(path).canonicalFilePath())
                large.append(played);
        } catch (const FileError&) {
            // It has been moved or changed since. Opening it by hand says how.
        }
    }
    try {
        if (!path.isEmpty())
            add(path);
    } catch (const FileError& error) {
        showError(nullptr, error.message());
        return 2;
    }
    const std::size_t pack = std::ranges::find(packs, chosen, &PlayablePack::key) - packs.begin();

    PlayWidget player;
    player.setWindowTitle(QStringLiteral("Brickwright"));
    player.setPacks(std::move(packs), level, chosen.isEmpty() ? 0 : pack);
    if (!path.isEmpty() || level > 0)
        player.showTitle();
    if (!player.restoreGeometry(QSettings().value("player/geometry").toByteArray()))
        settings::sizeToScreen(player, {1280, 720});
    QObject::connect(&player, &PlayWidget::leaveRequested, &player, &QWidget::close);
    QObject::connect(&player, &PlayWidget::quitRequested, &player, &QWidget::close);
    QObject::connect(&player, &PlayWidget::packStarted, &player, settings::addPlayedPack);
    QObject::connect(&player, &PlayWidget::packRemoved, &player, settings::removePlayedPack);
    player.show();
    QThreadPool reader;
    reader.setMaxThreadCount(1);
    for (const QString& played : std::as_const(large))
        reader.start([&player, played] { offerLater(player, played); });
    const int status = QApplication::exec();
    reader.clear();
    QSettings().setValue("player/geometry", player.saveGeometry());
    return status;
}

int edit(const QStringList& paths, std::optional<std::size_t> level)
{
    runGuarded([&] { MainWindow::createOwnWindow().start(paths, level); });
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    Application application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Brickwright"));
    QApplication::setApplicationName(QStringLiteral("Brickwright"));
    QApplication::setApplicationVersion(QStringLiteral(BRICKWRIGHT_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("brickwright"));
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit is then an error that we report.
#endif
    const QString damagedSettings = settings::setAsideIfDamaged();
    applyChosenLanguage();
    settings::applyAppearance();
    QApplication::setWindowIcon(applicationIcon());

    QCommandLineParser parser;
    parser.setApplicationDescription(Main::tr("A level editor and player for brick-breaker games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", Main::tr("A pack, an LBreakout set, a Tiled map, a replay or a tester's report."),
        "[FILE...]");
    parser.addOptions({{"level", Main::tr("Start at this level, counted from 1."), "N", "1"},
                       {"play", Main::tr("Go to the game's menu, with no editor.")}});
    parser.process(application);
    const int level = parser.value("level").toInt();
    const QStringList paths = parser.positionalArguments();
    if (level < 1 || (parser.isSet("play") && paths.size() > 1))
        parser.showHelp(2);
    if (!damagedSettings.isEmpty())
        showError(
            nullptr,
            Main::tr("The settings could not be read. They were set aside as %1.").arg(damagedSettings));
    if (parser.isSet("play") && !isReplayFile(paths.value(0)))
        return play(paths.value(0), level - 1);
    return edit(paths, parser.isSet("level") ? std::optional<std::size_t>(level - 1) : std::nullopt);
}
