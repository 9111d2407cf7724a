#include "cli/command.h"

#include "bricks/names.h"
#include "formats/file_error.h"
#include "wording/labels.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <cstdio>

namespace bw::cli {
namespace {

/// Names from a file must not reach the terminal as commands.
void printLine(std::FILE* stream, QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    std::fputs((text + u'\n').toUtf8().constData(), stream);
}

int indexOfChoice(const QString& option, std::span<const std::string_view> names, const QString& value)
{
    if (const auto index = indexOfName(names, value.toStdString()))
        return *index;
    throw UsageError(Cli::tr("--%1 does not take %2.").arg(option, quote(value)) + u' ' +
                     suggestName(names, value.toStdString()));
}

/// Calls assign(entry, key) for each NAME=KEY that the option was given.
template <class Entries, class Assign>
void forEachPair(const QCommandLineParser& parser, const QString& option, Entries& entries,
                 const Assign& assign)
{
    for (const QString& pair : parser.values(option)) {
        const auto entry = entries.find(pair.section(u'=', 0, -2).toStdString());
        if (entry == entries.end())
            throw UsageError(Cli::tr("--%1 takes NAME=MEANING, and the map has nothing named %2.")
                                 .arg(option, quote(pair.section(u'=', 0, -2))));
        assign(entry->second, pair.section(u'=', -1));
    }
}

void assignMeanings(const QCommandLineParser& parser, const QString& option, ImportMapping::Entries& entries,
                    Meaning::Role none)
{
    std::vector<Meaning> meanings = allMeanings();
    std::vector<std::string_view> keys;
    std::transform(meanings.begin(), meanings.end(), std::back_inserter(keys),
                   [](const Meaning& each) { return keyOf(each); });
    keys.emplace_back("none");
    meanings.push_back({none});
    forEachPair(parser, option, entries, [&](ImportMapping::Entry& entry, const QString& key) {
        entry.meaning = meanings[indexOfChoice(option, keys, key)];
    });
}

} // namespace

void Invocation::parse(const QString& description, const QStringList& files,
                       const QList<QCommandLineOption>& options)
{
    m_parser.setApplicationDescription(description);
    for (const QString& name : files)
        m_parser.addPositionalArgument(name, name == u"OUT" ? Cli::tr("The file to write.")
                                                            : Cli::tr("The file to read."));
    m_parser.addOptions(options);
    m_parser.addOptions({
        {"level", Cli::tr("Only this level, counted from 1."), "N"},
        {"json", Cli::tr("Print JSON.")},
        {"map-layer", Cli::tr("Tiled: what a layer becomes, or skip to leave it out."), "NAME=KIND"},
        {"map-class", Cli::tr("Tiled: what a class becomes, or auto to go by the layer."), "NAME=KIND"},
        {"map-object", Cli::tr("Tiled: what the objects with this name become."), "NAME=KIND"},
        {"map-value", Cli::tr("Text grid: what a value becomes, or skip to leave it out."), "VALUE=KIND"},
        {"map-property", Cli::tr("Tiled: the key that a property sets, or none to keep it."), "NAME=KEY"},
        {{"h", "help"}, Cli::tr("Show this help.")},
    });
    if (!m_parser.parse(m_arguments))
        throw UsageError(m_parser.errorText());
    if (has("help")) {
        const QString program = QCoreApplication::arguments().front();
        std::fputs(m_parser.helpText().replace(program, m_arguments.front()).toUtf8().constData(), stdout);
        std::exit(0); // NOLINT(concurrency-mt-unsafe)
    }
    const qsizetype given = m_parser.positionalArguments().size();
    if (given < files.size() || (given > files.size() && !files.back().endsWith("...")))
        throw UsageError(
            Cli::tr("Usage: %1 %2 [options]. See --help.").arg(m_arguments.front(), files.join(u' ')));
}

QString Invocation::text(const char* option) const
{
    QString value = m_parser.value(QLatin1String(option));
    if (value.isEmpty())
        throw UsageError(Cli::tr("--%1 is needed. See --help.").arg(option));
    return value;
}

double Invocation::number(const char* option, double min, double max) const
{
    bool valid = false;
    const double value = text(option).toDouble(&valid);
    if (!valid || !(value >= min && value <= max))
        throw UsageError(Cli::tr("--%1 takes a number from %2 to %3, not %4.")
                             .arg(option, QString::number(min, 'g', 12), QString::number(max, 'g', 12),
                                  quote(text(option))));
    return value;
}

int Invocation::integer(const char* option, int min, int max) const
{
    const double value = number(option, min, max);
    if (value != std::floor(value))
        throw UsageError(Cli::tr("--%1 takes a whole number, not %2.").arg(option, quote(text(option))));
    return static_cast<int>(value);
}

int Invocation::choice(const char* option, std::span<const std::string_view> names) const
{
    return indexOfChoice(option, names, text(option));
}

std::uint64_t Invocation::seed() const
{
    bool valid = false;
    const std::uint64_t value = text("seed").toULongLong(&valid);
    if (!valid)
        throw UsageError(Cli::tr("--%1 takes a whole number, not %2.").arg("seed", quote(text("seed"))));
    return value;
}

void Invocation::applyMappingOptions(ImportMapping& mapping) const
{
    assignMeanings(m_parser, "map-layer", mapping.layers, Meaning::Role::LeftOut);
    assignMeanings(m_parser, "map-class", mapping.classes, Meaning::Role::Undecided);
    assignMeanings(m_parser, "map-object", mapping.names, Meaning::Role::LeftOut);
    assignMeanings(m_parser, "map-value", mapping.values, Meaning::Role::LeftOut);
    std::vector<std::optional<PropertyId>> properties{std::nullopt};
    std::vector<std::string_view> keys{"none"};
    for (const PropertyId id : mappableProperties()) {
        properties.emplace_back(id);
        keys.push_back(propertyOf<Object>(id).key);
    }
    forEachPair(m_parser, "map-property", mapping.properties,
                [&](std::optional<PropertyId>& property, const QString& key) {
                    property = properties[indexOfChoice("map-property", keys, key)];
                });
}

Pack Invocation::loadWhole()
{
    LoadedPack loaded = loadPack(file(0), [this](ImportMapping& mapping) { applyMappingOptions(mapping); });
    for (const QString& text : loaded.notes)
        note(file(0) + QLatin1String(": ") + text);
    m_readWhole =
        loaded.notes.isEmpty() && (loaded.format == Format::Bricks || loaded.format == Format::LBreakout);
    return std::move(loaded.pack);
}

std::optional<std::size_t> Invocation::chosenLevel(const Pack& pack) const
{
    return has("level")
               ? std::optional<std::size_t>(integer("level", 1, static_cast<int>(pack.levels.size())) - 1)
               : std::nullopt;
}

std::vector<NumberedLevel> Invocation::loadLevels()
{
    Pack pack = loadWhole();
    const auto chosen = chosenLevel(pack);
    std::vector<NumberedLevel> levels;
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        if (chosen.value_or(i) == i)
            levels.push_back({i, std::make_shared<const Level>(std::move(pack.levels[i]))});
    }
    return levels;
}

