#include "formats/compression.h"
#include "formats/pack_file.h"
#include "formats/safe_file.h"
#include "geometry/random.h"
#include "support/files.h"

#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace bw;
using namespace bw::test;

class SafeFileTest : public QObject {
    Q_OBJECT

    /// In a process of its own, which may be limited or killed. It exits with 1 if `work` returns false.
    template <class Work>
    static pid_t forked(const Work& work)
    {
        const pid_t child = fork();
        if (child == 0)
            _exit(work() ? 0 : 1);
        return child;
    }

    static bool succeeds(pid_t child)
    {
        int status = 1;
        return waitpid(child, &status, 0) == child && status == 0;
    }

    static void limitFileSize(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{bytes, bytes};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

private slots:
    void aFullDiskLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("a.bricks"), "old");
        // The small one fails only in the last buffered write.
        for (const int size : {2000, 2'000'000}) {
            QVERIFY(succeeds(forked([&] {
                limitFileSize(1000);
                return errorOf([&] { writeAtomically(path, QByteArray(size, 'x')); }).contains("too large");
            })));
            QCOMPARE(contentOf(path), "old");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.bricks"});
        }
    }

    void aReadOnlyFolderLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = written(folder.filePath("a.bricks"), "old");
        QFile::setPermissions(folder.path(),
                              QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
        QVERIFY(succeeds(forked([&] {
            constexpr uid_t nobody = 65534; // Permissions do not stop root.
            return (getuid() != 0 || setuid(nobody) == 0) &&
                   errorOf([&] { writeAtomically(path, "new"); }).contains("a.bricks: Could not be written");
        })));
        QCOMPARE(contentOf(path), "old");
    }

    void severalFilesAreWrittenAllOrNotAtAll()
    {
        const QTemporaryDir folder;
        const std::vector<OutputFile> files{{written(folder.filePath("1.tmx"), "old"), "new"},
                                            {folder.filePath("2.tmx"), QByteArray(5000, 'x')}};
        QVERIFY(succeeds(forked([&] {
            limitFileSize(1000);
            return errorOf([&] { writeAtomically(files); }).contains("2.tmx");
        })));
        QCOMPARE(contentOf(files[0].path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"1.tmx"});
        writeAtomically(files);
        QCOMPARE(contentOf(files[0].path), "new");
    }

    void aKillAtAnyMomentLeavesAWholeFile()
    {
        const QTemporaryDir folder;
        const std::array versions{QByteArray(300'000, 'a'), QByteArray(200'000, 'b')};
        const QString path = written(folder.filePath("a.bricks"), versions[0]);
        Random random(1);
        std::array<int, 2> seen{};
        for (int round = 0; round < 200; ++round) {
            const pid_t child = forked([&] {
                for (int save = 0; save < 100'000; ++save)
                    writeAtomically(path, versions[(round + save) % 2]);
                return true;
            });
            usleep(random.below(20'000));
            kill(child, SIGKILL);
            QVERIFY(!succeeds(child));
            const QByteArray found = contentOf(path);
            QVERIFY(found == versions[0] || found == versions[1]);
            ++seen[found == versions[0] ? 0 : 1];
        }
        QVERIFY(seen[0] > 0);
        QVERIFY(seen[1] > 0);
    }

    void aPipeIsRefusedAndStaysAPipe()
    {
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        VERIFY_CONTAINS(errorOf([&] { writeAtomically(pipe, "x"); }), "pipe or a device");
        VERIFY_CONTAINS(errorOf([&] {
                            writeAtomically({{folder.filePath("a"), "x"}, {pipe, "y"}});
                        }),
                        "pipe or a device");
        QCOMPARE(std::filesystem::status(pipe.toStdString()).type(), std::filesystem::file_type::fifo);
        QVERIFY(!QFile::exists(folder.filePath("a")));
    }

    void severalFilesKeepLinksAndPermissionsAndLeftoversAreNamed()
    {
        const QTemporaryDir folder;
        const QString elsewhere = written(folder.filePath("game/real.tmx"), "old");
        QVERIFY(QFile::link(elsewhere, folder.filePath("map-01.tmx")));
        const QString secret = written(folder.filePath("map-02.tmx"), "old");
        QVERIFY(QFile::setPermissions(secret, QFile::ReadOwner | QFile::WriteOwner));
        const QString third = written(folder.filePath("map-03.tmx"), "old");
        written(folder.filePath("map-old.tmx"), "unrelated");

        const Export prepared =
            prepareExport({{}, {Level(), Level()}}, Format::Tmx, folder.filePath("map.tmx"));
        writeAtomically(prepared.files);
        QVERIFY(QFileInfo(folder.filePath("map-01.tmx")).isSymLink());
        QCOMPARE(contentOf(elsewhere), prepared.files[0].bytes);
        QCOMPARE(contentOf(secret), prepared.files[1].bytes);
        QVERIFY(!QFile::permissions(secret).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QCOMPARE(prepared.leftovers, QStringList{third});
        QCOMPARE(contentOf(third), "old");
    }

    void everyMemberOfAGzipFileIsRead()
    {
        const QString path = written(folder().filePath("joined.gz"),
                                     gzipped("one, ") + QByteArray(3, 0) + gzipped("") + gzipped("two"));
        QCOMPARE(readBytes(path), "one, two");
        written(path, gzipped("one, ") + gzipped("two").chopped(5));
        VERIFY_CONTAINS(errorOf([&] { return readBytes(path); }), "cut short");
    }
};

QTEST_APPLESS_MAIN(SafeFileTest)
#include "safe_file_test.moc"
