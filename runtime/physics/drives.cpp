#include "physics/drives.h"

#include <cassert>
#include <utility>

namespace bw {

CarrierId Drives::addCarrier(std::optional<Track> track, std::optional<CarrierId> outer)
{
    assert(m_substep == 0 && (track || !outer));
    const auto id = static_cast<CarrierId>(m_carriers.size());
    const DriveId drive = outer ? driveOf(*outer) : static_cast<DriveId>(m_drives.size());
    if (!outer)
        m_drives.emplace_back();
    m_drives[indexOf(drive)].carriers.push_back(id);
    ++m_drives[indexOf(drive)].running;
    ++m_running;
    m_carriers.push_back({.clock = {}, .drive = drive, .outer = outer, .track = std::move(track)});
    return id;
}

void Drives::restartClock(Carrier& carrier, Substep since)
{
    const bool gains = carrier.isRunning && !isJammed(carrier.drive);
    carrier.clock = {since, carrier.clock.at(since - 1), carrier.clock.at(since),
                     gains ? m_seconds * carrier.pace : 0};
}

void Drives::setSubstepSeconds(double seconds)
{
    assert(seconds > 0 && m_turn == lastTurn);
    m_earlierSeconds = std::exchange(m_seconds, seconds);
    m_changedAfter = m_substep;
    for (Carrier& carrier : m_carriers)
        restartClock(carrier, m_substep);
}

void Drives::setRunning(CarrierId carrier, bool running)
{
    assert(m_turn == lastTurn);
    Carrier& changed = at(carrier);
    if (changed.isRunning == running)
        return;
    changed.isRunning = running;
    m_drives[indexOf(changed.drive)].running += running ? 1 : -1;
    m_running += running ? 1 : -1;
    restartClock(changed, m_substep);
}

void Drives::jam()
{
    Drive& drive = m_drives[indexOf(m_turn)];
    assert(!drive.isJammed);
    drive.isJammed = true;
    for (const CarrierId id : drive.carriers) {
        const double before = secondsAt(id, m_substep - 1);
        at(id).clock = {m_substep, before, before, 0};
    }
}

void Drives::unjam()
{
    Drive& drive = m_drives[indexOf(m_turn)];
    assert(drive.isJammed);
    drive.isJammed = false;
    for (const CarrierId id : drive.carriers)
        restartClock(at(id), m_substep - 1);
}

Pose Drives::poseAt(CarrierId carrier, const std::optional<Track>& track, Substep substep) const
{
    const Carrier& own = at(carrier);
    const double seconds = own.clock.at(substep);
    if (!own.track) {
        assert(track);
        return track ? track->at(seconds) : Pose{};
    }
    Pose pose = own.track->displacementAt(seconds);
    if (own.outer)
        pose = poseAt(*own.outer, {}, substep).carrying(pose);
    return track ? pose.carrying(track->at(seconds)) : pose;
}

Placement Drives::placement(CarrierId carrier, const std::optional<Track>& track, const Pose& start,
                            const Pose& now) const
{
    const Substep substep = substepOf(driveOf(carrier));
    const auto paceOf = [substep](const Carrier& each) {
        return each.clock.at(substep) == each.clock.at(substep - 1) ? 0 : each.pace;
    };
    const Carrier& own = at(carrier);
    Vec2 before = track ? track->positionAt(own.clock.at(substep - 1)) : start.position;
    if (own.track)
        before = poseAt(carrier, {}, substep - 1).toWorld(before);
    const double pace = paceOf(own);
    double spin = track && pace > 0 ? track->spin() * pace : 0;
    for (const Carrier* each = &own; each && each->track; each = each->outer ? &at(*each->outer) : nullptr)
        spin += each->track->spin() * paceOf(*each);
    return {now, (now.position - before) / (substep > m_changedAfter ? m_seconds : m_earlierSeconds), spin};
}

Roaming Drives::carrying(CarrierId carrier, Roaming inner, const std::function<double(Vec2)>& reach) const
{
    const Carrier& own = at(carrier);
    if (!own.track)
        return inner;
    const Roaming roaming = own.track->carrying(inner, reach(own.track->start()));
    if (!own.outer)
        return roaming;
    return carrying(*own.outer, roaming,
                    [&](Vec2 pivot) { return furthestFrom(pivot, Convex::box(roaming.area)); });
}

} // namespace bw
