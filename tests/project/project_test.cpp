#include "formats/bricks.h"
#include "formats/json_text.h"
#include "render/pictures.h"
#include "support/files.h"
#include "support/levels.h"
#include "wording/labels.h"
#include "wording/language.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace bw;
using namespace bw::test;

/// What holds for the project as a whole: its layout, its translations and its manual.
class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay();
    void everyTextIsTranslated();
    void referencePagesFollowTheTables();
    void theSchemaAcceptsWhatWeWriteAndRefusesATypo();
    void theManualsExamplesRunAndItsLinksLeadSomewhere();
    void anotherProgramEmbedsThePlayer();
};

namespace {

const QString root = QStringLiteral(SOURCE_DIR "/");

/// Empty if it succeeds, and otherwise its output.
QString failureOf(const QString& script, const QString& folder)
{
    QProcess shell;
    shell.setWorkingDirectory(folder);
    shell.setProcessChannelMode(QProcess::MergedChannels);
    shell.start("bash", {"-ec", "PATH=\"$0/bin:$PATH\"\n" + script, BUILD_DIR});
    return shell.waitForFinished(600'000) && shell.exitCode() == 0 ? QString()
                                                                   : script + u'\n' + shell.readAll();
}

QStringList captures(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text))
        found.append(match.captured(1));
    return found;
}

template <class Owner>
QString tableOf()
{
    QString table = "| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (const PropertyInfo<Owner>& property : propertiesOf<Owner>()) {
        QStringList choices;
        for (const std::string_view choice : property.choices)
            choices.append(u'`' + toQString(choice) + u'`');
        const QString range =
            QString::number(property.min, 'g', 12) + " to " + QString::number(property.max, 'g', 12);
        const QStringList forms{range,
                                "whole, " + range,
                                "`true`, `false`",
                                property.id == PropertyId::Drop ? "a [power-up](catalogue.md#power-ups)"
                                                                : choices.join(", "),
                                "`\"#rrggbb\"`",
                                "text",
                                "`[[x, y], …]`",
                                "`{\"wide\": 3, …}`",
                                "any JSON object"};
        std::string usual;
        appendValue(usual, property.defaultFor(Owner()), property.choices);
        const QString fallback = property.presence == Presence::Required ? "required"
                                 : property.derivedDefault               ? "derived"
                                                                         : u'`' + toQString(usual) + u'`';
        table += QStringLiteral("| `%1` | %2 | %3 | %4 |\n")
                     .arg(toQString(property.path()), forms[static_cast<int>(property.type)], fallback,
                          label(property.id).help);
    }
    return table;
}

template <class Owner>
QJsonObject schemaOf(QJsonObject properties, QJsonArray required)
{
    const auto closed = [](const QJsonObject& members) {
        return QJsonObject{{"type", "object"}, {"additionalProperties", false}, {"properties", members}};
    };
    std::map<QString, QJsonObject> groups;
    for (const PropertyInfo<Owner>& property : propertiesOf<Owner>()) {
        const std::array types{"number", "integer", "boolean", "string", "string",
                               "string", "array",   "object",  "object"};
        QJsonObject schema{{"type", types[static_cast<int>(property.type)]},
                           {"description", label(property.id).help}};
        QJsonArray choices;
        for (const std::string_view choice : property.choices)
            choices.append(toQString(choice));
        const auto ranged = [&](QJsonObject object) {
            object["minimum"] = property.min;
            object["maximum"] = property.max;
            return object;
        };
        if (property.type <= PropertyType::Integer)
            schema = ranged(schema);
        if (property.type == PropertyType::Choice)
            schema["enum"] = choices;
        if (property.type == PropertyType::Points)
            schema["items"] = QJsonObject{
                {"type", "array"}, {"minItems", 2}, {"maxItems", 2}, {"items", ranged({{"type", "number"}})}};
        if (property.type == PropertyType::DropTable) {
            schema["propertyNames"] = QJsonObject{{"enum", choices}};
            schema["additionalProperties"] = ranged({{"type", "integer"}});
        }
        if (property.presence == Presence::Required &&
            (property.id < PropertyId::Width || property.id > PropertyId::Points))
            required.append(toQString(property.key));
        (property.group.empty() ? properties : groups[toQString(property.group)])[toQString(property.key)] =
            schema;
    }
    for (const auto& [name, members] : groups)
        properties[name] = closed(members);
    QJsonObject schema = closed(properties);
    schema["required"] = required;
    return schema;
}

