#pragma once

#include "geometry/rect.h"

#include <array>
#include <cstdint>

namespace bw {

/// Tells those who have worked out how long they can be left alone where that may no longer hold.
class ChangeLog {
public:
    enum class Kind : std::uint8_t {
        Arrival, ///< Something has come, or moves in a way that was not foreseen.
        Removal,
    };
    static constexpr Rect everywhere = Rect::around({}, infinity);

    void add(Kind kind, const Rect& area) { m_latest[m_count++ % kept] = {area, kind}; }
    std::uint64_t count() const { return m_count; }

    /// Calls visit(Kind, Rect) for each change after the first `seen`. Many changes are given as one.
    template <class Visit>
    void forEachSince(std::uint64_t seen, const Visit& visit) const
    {
        if (m_count - seen > kept)
            return visit(Kind::Arrival, everywhere);
        for (; seen < m_count; ++seen)
            visit(m_latest[seen % kept].kind, m_latest[seen % kept].area);
    }

private:
    static constexpr std::size_t kept = 32;
    struct Change {
        Rect area;
        Kind kind = Kind::Arrival;
    };

    std::uint64_t m_count = 0;
    std::array<Change, kept> m_latest;
};

} // namespace bw
