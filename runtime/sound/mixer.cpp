#include "sound/mixer.h"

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
        const auto sample =
            static_cast<std::int16_t>(std::tanh(sum) * 32767); // Many at once get louder without clipping.
        const std::array both{sample, sample};
        std::memcpy(data + frame * frameBytes, both.data(), frameBytes);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.rest.empty(); });
    return frames * frameBytes;
}

} // namespace bw
