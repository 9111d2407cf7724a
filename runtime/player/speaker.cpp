#include "player/speaker.h"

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
    if (m_percent == 0 || std::exchange(m_prepared, true) || QMediaDevices::audioOutputs().isEmpty())
        return;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(format);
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
