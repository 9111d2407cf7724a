#pragma once

#include "formats/pack_file.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace bw::cli {

enum class ExitCode { Fine = 0, Finding = 1, BadInput = 2 };

/// This error means that the command line is wrong.
using UsageError = FileError;

/// Holds the translations for all commands.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

struct NumberedLevel {
    std::size_t index; ///< This is the level's place in the file, counted from 0.
    std::shared_ptr<const Level> level;
};

/// Holds one run of a command: its arguments, its input and its output.
class Invocation {
public:
    explicit Invocation(QStringList arguments) : m_arguments(std::move(arguments)) {}

    /// Adds the options that all commands have. A last file whose name ends in "..." may be given several
    /// times. Throws UsageError, or exits after --help.
    void parse(const QString& description, const QStringList& files,
               const QList<QCommandLineOption>& options = {});

    QString file(int index) const { return m_parser.positionalArguments().at(index); }
    QStringList filesFrom(int index) const { return m_parser.positionalArguments().mid(index); }
    bool has(const char* option) const { return m_parser.isSet(QLatin1String(option)); }
    /// These throw UsageError if the option is missing and has no default, or is out of range.
    QString text(const char* option) const;
    double number(const char* option, double min, double max) const;
    int integer(const char* option, int min, int max) const;
    int choice(const char* option, std::span<const std::string_view> names) const;
    /// These read --seed and --jobs.
    std::uint64_t seed() const;
    int jobs() const { return has("jobs") ? integer("jobs", 1, 256) : 0; }

    /// Loads all of the first file, and prints its notes.
    Pack loadWhole();
    /// Says whether the pack holds all that the file did.
    bool wasReadWhole() const { return m_readWhole; }
    /// Returns the index that --level names.
    std::optional<std::size_t> chosenLevel(const Pack& pack) const;
    /// Returns the level that --level names, or all.
    std::vector<NumberedLevel> loadLevels();
    /// Refuses an output file that would replace the input with something that is not a level.
    QString outputPath(const char* option) const;

    /// Prints one or the other, as --json asks.
    void report(const QJsonObject& json, const QStringList& lines) const;

private:
    void applyMappingOptions(ImportMapping& mapping) const;

    QStringList m_arguments;
    QCommandLineParser m_parser;
    bool m_readWhole = false;
};

/// Prints a line on standard error.
void note(const QString& text);
/// Returns a heading such as "3. Funnel".
[[nodiscard]] QString heading(const NumberedLevel& numbered);
/// Adds the level's number and name.
[[nodiscard]] QJsonObject labelled(QJsonObject json, const NumberedLevel& numbered);
[[nodiscard]] QJsonValue orNull(std::optional<double> value);
[[nodiscard]] std::vector<std::shared_ptr<const Level>> levelsOf(const std::vector<NumberedLevel>& numbered);

ExitCode info(Invocation& call);
ExitCode convert(Invocation& call);
ExitCode render(Invocation& call);
ExitCode trace(Invocation& call);
ExitCode separate(Invocation& call);
ExitCode check(Invocation& call);
ExitCode playtest(Invocation& call);
ExitCode balance(Invocation& call);
ExitCode report(Invocation& call);
ExitCode replay(Invocation& call);

} // namespace bw::cli
