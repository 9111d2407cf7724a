#include "media/music_stream.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>

namespace bw {

class MusicStream::Decoder {
public:
    explicit Decoder(std::string_view bytes) : m_bytes(bytes)
    {
        SF_VIRTUAL_IO access{&sizeOf, &seek, &read, nullptr, &tell};
        m_file.reset(sf_open_virtual(&access, SFM_READ, &m_info, this));
    }

    int rate() const { return m_info.samplerate; }

    /// Returns false if there is nothing to decode, even from the start.
    bool fill()
    {
        constexpr sf_count_t framesAtOnce = 2048;
        if (!m_file)
            return false;
        m_samples.resize(framesAtOnce * m_info.channels);
        sf_count_t frames = sf_readf_float(m_file.get(), m_samples.data(), framesAtOnce);
        if (frames <= 0 && sf_seek(m_file.get(), 0, SEEK_SET) == 0)
            frames = sf_readf_float(m_file.get(), m_samples.data(), framesAtOnce);
        if (frames <= 0)
            m_file.reset();
        m_samples.resize(std::max<sf_count_t>(frames, 0) * m_info.channels);
        m_next = 0;
        return frames > 0;
    }

    Frame next()
    {
        if (m_next == m_samples.size() && !fill())
            return {};
        const auto tame = [](float sample) {
            return std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
        };
        const Frame frame{tame(m_samples[m_next]), tame(m_samples[m_next + (m_info.channels > 1 ? 1 : 0)])};
        m_next += m_info.channels;
        return frame;
    }

private:
    static Decoder& self(void* pointer) { return *static_cast<Decoder*>(pointer); }
    static sf_count_t sizeOf(void* decoder) { return std::ssize(self(decoder).m_bytes); }
    static sf_count_t tell(void* decoder) { return self(decoder).m_position; }
    static sf_count_t seek(sf_count_t offset, int whence, void* decoder)
    {
        const sf_count_t size = sizeOf(decoder);
        sf_count_t origin = whence == SEEK_END ? size : 0;
        if (whence == SEEK_CUR)
            origin = tell(decoder);
        return self(decoder).m_position = std::clamp(offset, -origin, size - origin) + origin;
    }
    static sf_count_t read(void* target, sf_count_t count, void* decoder)
    {
        const auto copied = static_cast<sf_count_t>(
            self(decoder).m_bytes.copy(static_cast<char*>(target), count, tell(decoder)));
        self(decoder).m_position += copied;
        return copied;
    }

    std::string_view m_bytes;
    sf_count_t m_position = 0;
    SF_INFO m_info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> m_file{nullptr, sf_close};
    std::vector<float> m_samples;
    std::size_t m_next = 0;
};

MusicStream::MusicStream(std::shared_ptr<const AssetData> data, int rate)
    : m_data(std::move(data)), m_decoder(std::make_unique<Decoder>(m_data->bytes)),
      m_step(static_cast<double>(m_decoder->rate()) / rate)
{
    assert(rate > 0);
}

MusicStream::~MusicStream() = default;

bool MusicStream::canPlay(const AssetData& data)
{
    constexpr int highestRate = 384'000; // Hz
    Decoder decoder(data.bytes);
    return decoder.fill() && decoder.rate() <= highestRate;
}

MusicStream::Frame MusicStream::next()
{
    while (m_place >= 1) {
        m_around = {m_around[1], m_around[2], m_around[3], m_decoder->next()};
        m_place -= 1;
    }
    // A Catmull-Rom curve through four frames changes the rate without dulling the sound.
    const auto between = [this, t = static_cast<float>(m_place)](float Frame::*side) {
        const float a = m_around[0].*side;
        const float b = m_around[1].*side;
        const float c = m_around[2].*side;
        const float d = m_around[3].*side;
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    };
    const Frame frame{between(&Frame::left), between(&Frame::right)};
    m_place += m_step;
    return frame;
}

} // namespace bw
