#pragma once

#include "physics/body.h"
#include "physics/substep_clock.h"

namespace bw {

/// A drive is an outermost carrier with all that it moves. A crate that jams one part of it stops the whole.
enum class DriveId : std::uint32_t {};

constexpr std::size_t indexOf(DriveId drive)
{
    return static_cast<std::size_t>(drive);
}

/// Keeps the time of all driven bodies. Nothing ticks: a place is worked out when something asks for it.
///
/// Within a substep the drives move in turn, by rising id. Those whose turn is still to come are a substep
/// behind.
class Drives {
public:
    /// This turn comes after every drive's.
    static constexpr DriveId lastTurn{0xffffffff};

    /// A carrier with no track is only a clock, which is what a body that moves on its own needs.
    CarrierId addCarrier(std::optional<Track> track, std::optional<CarrierId> outer = {});
    std::size_t driveCount() const { return m_drives.size(); }
    DriveId driveOf(CarrierId carrier) const { return at(carrier).drive; }

    /// Returns whether it spins, or a carrier round it does.
    bool spins(CarrierId carrier) const
    {
        const Carrier& own = at(carrier);
        return (own.track && own.track->spin() != 0) || (own.outer && spins(*own.outer));
    }

    Substep substep() const { return m_substep; }
    DriveId turn() const { return m_turn; }
    void goTo(Substep substep) { m_substep = substep; }
    void setTurn(DriveId drive) { m_turn = drive; }
    /// Returns how many substeps a drive has made.
    Substep substepOf(DriveId drive) const { return m_substep - (drive > m_turn ? 1 : 0); }
    /// This number changes whenever the drive may have moved. It is 0 at the start.
    std::int64_t revisionOf(DriveId drive) const
    {
        return 2 * substepOf(drive) + (m_drives[indexOf(drive)].isJammed ? 1 : 0);
    }

    double substepSeconds() const { return m_seconds; }
    /// Call this between substeps.
    void setSubstepSeconds(double seconds);
    /// A carrier's clock gains this share of each substep. Set it before the length of a substep.
    void setPace(CarrierId carrier, double pace) { at(carrier).pace = pace; }
    double pace(CarrierId carrier) const { return at(carrier).pace; }

    /// Starts or stops a carrier's own clock, between substeps. The carrier round it still moves it.
    void setRunning(CarrierId carrier, bool running);
    bool isRunning(DriveId drive) const { return m_drives[indexOf(drive)].running > 0; }
    bool isAnyRunning() const { return m_running > 0; }

    /// Takes back the substep of the drive whose turn it is. It then stands until unjam().
    void jam();
    /// Lets the jammed drive whose turn it is make this substep.
    void unjam();
    bool isJammed(DriveId drive) const { return m_drives[indexOf(drive)].isJammed; }

    /// Returns the time on a carrier's clock after a substep. Its past ends at its last jam or change.
    double secondsAt(CarrierId carrier, Substep substep) const { return at(carrier).clock.at(substep); }
    /// Returns where a carrier has taken what rides on it. With `track`, it is the pose of a body on that.
    Pose poseAt(CarrierId carrier, const std::optional<Track>& track, Substep substep) const;
    /// Returns how a body moved in its latest substep. Without a track, it was at `start` at time 0.
    Placement placement(CarrierId carrier, const std::optional<Track>& track, const Pose& start,
                        const Pose& now) const;
    /// Returns how something roams on a carrier. `reach` is its furthest distance from the carrier's pivot.
    Roaming carrying(CarrierId carrier, Roaming inner, const std::function<double(Vec2)>& reach) const;

private:
    struct Carrier {
        SubstepClock clock;
        DriveId drive;
        std::optional<CarrierId> outer;
        bool isRunning = true;
        double pace = 1;
        std::optional<Track> track;
    };
    struct Drive {
        bool isJammed = false;
        int running = 0; ///< Counts its carriers that run.
        std::vector<CarrierId> carriers;
    };

    Carrier& at(CarrierId id) { return m_carriers[static_cast<std::size_t>(id)]; }
    const Carrier& at(CarrierId id) const { return m_carriers[static_cast<std::size_t>(id)]; }
    void restartClock(Carrier& carrier, Substep since);

    std::vector<Carrier> m_carriers;
    std::vector<Drive> m_drives;
    int m_running = 0;
    Substep m_substep = 0;
    DriveId m_turn = lastTurn;
    double m_seconds = 1;
    double m_earlierSeconds = 1; ///< Substeps up to `m_changedAfter` were this long.
    Substep m_changedAfter = 0;
};

} // namespace bw
