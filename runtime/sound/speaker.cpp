#include "sound/speaker.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace bw {

Speaker::Speaker()
{
    // A running device keeps the processor awake, even for silence.
    m_idle.setSingleShot(true);
    m_idle.setInterval(3000);
    connect(&m_idle, &QTimer::timeout, this, [this] { m_sink->stop(); });
}

Speaker::~Speaker() = default;

void Speaker::prepare()
{
    // Qt 6.4 does not signal a change of the default device, so we ask, but not for every sound.
    if (m_percent == 0 || !m_nextLook.hasExpired())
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
    prepare();
    if (!m_sink || m_percent == 0)
        return;
    m_mixer.start(cue, QAudio::convertVolume(static_cast<float>(m_percent) / 100, QAudio::CubicVolumeScale,
                                             QAudio::LinearVolumeScale));
    if (!m_idle.isActive())
        m_sink->start(&m_mixer);
    m_idle.start();
}

} // namespace bw
