#pragma once

#include "physics/body.h"

namespace bw {

/// Holds added bodies, each once, in the order in which they came.
class BodySet {
public:
    auto begin() const { return m_bodies.begin(); }
    auto end() const { return m_bodies.end(); }
    std::size_t size() const { return m_bodies.size(); }
    bool empty() const { return m_bodies.empty(); }

    bool contains(BodyId body) const
    {
        if (m_isMember.empty())
            return std::find(begin(), end(), body) != end();
        return indexOf(body) < m_isMember.size() && m_isMember[indexOf(body)] != 0;
    }

    void insert(BodyId body)
    {
        if (contains(body))
            return;
        m_bodies.push_back(body);
        if (!m_isMember.empty())
            mark(body);
        else if (size() > mostSearched)
            std::for_each(begin(), end(), [this](BodyId each) { mark(each); });
    }

    /// Returns whether any body was removed.
    bool keepOnly(const BodySet& others)
    {
        return std::erase_if(m_bodies, [&](BodyId body) {
                   const bool goes = !others.contains(body);
                   if (goes && !m_isMember.empty())
                       m_isMember[indexOf(body)] = 0;
                   return goes;
               }) > 0;
    }

private:
    /// A set that has grown larger than this keeps a flag for each body too.
    static constexpr std::size_t mostSearched = 16;

    void mark(BodyId body)
    {
        if (indexOf(body) >= m_isMember.size())
            m_isMember.resize(2 * indexOf(body) + 1);
        m_isMember[indexOf(body)] = 1;
    }

    std::vector<BodyId> m_bodies;
    std::vector<std::uint8_t> m_isMember;
};

} // namespace bw
