#include "physics/separate.h"

#include "geometry/spatial_grid.h"
#include "physics/push_out.h"

namespace bw {
namespace {

class Separator {
public:
    Separator(std::span<const Separable> things, const Rect& field, SeparationBudget budget,
              TaskControl& control)
        : m_control(control), m_things(things), m_field(field), m_budget(budget), m_moves(things.size())
    {
        m_bounds.reserve(things.size());
        for (const Separable& thing : things)
            m_bounds.push_back(thing.figure.bounds());
        m_grid = SpatialGrid(
            things.size(), [this](std::size_t i) { return m_bounds[i]; }, field);
    }

    Separation run() &&
    {
        std::vector<Item> restless;
        for (Item i = 0; i < m_things.size(); ++i) {
            if (m_things[i].movable) {
                move(i, {});
                restless.push_back(i);
            }
        }
        // This uses a budget in place of a count of rounds, so that a dense heap does not take its size
        // squared.
        m_pairsLeft = 300'000;
        for (Item i = 0; i < m_things.size(); ++i)
            m_pairsLeft += 40 * weightOf(i) * weightOf(i);
        const auto budget = static_cast<double>(m_pairsLeft);
        for (int round = 0; round < 300 && !restless.empty() && m_pairsLeft > 0; ++round) {
            m_control.report(0.5 * std::max(round / 300.0, 1 - static_cast<double>(m_pairsLeft) / budget));
            restless = relax(restless);
        }
        std::vector<std::size_t> stuck = placeTheRest(restless);
        return {std::move(m_moves), std::move(stuck)};
    }

private:
    using Item = SpatialGrid::Item;

    Figure figure(Item i) const
    {
        const Figure& start = m_things[i].figure;
        return {start.shape, {start.pose.position + m_moves[i], start.pose.rotation}};
    }
    Rect bounds(Item i) const { return m_bounds[i].moved(m_moves[i]); }

    std::ptrdiff_t weightOf(Item i) const
    {
        constexpr std::size_t heaviest = 32; // Of a larger shape, only a part is in any one overlap.
        const std::size_t pieces = std::min(m_things[i].figure.shape.pieceCount(), heaviest);
        return m_budget == SeparationBudget::ByPieces ? static_cast<std::ptrdiff_t>(pieces) : 1;
    }

    void move(Item i, Vec2 offset)
    {
        const Rect before = bounds(i);
        m_moves[i] += offset + m_field.moveInside(before.moved(offset));
        m_grid.move(i, before, bounds(i));
    }

    /// Parts each overlapping pair once, and returns what may still overlap.
    std::vector<Item> relax(const std::vector<Item>& restless)
    {
        std::vector<Item> moved;
        for (const Item i : restless) {
            if (m_pairsLeft <= 0) {
                moved.push_back(i);
                continue;
            }
            for (const Item other : m_grid.itemsNear(bounds(i))) {
                m_control.check();
                --m_pairsLeft;
                if (other == i || !overlaps(figure(i), figure(other)))
                    continue;
                const Vec2 push = pushOut(figure(i), figure(other));
                m_pairsLeft -= 4 * (weightOf(i) * weightOf(other) - 1);
                moved.push_back(i);
                move(i, m_things[other].movable ? push * 0.5 : push);
                if (m_things[other].movable) {
                    moved.push_back(other);
                    move(other, push * -0.5);
                }
            }
        }
        std::sort(moved.begin(), moved.end());
        moved.erase(std::unique(moved.begin(), moved.end()), moved.end());
        return moved;
    }

    /// Lifts these out, and puts them back one by one, the largest first.
    std::vector<std::size_t> placeTheRest(std::vector<Item> rest)
    {
        const auto area = [this](Item i) { return m_bounds[i].size().x * m_bounds[i].size().y; };
        std::stable_sort(rest.begin(), rest.end(), [&](Item a, Item b) { return area(a) > area(b); });
        std::vector<bool> lifted(m_things.size());
        for (const Item i : rest)
            lifted[i] = true;
        m_grid = SpatialGrid(
            m_things.size(), [&](std::size_t i) { return lifted[i] ? Rect{} : bounds(i); }, m_field);

        const Obstacles placed = [this](const Rect& near, const auto& visit) {
            m_control.check();
            for (const Item other : m_grid.itemsNear(near)) {
                if (!bounds(other).meets(near))
                    continue;
                for (const Convex& piece : figure(other).piecesNear(near))
                    visit(piece);
            }
        };
        // Far out in a large heap, the very nearest place is not worth its search.
        std::ptrdiff_t weight = 0;
        for (const Item i : rest)
            weight += weightOf(i);
        const PushLimits firstTry = weight > 300
                                        ? PushLimits{.field = m_field, .refinements = 4, .directions = 8}
                                        : PushLimits{.field = m_field};
        std::vector<std::size_t> stuck;
        double done = 0;
        Vec2 tooLarge{infinity, infinity}; // This is the size of the last thing that found no room.
        for (const Item i : rest) {
            m_control.report(0.5 + 0.5 * done++ / static_cast<double>(rest.size()));
            const Vec2 size = m_bounds[i].size();
            const bool hopeless = size.x >= tooLarge.x && size.y >= tooLarge.y && stuck.size() > 16;
            const std::vector<Convex> pieces = figure(i).piecesNear(bounds(i));
            std::optional<Vec2> push;
            for (PushLimits limits = firstTry; !hopeless && !push && limits.directions <= 512;
                 limits.directions *= 4)
                push = pushOut(pieces, placed, limits);
            if (!push) {
                stuck.push_back(i);
                tooLarge = size;
                continue;
            }
            m_moves[i] += *push;
            m_grid.insert(i, bounds(i));
        }
        std::sort(stuck.begin(), stuck.end());
        return stuck;
    }

    TaskControl& m_control;
    std::span<const Separable> m_things;
    Rect m_field;
    SeparationBudget m_budget;
    std::vector<Rect> m_bounds; ///< These are the bounds before any move.
    std::vector<Vec2> m_moves;
    SpatialGrid m_grid;
    std::ptrdiff_t m_pairsLeft = 0;
};

} // namespace

Separation separate(std::span<const Separable> things, const Rect& field, SeparationBudget budget,
                    TaskControl& control)
{
    return Separator(things, field, budget, control).run();
}

} // namespace bw
