#pragma once

#include "geometry/shape.h"

namespace bw {

/// Describes a box at any angle.
struct TurnedBox {
    Vec2 centre;
    Vec2 axis; ///< This unit vector runs along its longer side.
    Vec2 half; ///< Holds half its size along the axis, and across it.

    static TurnedBox around(const Figure& figure);

    /// Returns how far it reaches from its centre along a unit vector.
    double reachAlong(Vec2 direction) const
    {
        return half.x * std::abs(dot(axis, direction)) + half.y * std::abs(cross(axis, direction));
    }
    /// Returns whether the two overlap by more than `depth` pixels.
    bool overlaps(const TurnedBox& other, double depth) const
    {
        const Vec2 offset = other.centre - centre;
        const double cos = std::abs(dot(axis, other.axis));
        const double sin = std::abs(cross(axis, other.axis));
        return std::abs(dot(axis, offset)) + depth < half.x + other.half.x * cos + other.half.y * sin &&
               std::abs(cross(axis, offset)) + depth < half.y + other.half.x * sin + other.half.y * cos &&
               std::abs(dot(other.axis, offset)) + depth < other.half.x + half.x * cos + half.y * sin &&
               std::abs(cross(other.axis, offset)) + depth < other.half.y + half.x * sin + half.y * cos;
    }
};

/// Finds boxes that overlap another. Unlike a grid, it stays quick among long slanted things, whose upright
/// bounds all meet.
class BoxTree {
public:
    struct Item {
        TurnedBox box;
        std::size_t id;
    };

    explicit BoxTree(std::vector<Item> items);

    /// Returns the items, with neighbours near each other.
    const std::vector<Item>& items() const { return m_items; }
    /// Calls visit(id) for each item that overlaps `box` by more than `depth` pixels.
    template <class Visit>
    void forEach(const TurnedBox& box, double depth, const Visit& visit) const
    {
        for (std::size_t index = 0; index < m_nodes.size();) {
            const Node& node = m_nodes[index];
            if (!node.box.overlaps(box, depth)) {
                index = node.next;
                continue;
            }
            for (const Item& item : std::span(m_items).subspan(node.firstItem, node.itemCount)) {
                if (item.box.overlaps(box, depth))
                    visit(item.id);
            }
            ++index;
        }
    }

private:
    /// A node is followed by those under it.
    struct Node {
        TurnedBox box;
        std::size_t next; ///< This is the first node that is not under it.
        std::size_t firstItem;
        std::size_t itemCount; ///< Only a leaf has items.
    };

    void addNode(std::size_t first, std::size_t count);

    std::vector<Item> m_items;
    std::vector<Node> m_nodes;
};

} // namespace bw