QByteArray packSchema()
{
    const auto listOf = [](const QJsonObject& item) {
        return QJsonObject{{"type", "array"}, {"items", item}};
    };
    QJsonObject object = schemaOf<Object>({}, {});
    object["anyOf"] = QJsonArray{QJsonObject{{"required", QJsonArray{"width", "height"}}},
                                 QJsonObject{{"required", QJsonArray{"radius"}}},
                                 QJsonObject{{"required", QJsonArray{"points"}}}};
    QJsonObject pack = schemaOf<PackHeader>(
        {{"format", QJsonObject{{"const", "brickwright"}}},
         {"version", QJsonObject{{"type", "integer"}, {"minimum", 1}, {"maximum", bricksVersion}}},
         {"levels", listOf(schemaOf<LevelSettings>({{"objects", listOf(object)}}, {}))}},
        {"format", "version", "levels"});
    pack["$schema"] = "http://json-schema.org/draft-07/schema#";
    pack["title"] = "Brickwright level pack";
    return QJsonDocument(pack).toJson();
}

bool isUpdating()
{
    return qEnvironmentVariableIsSet("BRICKWRIGHT_UPDATE_DOCS");
}

QString catalogueRow(const QImage& picture, std::string_view group, std::string_view key,
                     const QStringList& cells)
{
    const QString file = "images/" + toQString(group) + u'-' + toQString(key) + ".png";
    if (isUpdating())
        picture.save(root + "docs/" + file);
    return "| ![picture](" + file + ") | `" + toQString(key) + "` | " + cells.join(" | ") + " |\n";
}

QString cataloguePage()
{
    QString page = "# Catalogue\n\nEvery kind takes every shape, and can spin or travel a path. "
                   "[Playing](playing.md) has the details of the rules.\n\n"
                   "## Bricks\n\nAny brick can take several hits, which shows as a number and as cracks, and "
                   "can hold a power-up.\n\n| | `type` | Name | |\n|---|---|---|---|\n";
    for (const BrickTypeInfo& row : brickTypes)
        page += catalogueRow(renderObject(brick(0, 0, row.id), 56), "brick", row.key,
                             {label(row.id).name, label(row.id).help});
    page += "\n## Colliders\n\n| | `kind` | Name | |\n|---|---|---|---|\n";
    for (const KindInfo& row : std::span(kinds).subspan(1)) {
        const bool round = row.id == Kind::Bumper || row.id == Kind::Portal || row.id == Kind::Pickup;
        const Object sample = place(
            row.id, round ? Shape::circle(20) : Shape::box({40, row.id == Kind::Crate ? 40.0 : 20.0}), {});
        page +=
            catalogueRow(renderObject(sample, 56), "kind", row.key, {label(row.id).name, label(row.id).help});
    }
    page += "\n## Power-ups\n\nGood ones are round and green, and bad ones square and red.\n\n| | `drop` | "
            "Name | | Seconds | In LBreakout |\n|---|---|---|---|---|---|\n";
    for (const PowerUpInfo& row : std::span(powerUps).subspan(1)) {
        page += catalogueRow(renderPowerUp(row.id, 40), "drop", row.key,
                             {label(row.id).name, label(row.id).help,
                              row.seconds > 0 ? QString::number(row.seconds) : QString(),
                              row.lbreakout != 0 ? QStringLiteral("`%1`").arg(row.lbreakout) : QString()});
    }
    return page;
}

