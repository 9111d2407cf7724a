#pragma once

#include "level/asset.h"

namespace bw {

/// Decodes a sound a little at a time, and starts again at its end without a gap.
class MusicStream {
public:
    struct Frame {
        float left = 0;
        float right = 0;
    };

    /// It gives `rate` frames a second. A broken sound gives silence.
    MusicStream(std::shared_ptr<const AssetData> data, int rate);
    ~MusicStream();

    static bool canPlay(const AssetData& data);

    Frame next();

private:
    class Decoder;

    std::shared_ptr<const AssetData> m_data;
    std::unique_ptr<Decoder> m_decoder;
    double m_step;      ///< This many of the file's frames pass for each of ours.
    double m_place = 3; ///< This is how far we are past the second of the four frames, in the file's frames.
    std::array<Frame, 4> m_around;
};

} // namespace bw
