#pragma once

#include "media/pixels.h"

#include <map>

namespace bw {

/// Keeps masks by a key. It starts afresh when they have grown too many.
template <class Key>
class MaskCache {
public:
    /// Calls draw() for a mask that is not there. The result stays valid until the next call.
    template <class Draw>
    const Mask& find(const Key& key, const Draw& draw)
    {
        constexpr std::size_t mostBytes = 8 << 20;
        constexpr std::size_t bytesOfEntry = 128;
        if (const auto known = m_masks.find(key); known != m_masks.end())
            return known->second;
        if (m_bytes > mostBytes) {
            m_masks.clear();
            m_bytes = 0;
        }
        const Mask& mask = m_masks[key] = draw();
        m_bytes += mask.bytes() + bytesOfEntry;
        return mask;
    }

private:
    std::map<Key, Mask> m_masks;
    std::size_t m_bytes = 0;
};

} // namespace bw
