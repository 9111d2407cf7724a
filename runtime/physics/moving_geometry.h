#pragma once

#include "physics/change_log.h"
#include "physics/impact.h"
#include "physics/tie_order.h"

#include <utility>

namespace bw {

/// A part is a set of pieces that move as one: a crate, a mover, or all that ride still on one carrier.
enum class PartId : std::uint32_t {};

constexpr std::size_t indexOf(PartId part)
{
    return static_cast<std::size_t>(part);
}

/// Knows where a world's moving bodies are.
///
/// Each part has a region that it is sure to stay in, and searches find parts by their regions. Only then is
/// a part's place worked out, so one that nothing comes near costs nothing. For the same reason, one thread
/// at a time may use this, even to read it.
class MovingGeometry {
public:
    using PieceId = TieOrder::Piece;

    struct Piece {
        Rect bounds;
        BodyId body;
        PartId part;
        std::uint32_t firstCorner; ///< Its corners are followed by as many in its part's own coordinates.
        std::uint32_t cornerCount;
        double radius;
        Surface surface;
        bool exists = true;
        std::int64_t shown = 0; ///< Its corners and bounds are those of this revision of its part.
    };
    /// Describes a moving body.
    struct Member {
        PartId part = {};
        PieceId firstPiece = 0;
        std::uint32_t pieceCount = 0;
        double topSpeed = 0; ///< px/s
        double thickness = 0;
        std::optional<Pose> onCarrier = {}; ///< A body that rides still was here at the start.
    };
    struct Part {
        PieceId firstPiece;
        std::uint32_t pieceCount;
        std::optional<CarrierId> carrier; ///< A crate has none.
        DriveId drive = {};
        std::uint32_t existingPieces = 0;
        /// Only a part that spins has its own coordinates turned with it. The rest need only be shifted.
        bool spins = false;
        bool isBlocking = false; ///< It has pieces that stop crates.
        /// While this holds, it is no faster than `speeds`. Otherwise only its region is known.
        bool isSteady = true;
        Speeds speeds = {};
        Pose pose;
        std::int64_t revision = 0; ///< `pose` is that of this revision.
        Vec2 velocity = {};        ///< A crate has this, in px/s.
        Rect room = {}; ///< While a crate's position is in here, its region and its filings stay as they are.
        Rect localBounds = {};
        /// A part with many pieces has them filed here, in its own coordinates.
        std::shared_ptr<const SpatialGrid> grid = {};
        std::optional<Track> track = {};
        Roaming roaming = {};
        std::optional<TieOrder::Schedule> schedule = {}; ///< A mover that is on no group's carrier has this.

        bool isCrate() const { return !carrier; }
        /// Returns what takes its own coordinates to the world's.
        Pose frame() const { return spins ? pose : Pose{pose.position, {}}; }
    };

    MovingGeometry(double ballRadius, Drives drives) : m_ballRadius(ballRadius), m_drives(std::move(drives))
    {
    }

    /// Add the bodies in rising order, and then call finish(). `tieLayout` is made for TieOrder::firstArea().
    void add(BodyId body, BodyDef def);
    void finish(Vec2 fieldSize, const GridLayout& tieLayout);

    const Drives& drives() const { return m_drives; }
    Drives& drives() { return m_drives; }
    const ChangeLog& changes() const { return m_changes; }
    ChangeLog& changes() { return m_changes; }
    double ballRadius() const { return m_ballRadius; }
    /// Returns how many pieces have been looked at or moved so far.
    std::uint64_t work() const { return m_work; }

    const Member& member(BodyId body) const { return m_members[indexOf(body)]; }
    void setExists(BodyId body, bool exists);
    Pose pose(BodyId body) const;
    Placement placement(BodyId body) const;
    Rect bounds(BodyId body) const;

    std::size_t partCount() const { return m_parts.size(); }
    /// Its pose may be out of date unless it is a crate.
    const Part& part(PartId id) const { return m_parts[indexOf(id)]; }
    const Rect& region(PartId id) const { return m_regions[indexOf(id)]; }
    /// Returns at least those parts whose regions meet this one's. For a driven part, they are only the
    /// crates.
    const std::vector<PartId>& neighbours(PartId id) const { return m_neighbours[indexOf(id)]; }
    /// Returns a box that holds a part as it stands now.
    Convex outline(PartId id) const { return {Convex::box(part(id).localBounds), shown(id).frame()}; }
    /// Returns bounds that hold a part as it stands now. They are exact unless it has a grid.
    Rect bounds(PartId id) const
    {
        return part(id).pieceCount == 1 ? piece(part(id).firstPiece).bounds : boundsOfPieces(id);
    }
    /// Returns the piece as it stands now.
    const Piece& piece(PieceId id) const
    {
        Piece& found = m_pieces[id];
        if (const Part& owner = shown(found.part); found.shown != owner.revision)
            show(found, owner);
        return found;
    }
    ConvexView view(const Piece& piece) const
    {
        return {{m_corners.data() + piece.firstCorner, piece.cornerCount}, piece.radius};
    }

