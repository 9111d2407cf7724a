#include "formats/bricks.h"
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
    void anEngineWithoutQtPlaysALevel();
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

} // namespace

void ProjectTest::includesRunOneWay()
{
    const std::map<QString, QStringList> standsOn{{"geometry", {}},
                                                  {"level", {"geometry"}},
                                                  {"physics", {"geometry"}},
                                                  {"game", {"level", "physics"}},
                                                  {"analysis", {"game"}},
                                                  {"bricks", {"level"}},
                                                  {"wording", {"reports"}},
                                                  {"reference", {"formats", "render"}},
                                                  {"controller", {"document"}},
                                                  {"media", {"level"}},
                                                  {"reports", {"analysis", "bricks"}},
                                                  {"formats", {"wording", "media"}},
                                                  {"render", {"media"}},
                                                  {"sound", {"game", "media"}},
                                                  {"gameview", {"render", "wording"}},
                                                  {"campaign", {"formats"}},
                                                  {"screens", {"campaign", "render"}},
                                                  {"round", {"gameview", "sound"}},
                                                  {"player", {"round", "screens"}},
                                                  {"tasks", {"wording"}},
                                                  {"document", {"formats", "game", "tasks"}},
                                                  {"canvas", {"controller", "render"}},
                                                  {"tools", {"canvas"}},
                                                  {"panels", {"controller", "render"}},
                                                  {"balance", {"panels"}},
                                                  {"app", {"tools", "balance", "player", "webexport"}},
                                                  {"web", {"round"}},
                                                  {"webexport", {"formats"}},
                                                  {"cli", {"webexport", "render"}}};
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
            QVERIFY2(allowed.contains("wording") || allowed.contains("media") ||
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
        QCOMPARE(
            failureOf(QStringLiteral("'%1' -extensions cpp,h '%2runtime' '%2editor' %3 -no-obsolete -ts %4")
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
        QVERIFY(!xml.hasError());
        QVERIFY(texts > (language == u"en" ? 5 : 500));
    }
    useLanguage(QLocale(QLocale::Korean));
    QCOMPARE(label(Kind::Brick).name, "벽돌");
    useLanguage(QLocale(QLocale::English));
}

/// If this fails, run ./dev docs.
void ProjectTest::referencePagesFollowTheTables()
{
    const QTemporaryDir folder;
    QCOMPARE(failureOf("brickwright-reference .", folder.path()), "");
    for (const char* name : {"catalogue.md", "keys.md", "bricks.schema.json"})
        QCOMPARE(contentOf(root + "docs/" + name).split('\n'), contentOf(folder.filePath(name)).split('\n'));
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
            "\" -DCMAKE_CXX_COMPILER=" COMPILER " '-DCMAKE_CXX_FLAGS=" COMPILER_FLAGS "'\n"
            "cmake --build game/build\n"
            "export XDG_DATA_HOME=$PWD XDG_CONFIG_HOME=$PWD\n"
            "timeout 2 game/build/my-game prefix/share/brickwright/levels/arcade.bricks || test $? = 124",
            folder.path()),
        "");
}

void ProjectTest::anEngineWithoutQtPlaysALevel()
{
    const QTemporaryDir folder;
    const QString page = contentOf(root + "docs/embedding.md");
    written(folder.filePath("engine/CMakeLists.txt"), captures(page, "```cmake\n(.*?)```").at(1).toUtf8());
    written(folder.filePath("engine/main.cpp"), captures(page, "```cpp\n(.*?)```").at(1).toUtf8());
    const QString configure = "cmake -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON -DCMAKE_BUILD_TYPE=None "
                              "-DCMAKE_CXX_COMPILER=" COMPILER;
    QCOMPARE(
        failureOf(
            configure + " -S '" + root +
                "' -B runtime -DBRICKWRIGHT_QT=OFF\n"
                "cmake --build runtime\n"
                "cmake --install runtime --prefix prefix\n" +
                configure +
                " -S engine -B engine/build -DCMAKE_PREFIX_PATH=\"$PWD/prefix\"\n"
                "cmake --build engine/build\n"
                "gzip -c '" +
                root +
                "levels/first-steps.bricks' >pack.gz\n"
                "engine/build/my-engine pack.gz >played\n"
                "echo '{\"format\": \"brickwright\", \"version\": 2, \"levels\": [{\"widht\": 1}]}' >bad\n"
                "! engine/build/my-engine bad 2>refused",
            folder.path()),
        "");
    VERIFY_CONTAINS(QString(contentOf(folder.filePath("played"))), "A brick broke at");
    QCOMPARE(contentOf(folder.filePath("refused")),
             "line 1, column 53 (level 1): \"widht\" is not a known key. Did you mean \"width\"?\n");
}

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"
