#include "sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace bw {
namespace {

constexpr std::size_t maxVoices = 12;

constexpr int frameBytes = 4;

} // namespace

void Mixer::start(Cue cue, float volume)
{
    std::vector<float>& samples = m_sounds[cue];
    if (samples.empty())
        samples = synthesise(cue.sound, cue.semitones);
    const QMutexLocker lock(&m_mutex);
    if (m_voices.size() == maxVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({samples, volume});
}

void Mixer::setMusic(const Asset& music)
{
    auto stream = music ? std::make_unique<MusicStream>(music.data(), sampleRate) : nullptr;
    const QMutexLocker lock(&m_mutex);
    m_music = std::move(stream);
    m_musicVolume = 0;
}

void Mixer::setMusicVolume(float volume)
{
    const QMutexLocker lock(&m_mutex);
    m_wantedMusicVolume = volume;
}

MusicStream::Frame Mixer::nextOfMusic()
{
    constexpr float fastestFade = 5.0F / sampleRate; // A jump in volume would click.
    m_musicVolume = std::clamp(m_wantedMusicVolume, m_musicVolume - fastestFade, m_musicVolume + fastestFade);
    if (!m_music || m_musicVolume == 0)
        return {};
    const MusicStream::Frame frame = m_music->next();
    return {frame.left * m_musicVolume, frame.right * m_musicVolume};
}

qint64 Mixer::readData(char* data, qint64 size)
{
    const QMutexLocker lock(&m_mutex);
    const qint64 frames = size / frameBytes;
    for (qint64 frame = 0; frame < frames; ++frame) {
        float sum = 0;
        for (Voice& voice : m_voices) {
            if (!voice.rest.empty()) {
                sum += voice.rest.front() * voice.volume;
                voice.rest = voice.rest.subspan(1);
            }
        }
        // Many sounds at once get louder without clipping. The music gives way to them, and is not distorted.
        const float effects = std::tanh(sum);
        const auto with = [effects](float music) {
            return static_cast<std::int16_t>(
                std::clamp(effects + music * (1 - std::abs(effects)), -1.0F, 1.0F) * 32767);
        };
        const MusicStream::Frame music = nextOfMusic();
        const std::array both{with(music.left), with(music.right)};
        std::memcpy(data + frame * frameBytes, both.data(), frameBytes);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.rest.empty(); });
    return frames * frameBytes;
}

} // namespace bw