QString Invocation::outputPath(const char* option) const
{
    if (QFileInfo(text(option)) == QFileInfo(file(0)))
        throw UsageError(Cli::tr("--%1 names the input file, which would be lost.").arg(option));
    return text(option);
}

void Invocation::report(const QJsonObject& json, const QStringList& lines) const
{
    if (has("json")) {
        std::fputs(QJsonDocument(json).toJson().constData(), stdout);
        return;
    }
    for (const QString& line : lines)
        printLine(stdout, line);
}

void note(const QString& text)
{
    printLine(stderr, text);
}

QString heading(const NumberedLevel& numbered)
{
    return QString::number(numbered.index + 1) + QLatin1String(". ") +
           levelTitle(numbered.level->settings, numbered.index);
}

QJsonObject labelled(QJsonObject json, const NumberedLevel& numbered)
{
    json[u"number"] = qint64(numbered.index + 1);
    json[u"name"] = toQString(numbered.level->settings.name);
    return json;
}

QJsonValue orNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

std::vector<std::shared_ptr<const Level>> levelsOf(const std::vector<NumberedLevel>& numbered)
{
    std::vector<std::shared_ptr<const Level>> levels;
    levels.reserve(numbered.size());
    for (const NumberedLevel& each : numbered)
        levels.push_back(each.level);
    return levels;
}

} // namespace bw::cli
