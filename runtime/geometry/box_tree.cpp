#include "geometry/box_tree.h"

namespace bw {
namespace {

/// Returns a point in the coordinates that run along `axis` and across it.
Vec2 seenAlong(Vec2 axis, Vec2 point)
{
    return {dot(axis, point), cross(axis, point)};
}

Rect boundsAlong(Vec2 axis, std::span<const BoxTree::Item> items)
{
    Rect bounds;
    for (const BoxTree::Item& item : items) {
        const Vec2 half{item.box.reachAlong(axis), item.box.reachAlong(perpendicular(axis))};
        bounds = bounds.united(Rect::around(seenAlong(axis, item.box.centre), half));
    }
    return bounds;
}

} // namespace

TurnedBox TurnedBox::around(const Figure& figure)
{
    const Rect local = figure.shape.localBounds();
    const Vec2 centre = figure.pose.toWorld(local.centre());
    const Vec2 half = local.size() / 2;
    if (half.x >= half.y)
        return {centre, figure.pose.rotation({1, 0}), half};
    return {centre, figure.pose.rotation({0, 1}), {half.y, half.x}};
}

BoxTree::BoxTree(std::vector<Item> items) : m_items(std::move(items))
{
    if (!m_items.empty())
        addNode(0, m_items.size());
}

void BoxTree::addNode(std::size_t first, std::size_t count)
{
    constexpr std::size_t mostInLeaf = 8;
    const std::span<Item> items = std::span(m_items).subspan(first, count);

    // The node lies along its longest item if that is long beside the spread of them all, and else upright.
    Rect centres;
    const TurnedBox* longest = &items.front().box;
    for (const Item& item : items) {
        centres = centres.united(item.box.centre);
        longest = item.box.half.x > longest->half.x ? &item.box : longest;
    }
    const Vec2 spread = centres.size();
    const Vec2 axis = 4 * longest->half.x > std::min(spread.x, spread.y) ? longest->axis : Vec2{1, 0};
    const Rect bounds = boundsAlong(axis, items).grown(tolerance::touch);
    const std::size_t index = m_nodes.size();
    m_nodes.push_back(
        {{axis * bounds.centre().x + perpendicular(axis) * bounds.centre().y, axis, bounds.size() / 2},
         0,
         first,
         count > mostInLeaf ? 0 : count});
    if (count > mostInLeaf) {
        const auto middle = items.begin() + std::ssize(items) / 2;
        const double Vec2::*const wider = spread.x >= spread.y ? &Vec2::x : &Vec2::y;
        std::nth_element(items.begin(), middle, items.end(), [wider](const Item& a, const Item& b) {
            return a.box.centre.*wider < b.box.centre.*wider;
        });
        addNode(first, count / 2);
        addNode(first + count / 2, count - count / 2);
    }
    m_nodes[index].next = m_nodes.size();
}

} // namespace bw
