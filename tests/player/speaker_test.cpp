#include "sound/speaker.h"
#include "support/art.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

using namespace bw;

/// Plays into a private PulseAudio server, whose devices are silent.
class SpeakerTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QProcess m_server;

    static QString pactl(const QStringList& arguments)
    {
        QProcess process;
        process.start("pactl", arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
    }

    /// Returns the number of its module.
    static QString plugIn(const QString& name)
    {
        return pactl({"load-module", "module-null-sink", "sink_name=" + name});
    }

    /// Makes a sound, and returns the name of the device that it goes to.
    static QString deviceOf(Speaker& speaker)
    {
        speaker.play({Sound::Cleared});
        return deviceInUse();
    }

    static QString deviceInUse()
    {
        const QString number = pactl({"list", "short", "sink-inputs"}).section(u'\t', 1, 1);
        for (const QString& sink : pactl({"list", "short", "sinks"}).split(u'\n')) {
            if (sink.section(u'\t', 0, 0) == number)
                return sink.section(u'\t', 1, 1);
        }
        return {};
    }

    /// Records a moment of what the device plays, and returns its peak, from 0 to 1.
    static double peakOn(const QString& sink)
    {
        constexpr qsizetype bytes = 2 * sampleRate / 5;
        QProcess recorder;
        recorder.start("parec", {"--device=" + sink + ".monitor", "--format=s16ne", "--channels=1",
                                 "--rate=44100", "--latency-msec=20"});
        std::ignore = QTest::qWaitFor([&] { return recorder.bytesAvailable() >= bytes; }, 10'000);
        const QByteArray heard = recorder.read(bytes);
        recorder.kill();
        recorder.waitForFinished();
        const std::span samples(reinterpret_cast<const qint16*>(heard.constData()), heard.size() / 2);
        return samples.empty() ? -1 : *std::max_element(samples.begin(), samples.end()) / 32768.0;
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() ||
            QStandardPaths::findExecutable("pactl").isEmpty())
            QSKIP("This needs PulseAudio, which ./dev does not install beside another sound server.");
        const QString socket = m_folder.filePath("socket");
        for (const char* variable : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(variable, QFile::encodeName(m_folder.path()));
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(socket));
        m_server.start("pulseaudio", {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                                      "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QTRY_VERIFY(!pactl({"info"}).isEmpty());
    }

    void cleanupTestCase()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }

    void soundFollowsTheDefaultDevice()
    {
        Speaker speaker;
        speaker.setVolume(80);
        QCOMPARE(deviceOf(speaker), "");
        const QString first = plugIn("first");
        QTRY_COMPARE(deviceOf(speaker), "first");

        const QString second = plugIn("second");
        pactl({"set-default-sink", "second"});
        QTRY_COMPARE(deviceOf(speaker), "second");
        QTest::qWait(3500); // A pause, in which the speaker lets go of its device.
        QTRY_COMPARE(deviceOf(speaker), "second");

        pactl({"unload-module", second});
        QTRY_COMPARE(deviceOf(speaker), "first");
        pactl({"unload-module", first});
        QTRY_COMPARE(deviceOf(speaker), "");
        plugIn("third");
        QTRY_COMPARE(deviceOf(speaker), "third");
    }

    void musicLoopsAtItsOwnVolumeAndWaitsInAPause()
    {
        plugIn("music");
        Speaker speaker; // Its sounds are off, which must not silence the music.
        speaker.setMusicVolume(100);
        speaker.setMusic(test::tone("a quarter of a second"), 100);
        QTest::qWait(4000); // This is longer than the speaker keeps an idle device.
        const QString device = deviceInUse();
        QVERIFY(!device.isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(peakOn(device) - 0.5) < 0.02, 1000);
        speaker.setMusic(test::tone("a quarter of a second"), 40);
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(peakOn(device) - 0.2) < 0.02, 1000);
        speaker.setMusicPaused(true);
        QTRY_VERIFY_WITH_TIMEOUT(peakOn(device) == 0, 1000);
    }
};

QTEST_MAIN(SpeakerTest)
#include "speaker_test.moc"
