#include "sound/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace bw {
namespace {

float linearVolume(int percent)
{
    return static_cast<float>(loudnessOf(percent));
}

} // namespace

Speaker::Speaker()
{
    // A running device keeps the processor awake, even for silence.
    m_idle.setSingleShot(true);
    m_idle.setInterval(3000);
    connect(&m_idle, &QTimer::timeout, this, [this] { m_sink->stop(); });
    m_musicWatch.setInterval(600);
    connect(&m_musicWatch, &QTimer::timeout, this, &Speaker::keepRunning);
}

Speaker::~Speaker() = default;

void Speaker::prepare()
{
    // Qt 6.4 does not signal a change of the default device, so we ask, but not for every sound.
    if ((m_percent == 0 && musicVolume() == 0) || !m_nextLook.hasExpired())
        return;
    m_nextLook.setRemainingTime(500);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    const bool works =
        m_sink && (m_sink->error() == QAudio::NoError || m_sink->error() == QAudio::UnderrunError);
    if (works && device.id() == m_deviceId)
        return;
    m_idle.stop();
    m_sink.reset();
    m_deviceId = device.id();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(50'000));
}

void Speaker::play(Cue cue)
{
    if (m_percent == 0)
        return;
    prepare();
    if (m_sink)
        m_mixer.start(cue, linearVolume(m_percent));
    keepRunning();
}

void Speaker::keepRunning()
{
    prepare();
    if (!m_sink)
        return;
    if (!m_idle.isActive())
        m_sink->start(&m_mixer);
    m_idle.start();
}

void Speaker::setMusicVolume(int percent)
{
    m_musicPercent = percent;
    updateMusic();
}

void Speaker::setMusic(const Asset& music, int ownPercent)
{
    if (music != m_music)
        m_mixer.setMusic(music);
    m_music = music;
    m_ownMusicPercent = ownPercent;
    updateMusic();
}

void Speaker::setMusicPaused(bool paused)
{
    m_isMusicPaused = paused;
    updateMusic();
}

float Speaker::musicVolume() const
{
    return m_music && !m_isMusicPaused
               ? linearVolume(m_musicPercent) * static_cast<float>(m_ownMusicPercent) / 100
               : 0;
}

void Speaker::updateMusic()
{
    m_mixer.setMusicVolume(musicVolume());
    if (musicVolume() == 0)
        return m_musicWatch.stop();
    m_musicWatch.start();
    keepRunning();
}

} // namespace bw
