#include "app/icons.h"
#include "app/main_window.h"
#include "app/messages.h"
#include "app/settings.h"
#include "player/play_widget.h"
#include "wording/language.h"

#include <QApplication>
#include <QCommandLineParser>

#include <csignal>

namespace {

using namespace bw;

struct Main {
    Q_DECLARE_TR_FUNCTIONS(Main)
};

int play(const QString& path, std::size_t level)
{
    std::vector<PlayablePack> packs = shippedPacks();
    try {
        if (!path.isEmpty())
            packs.insert(packs.begin(), PlayablePack::load(path));
    } catch (const FileError& error) {
        showError(nullptr, error.message());
        return 2;
    }
    PlayWidget player;
    player.setWindowTitle(QStringLiteral("Brickwright"));
    player.setPacks(std::move(packs), level);
    settings::sizeToScreen(player, {1100, 820});
    QObject::connect(&player, &PlayWidget::leaveRequested, &player, &QWidget::close);
    player.show();
    return QApplication::exec();
}

int edit(const QString& path, std::size_t level)
{
    // It goes when it is closed, with its file watcher and recovery copy, even if other windows stay.
    MainWindow& window = *new MainWindow;
    window.setAttribute(Qt::WA_DeleteOnClose);
    if (path.isEmpty()) {
        window.showSample();
        window.document().setCurrent(level);
    }
    window.show();
    if (!window.files().offerRecovery() && !path.isEmpty())
        window.files().open(path, level);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Brickwright"));
    QApplication::setApplicationName(QStringLiteral("Brickwright"));
    QApplication::setApplicationVersion(QStringLiteral(BRICKWRIGHT_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("brickwright"));
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit is then an error that we report.
#endif
    const QString damagedSettings = settings::setAsideIfDamaged();
    useLanguage(settings::language().isEmpty() ? QLocale() : QLocale(settings::language()));
    settings::applyAppearance();
    QApplication::setWindowIcon(applicationIcon());

    QCommandLineParser parser;
    parser.setApplicationDescription(Main::tr("A level editor and player for brick-breaker games."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Main::tr("A pack, an LBreakout set, a Tiled map or a replay."),
                                 "[FILE]");
    parser.addOptions({{"level", Main::tr("Start at this level, counted from 1."), "N", "1"},
                       {"play", Main::tr("Go to the game's menu, with no editor.")}});
    parser.process(application);
    const int level = parser.value("level").toInt();
    if (level < 1 || parser.positionalArguments().size() > 1)
        parser.showHelp(2);
    if (!damagedSettings.isEmpty())
        showError(
            nullptr,
            Main::tr("The settings could not be read. They were set aside as %1.").arg(damagedSettings));
    return (parser.isSet("play") ? play : edit)(parser.positionalArguments().value(0), level - 1);
}