    /// Calls visit(PartId) once for each part whose region meets `area`.
    template <class Visit>
    void forEachPart(const Rect& area, Visit&& visit) const
    {
        const std::uint64_t search = ++m_searches;
        m_grid.forEach(searchedFor(area, m_ballRadius), [&](SpatialGrid::Item item) {
            ++m_work;
            if (m_regions[item].meets(area) && std::exchange(m_lastSearch[item], search) != search)
                visit(static_cast<PartId>(item));
        });
    }
    /// Calls visit(PartId, distance) once for each part whose region a disc on the ray enters within `limit`
    /// pixels. The visitor may lower that as it goes.
    template <class Visit>
    void forEachPart(const Ray& ray, double radius, const double& limit, Visit&& visit) const
    {
        const std::uint64_t search = ++m_searches;
        m_grid.walk(ray, limit, [&](std::span<const SpatialGrid::Item> items) {
            m_work += items.size();
            for (const SpatialGrid::Item item : items) {
                if (std::exchange(m_lastSearch[item], search) == search)
                    continue;
                if (const double entry = distanceInto(ray, m_regions[item], radius); entry < limit)
                    visit(static_cast<PartId>(item), entry);
            }
        });
    }
    /// Calls visit(PieceId, const Piece&) for at least those pieces of a part that meet `area`. It may call
    /// it more than once for a piece.
    template <class Visit>
    void forEachPieceOf(PartId id, const Rect& area, Visit&& visit) const
    {
        if (part(id).existingPieces == 0)
            return;
        const Part& owner = shown(id);
        const auto test = [&](SpatialGrid::Item item) {
            const Piece* found = existingPiece(owner, item);
            if (found && found->bounds.meets(area))
                visit(owner.firstPiece + item, *found);
        };
        if (owner.grid)
            return owner.grid->forEach(searchedFor(localArea(owner, area), m_ballRadius), test);
        for (std::uint32_t item = 0; item < owner.pieceCount; ++item)
            test(item);
    }
    /// Does the same for all parts, in no fixed order.
    template <class Visit>
    void forEachPiece(const Rect& area, Visit&& visit) const
    {
        forEachPart(area, [&](PartId id) { forEachPieceOf(id, area, visit); });
    }
    /// Calls visit(const Piece&) for each piece of a body.
    template <class Visit>
    void forEachPieceOf(BodyId body, Visit&& visit) const
    {
        const Member& own = member(body);
        for (PieceId id = own.firstPiece; id < own.firstPiece + own.pieceCount; ++id)
            visit(piece(id));
    }
    /// Returns the pieces that meet `area`, each once, in an order that is the same in every run of a game.
    std::vector<PieceId> piecesInOrder(const Rect& area) const;
    bool comesFirst(PieceId a, PieceId b, const Rect& searched) const;

    /// Lowers `first` to any nearer impact.
    void sweep(const Ray& ray, double radius, const Filter& filter, Impact& first) const;
    /// Lowers `deepest` to any deeper gap that gapTo(const Piece&) gives for a piece that meets `area`. With
    /// a crate that `area` is part of, it looks at all the others.
    template <class GapTo>
    void findDeepest(const Rect& area, std::optional<PartId> crate, Overlap& deepest,
                     const GapTo& gapTo) const
    {
        std::optional<PieceId> best;
        const auto test = [&](PieceId id, const Piece& found) {
            const std::optional<Gap> gap = gapTo(found);
            if (!gap)
                return;
            const bool isTie = best && gap->distance == deepest.gap.distance && id != *best;
            if (isTie ? comesFirst(id, *best, area) : gap->distance < deepest.gap.distance) {
                deepest = {found.body, *gap};
                best = id;
            }
        };
        if (!crate)
            return forEachPiece(area, test);
        for (const PartId other : neighbours(*crate)) {
            if (region(other).meets(area))
                forEachPieceOf(other, area, test);
        }
    }

