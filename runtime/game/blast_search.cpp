#include "game/blast_search.h"

namespace bw {

BlastSearch::Victims BlastSearch::find(const Board& board, const Figure& source)
{
    const double reach = source.shape.thickness() / 2;
    const Rect area = source.bounds().grown(reach);
    if (!m_area.contains(area) || m_bodyCount != board.world().bodyCount()) {
        constexpr std::size_t crowd = 64;
        search(board, area);
        if (m_lit.size() > crowd) // The next blasts are likely to be close by.
            search(board, area.grown(2 * reach));
    }
    const auto isGone = [&](BodyId brick) { return !board.world().exists(brick); };
    const auto isReached = [&](BodyId brick) {
        return !isGone(brick) && closerThan(source, board.figure(brick), reach);
    };
    std::erase_if(m_unlit, [&](BodyId brick) {
        if (board.condition(brick).lit)
            m_lit.push_back(brick);
        return board.condition(brick).lit || isGone(brick);
    });
    Victims victims{};
    std::ranges::copy_if(m_unlit, std::back_inserter(victims.unlit), isReached);
    // Bricks go off in rising order, so the last are the likeliest to be there still.
    victims.any = !victims.unlit.empty() || std::any_of(m_lit.rbegin(), m_lit.rend(), isReached);
    return victims;
}

void BlastSearch::search(const Board& board, const Rect& area)
{
    m_area = area;
    m_bodyCount = board.world().bodyCount();
    m_lit.clear();
    m_unlit.clear();
    for (const BodyId body : board.world().bodiesNear(area)) {
        if (board.object(body).isRequired())
            (board.condition(body).lit ? m_lit : m_unlit).push_back(body);
    }
}

} // namespace bw
