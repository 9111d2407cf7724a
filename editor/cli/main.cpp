#include "bricks/names.h"
#include "cli/command.h"
#include "formats/file_error.h"
#include "wording/language.h"
#include "wording/messages.h"

#include <csignal>
#include <cstdio>

namespace {

using namespace bw::cli;

struct Command {
    std::string_view key;
    ExitCode (*run)(Invocation&);
    const char* summary;
};

constexpr auto commands = std::to_array<Command>({
    {"info", info, QT_TRANSLATE_NOOP("Cli", "list a pack's levels")},
    {"convert", convert, QT_TRANSLATE_NOOP("Cli", "write a pack in another format")},
    {"render", render, QT_TRANSLATE_NOOP("Cli", "draw a level as a PNG")},
    {"trace", trace, QT_TRANSLATE_NOOP("Cli", "follow one ball's bounces")},
    {"separate", separate, QT_TRANSLATE_NOOP("Cli", "push overlapping objects apart")},
    {"check", check, QT_TRANSLATE_NOOP("Cli", "find what would spoil a level")},
    {"playtest", playtest, QT_TRANSLATE_NOOP("Cli", "let a bot play, and tell how it went")},
    {"balance", balance, QT_TRANSLATE_NOOP("Cli", "fit a pack to a curve of difficulty")},
    {"report", report, QT_TRANSLATE_NOOP("Cli", "tell how testers fared")},
    {"replay", replay, QT_TRANSLATE_NOOP("Cli", "verify a recorded game")},
});

void printUsage(std::FILE* stream)
{
    QString text = Cli::tr("Usage: brickwright-cli COMMAND FILE [options]") + "\n\n";
    for (const Command& command : commands)
        text += QStringLiteral("  %1%2\n")
                    .arg(QString::fromUtf8(command.key.data()).leftJustified(10), Cli::tr(command.summary));
    text += u'\n' + Cli::tr("Each command has its own --help.") + u'\n';
    std::fputs(text.toUtf8().constData(), stream);
}

ExitCode run(const QStringList& arguments)
{
    const QString name = arguments.value(1);
    if (name == u"--version" || name == u"-v") {
        std::puts("brickwright-cli " BRICKWRIGHT_VERSION);
        return ExitCode::Fine;
    }
    if (name.isEmpty() || name == u"--help" || name == u"-h" || name == u"help") {
        printUsage(name.isEmpty() ? stderr : stdout);
        return name.isEmpty() ? ExitCode::BadInput : ExitCode::Fine;
    }
    const auto names = bw::keysOf(commands);
    const auto index = bw::indexOfName(names, name.toStdString());
    if (!index)
        throw UsageError(Cli::tr("%1 is not a command.").arg(bw::quote(name)) + u' ' +
                         bw::suggestName(names, name.toStdString()));
    Invocation call(QStringList{"brickwright-cli " + name} + arguments.mid(2));
    return commands[*index].run(call);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file size limit is then an error that we report.
#endif
    bw::useLanguage(QLocale());
    try {
        return static_cast<int>(run(QCoreApplication::arguments()));
    } catch (const std::exception& error) {
        note(bw::describe(error));
    }
    return static_cast<int>(ExitCode::BadInput);
}