QString keysPage()
{
    return "# The keys of a `.bricks` file\n\nA dot means a key inside an object: `ball.speed` is `\"ball\": "
           "{\"speed\": …}`. [File formats](formats.md) has the rest.\n\n"
           "## Pack\n\nBeside `format`, `version` and `levels`:\n\n" +
           tableOf<PackHeader>() +
           "\n## Level\n\nBeside `objects`. By default the top speed is 1.6 times the ball's speed, and the "
           "paddle is 30 px above the bottom. Drops fall 22% of the field's height in a second, and shots "
           "fly all of it.\n\n" +
           tableOf<LevelSettings>() +
           "\n## Object\n\nA box or a capsule has `width` and `height`, a circle `radius`, and a polygon "
           "`points`. `type` and `hits` are a brick's, `drop` a\n"
           "brick's or a marker's, `direction` a gate's, `link` a portal's, `factor` a zone's and `boost` a "
           "bumper's. The default colour follows the\n"
           "kind and type. The default score is 100 for each hit of a brick, 1,000 for metal, 25 for a "
           "bumper and 250 for a pickup.\n\n" +
           tableOf<Object>();
}

} // namespace

void ProjectTest::includesRunOneWay()
{
    const std::map<QString, QStringList> standsOn{{"geometry", {}},
                                                  {"level", {"geometry"}},
                                                  {"physics", {"geometry"}},
                                                  {"game", {"level", "physics"}},
                                                  {"analysis", {"game"}},
                                                  {"wording", {"analysis"}},
                                                  {"formats", {"game", "wording"}},
                                                  {"render", {"level"}},
                                                  {"sound", {"game"}},
                                                  {"gameview", {"render", "wording"}},
                                                  {"campaign", {"formats"}},
                                                  {"screens", {"campaign", "render"}},
                                                  {"player", {"gameview", "screens", "sound"}},
                                                  {"document", {"formats", "game"}},
                                                  {"canvas", {"document", "render"}},
                                                  {"tools", {"canvas"}},
                                                  {"panels", {"canvas"}},
                                                  {"app", {"tools", "panels", "player"}},
                                                  {"cli", {"formats", "render"}}};
    int files = 0;
    for (const char* top : {"runtime", "editor"}) {
        for (QDirIterator sources(root + top, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             sources.hasNext(); ++files) {
            const QString path = sources.next();
            QStringList allowed{path.mid(root.size()).section(u'/', 1, 1)};
            for (qsizetype i = 0; i < allowed.size(); ++i)
                allowed += standsOn.at(allowed[i]);
            const QString text = contentOf(path);
            for (const QString& folder : captures(text, "#include \"(\\w+)/"))
                QVERIFY2(allowed.contains(folder), qPrintable(path + " includes " + folder));
            QVERIFY2(allowed.contains("wording") || allowed.contains("render") || allowed.contains("sound") ||
                         !text.contains("#include <Q"),
                     qPrintable(path + " includes Qt"));
        }
    }
    QVERIFY(files > 100);
}

void ProjectTest::everyTextIsTranslated()
{
    const QTemporaryDir folder;
    for (const QString& language : languages()) {
        const QString name = "brickwright_" + language + ".ts";
        written(folder.filePath(name), contentOf(root + "translations/" + name));
        QCOMPARE(failureOf(QStringLiteral("'%1' '%2runtime' '%2editor' %3 -no-obsolete -ts %4")
                               .arg(LUPDATE, root, language == u"en" ? "-pluralonly" : "", name),
                           folder.path()),
                 "");
        QXmlStreamReader xml(contentOf(folder.filePath(name)));
        const auto placeholders = [](const QString& text) {
            QStringList found = captures(text, "%L?([1-9])");
            found.sort();
            return found;
        };
        int texts = 0;
        for (QString source; !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"source")
                source = xml.readElementText();
            if (!xml.isStartElement() || xml.name() != u"translation")
                continue;
            QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(language + " lacks: " + source));
            QStringList wanted = placeholders(source);
            QStringList given = placeholders(xml.readElementText(QXmlStreamReader::IncludeChildElements));
            wanted.removeDuplicates();
            given.removeDuplicates();
            QVERIFY2(given == wanted, qPrintable(language + ": " + source));
            ++texts;
        }
        QVERIFY(!xml.hasError() && texts > (language == u"en" ? 5 : 500));
    }
    useLanguage(QLocale(QLocale::Korean));
    QCOMPARE(label(Kind::Brick).name, "벽돌");
    useLanguage(QLocale(QLocale::English));
}