    /// Moves a crate. Its region grows if it must, but nobody is told.
    void place(PartId crate, Vec2 position)
    {
        Part& moved = m_parts[indexOf(crate)];
        moved.pose.position = position;
        ++moved.revision;
        ++m_work;
        if (!moved.room.contains(position)) [[unlikely]]
            makeRoom(crate);
    }
    void setVelocity(PartId crate, Vec2 velocity) { m_parts[indexOf(crate)].velocity = velocity; }
    /// Sets what can be relied on about a crate. Without `speeds`, that is only its region.
    void setOutlook(PartId crate, const Rect& region, const std::optional<Speeds>& speeds);
    /// A driven part that is stuck is taken to stand still.
    void setStuck(PartId id, bool stuck);
    void widenRegion(PartId id, const Rect& area) { setRegion(id, region(id).united(area)); }

    // These keep the order of ties in step with the drives' clocks. `parts` are those of the drive.
    void setSubstepSeconds(double seconds);
    void jam(std::span<const PartId> parts);
    void unjam(std::span<const PartId> parts);
    /// This number changes whenever the order of ties may have.
    std::uint64_t tieRevision() const { return m_ties.changeCount() + m_slackChanges; }

    bool hasLastingRegions() const { return m_regionSeconds == infinity; }
    /// Call this before each step. Where many driven parts cross each other's ways, their regions are made
    /// for a limited time, and this renews them.
    void renewRegions(double stepSeconds)
    {
        if ((m_regionSecondsLeft -= stepSeconds) < 0) [[unlikely]]
            renewRegionsNow(stepSeconds);
    }

private:
    struct Rider {
        BodyId body;
        Shape shape;
        Pose pose;
        Surface surface;
        CarrierId carrier;
    };

    const Part& shown(PartId id) const
    {
        Part& found = m_parts[indexOf(id)];
        if (found.carrier && found.revision != m_drives.revisionOf(found.drive))
            show(found, *found.carrier);
        return found;
    }
    /// `owner` must be up to date. It returns null if the piece's body has been removed.
    const Piece* existingPiece(const Part& owner, std::uint32_t index) const
    {
        Piece& found = m_pieces[owner.firstPiece + index];
        ++m_work;
        if (!found.exists)
            return nullptr;
        if (found.shown != owner.revision)
            show(found, owner);
        return &found;
    }
    void show(Part& part, CarrierId carrier) const;
    void show(Piece& piece, const Part& owner) const;
    ConvexView localView(const Piece& piece) const
    {
        return {{m_corners.data() + piece.firstCorner + piece.cornerCount, piece.cornerCount}, piece.radius};
    }
    static Rect localArea(const Part& owner, const Rect& area);
    Rect filedUnder(const Rect& region) const { return region.grown(m_ballRadius + tolerance::touch); }

    Rect boundsOfPieces(PartId id) const;
    void findNeighbours(PartId id);
    void addPieces(BodyId body, const Figure& figure, Surface surface, const std::optional<Pose>& inPart);
    void finishPart(Part& part);
    Rect regionFor(PartId id, double seconds) const;
    void chooseRegionSeconds();
    void fileRegions();
    void renewRegionsNow(double stepSeconds);
    void setRegion(PartId id, const Rect& region);
    void makeRoom(PartId crate);
    void measureRoom(PartId crate);

    bool hasTieOrder(PieceId id) const;
    void catchUpTies(PieceId id) const;
    void catchUpTies(const Part& part) const;
    template <class Search>
    bool comesFirstIn(PieceId a, PieceId b, const Search& searched) const;
    bool hasLeftTieRoom(const Part& part) const;
    void refileTies(const Part& part);
    double reachOf(const Part& mover) const;

    double m_ballRadius;
    Rect m_field;
    Drives m_drives;
    ChangeLog m_changes;
    std::vector<Member> m_members; ///< It is indexed by body, and has gaps for the fixed ones.
    std::vector<Rider> m_riders;   ///< These wait for finish().
    std::vector<Rect> m_regions;
    std::vector<std::vector<PartId>> m_neighbours;
    SpatialGrid m_grid;
    double m_regionSeconds = infinity; ///< The regions of driven parts are made for this long.
    double m_regionSecondsLeft = infinity;
    std::uint64_t m_slackChanges = 0;

    mutable std::vector<Part> m_parts;
    mutable std::vector<Piece> m_pieces;
    mutable std::vector<Corner> m_corners;
    mutable TieOrder m_ties;
    mutable std::vector<std::uint64_t> m_lastSearch; ///< Says for each part which search last found it.
    mutable std::uint64_t m_searches = 0;
    mutable std::uint64_t m_work = 0;
};

} // namespace bw