/// BRICKWRIGHT_UPDATE_DOCS=1 writes them anew.
void ProjectTest::referencePagesFollowTheTables()
{
    QLocale::setDefault(QLocale(QLocale::English));
    const std::map<QString, QByteArray> pages{{"catalogue.md", cataloguePage().toUtf8()},
                                              {"keys.md", keysPage().toUtf8()},
                                              {"bricks.schema.json", packSchema()}};
    for (const auto& [name, content] : pages) {
        if (isUpdating())
            written(root + "docs/" + name, content);
        QCOMPARE(contentOf(root + "docs/" + name).split('\n'), content.split('\n'));
    }
}

void ProjectTest::theSchemaAcceptsWhatWeWriteAndRefusesATypo()
{
    const QTemporaryDir folder;
    Random random(1);
    QByteArray bytes = bytesOf({{}, {randomLevel(random, 200)}});
    const QString validate =
        "/usr/bin/python3 -m jsonschema -i a.bricks '" + root + "docs/bricks.schema.json'";
    written(folder.filePath("a.bricks"), bytes);
    QCOMPARE(failureOf(validate, folder.path()), "");
    written(folder.filePath("a.bricks"), bytes.replace("\"hits\"", "\"hots\""));
    VERIFY_CONTAINS(failureOf(validate, folder.path()), "hots");
}

void ProjectTest::theManualsExamplesRunAndItsLinksLeadSomewhere()
{
    const QTemporaryDir folder;
    QCOMPARE(failureOf("cp -r '" + root + "levels' .", folder.path()), "");
    QFileInfoList pages = QDir(root + "docs").entryInfoList({"*.md"});
    pages.append(QFileInfo(root + "README.md"));
    const QString help = failureOf("'" + root + "dev' help; false", folder.path());
    int examples = 0;
    for (const QFileInfo& page : std::as_const(pages)) {
        const QString text = contentOf(page.filePath());
        for (const QString& link : captures(text, "\\]\\(([^)#]+)"))
            QVERIFY2(page.dir().exists(link), qPrintable(page.fileName() + ": " + link));
        for (const QString& command : captures(text, "(\\./dev \\w+)"))
            VERIFY_CONTAINS(help, command);
        for (const QString& json : captures(text, "```json\n(.*?)```"))
            QCOMPARE(errorOf([&] { return readBricks(json.toUtf8()); }), "");
        for (const QString& script : captures(text, "```sh\n(.*?)```")) {
            QCOMPARE(failureOf(script, folder.path()), "");
            ++examples;
        }
    }
    QVERIFY(examples >= 3);
}

void ProjectTest::anotherProgramEmbedsThePlayer()
{
    const QTemporaryDir folder;
    const QString page = contentOf(root + "docs/embedding.md");
    written(folder.filePath("game/CMakeLists.txt"), captures(page, "```cmake\n(.*?)```").at(0).toUtf8());
    written(folder.filePath("game/main.cpp"), captures(page, "```cpp\n(.*?)```").at(0).toUtf8());
    // It is still running, in its menu, when its time is up.
    QCOMPARE(
        failureOf(
            "cmake --install \"$0\" --prefix prefix\n"
            "prefix/bin/brickwright-cli check prefix/share/brickwright/levels/arcade.bricks\n"
            "cmake -S game -B game/build -G Ninja -DCMAKE_PREFIX_PATH=\"$PWD/prefix;" QT_PREFIX
            "\" -DCMAKE_CXX_COMPILER=" COMPILER "\n"
            "cmake --build game/build\n"
            "export XDG_DATA_HOME=$PWD XDG_CONFIG_HOME=$PWD\n"
            "timeout 2 game/build/my-game prefix/share/brickwright/levels/arcade.bricks || test $? = 124",
            folder.path()),
        "");
}

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
