#include "tools/pattern_handles.h"

#include "document/brick_font.h"
#include "document/transforms.h"
#include "geometry/rotation.h"
#include "level/limits.h"
#include "wording/labels.h"

#include <QLocale>

namespace bw {
namespace {

using Role = PatternHandle::Role;

/// Returns the columns and rows that the text takes.
Vec2 extentOfText(const Pattern& text)
{
    QPoint last;
    for (const QPoint cell : cellsOfText(toQString(text.text)))
        last = {std::max(last.x(), cell.x()), std::max(last.y(), cell.y())};
    return {last.x() + 1.0, last.y() + 1.0};
}

double roundedTo(double value, double step)
{
    return tidy(std::round(value / step) * step);
}

int countOf(double wanted)
{
    return static_cast<int>(std::clamp<double>(std::round(wanted), 1, limits::patternObjects));
}

/// Returns the degrees from the ring's start to the place, from 0 to 360 in the sense of its sweep.
double degreesAlong(const Pattern& ring, Vec2 place)
{
    const double degrees = wrappedDegrees(headingOf(place) - ring.start) * (ring.sweep < 0 ? -1 : 1);
    return degrees <= 0 ? degrees + 360 : degrees;
}

/// Sets the count, so that the copies are about this many degrees apart.
void spaceBy(Pattern& ring, double degrees)
{
    const bool hasCopyAtEachEnd = ring.type == PatternType::Ring && std::abs(ring.sweep) < 360;
    ring.count = countOf(std::abs(ring.sweep) / degrees + (hasCopyAtEachEnd ? 1 : 0));
}

void dragOnRing(Pattern& ring, Role role, Vec2 place, bool snaps)
{
    const double angleStep = snaps ? 15 : 1;
    if (role == Role::Radius) {
        ring.radius = roundedTo(length(place), snaps ? 5 : 1);
        ring.start = roundedTo(headingOf(place), angleStep);
    } else if (role == Role::Sweep) {
        const double degrees = roundedTo(degreesAlong(ring, place), angleStep);
        const double spacing = std::abs(ring.angleBetweenCopies());
        ring.sweep = std::copysign(degrees == 0 ? 360 : degrees, ring.sweep);
        spaceBy(ring, spacing);
    } else {
        spaceBy(ring, std::max(degreesAlong(ring, place), 1.0));
    }
}

} // namespace

std::vector<PatternHandle> handlesOf(const Pattern& pattern, double grip)
{
    std::vector<PatternHandle> handles;
    if (pattern.isCurve()) {
        for (const Vec2 point : pattern.points)
            handles.push_back({Role::Point, point, handles.size()});
    } else if (pattern.type == PatternType::Text) {
        handles = {{Role::TextSize, scaled(extentOfText(pattern), pattern.step)}};
    } else if (pattern.type == PatternType::Array) {
        handles = {{Role::Extent, scaled(pattern.step, {pattern.columns - 0.5, pattern.rows - 0.5})},
                   {Role::StepAcross, {pattern.step.x, 0}},
                   {Role::StepDown, {0, pattern.step.y}}};
    } else if (pattern.isRound()) {
        // On a whole ring the end lies at the start, so each handle has a distance of its own from the
        // centre.
        handles = {{Role::Radius, heading(pattern.start) * pattern.radius},
                   {Role::Spacing, heading(pattern.start + pattern.angleBetweenCopies()) *
                                       std::max(pattern.radius - 4 * grip, grip)},
                   {Role::Sweep, heading(pattern.start + pattern.sweep) * (pattern.radius + 4 * grip)}};
    }
    return handles;
}

Pattern dragged(Pattern pattern, const PatternHandle& handle, Vec2 place, bool snaps)
{
    const double step = snaps ? 1 : 0.1; // px
    switch (handle.role) {
    case Role::Point:
        pattern.points.at(handle.point) = place;
        break;
    case Role::TextSize: {
        const Vec2 extent = extentOfText(pattern);
        pattern.step = {roundedTo(place.x / extent.x, step), roundedTo(place.y / extent.y, step)};
        break;
    }
    case Role::Extent:
        pattern.columns = countOf(place.x / pattern.step.x + 0.5);
        pattern.rows = countOf(place.y / pattern.step.y + 0.5);
        break;
    case Role::StepAcross:
        pattern.step.x = roundedTo(place.x, step);
        break;
    case Role::StepDown:
        pattern.step.y = roundedTo(place.y, step);
        break;
    case Role::Radius:
    case Role::Spacing:
    case Role::Sweep:
        dragOnRing(pattern, handle.role, place, snaps);
        break;
    }
    return withinLimits(std::move(pattern));
}

QString captionOf(const Pattern& pattern, const PatternHandle& handle)
{
    const auto number = [](double value) { return QLocale().toString(value, 'g', 5); };
    const auto named = [&](PropertyId id, double value) {
        return label(id).name + u' ' + number(value) + u' ' + unitOf(id);
    };
    switch (handle.role) {
    case Role::TextSize:
        return number(pattern.step.x) + " × " + number(pattern.step.y) + " px";
    case Role::Extent:
        return number(pattern.columns) + " × " + number(pattern.rows);
    case Role::StepAcross:
        return named(PropertyId::StepX, pattern.step.x);
    case Role::StepDown:
        return named(PropertyId::StepY, pattern.step.y);
    case Role::Radius:
        return named(PropertyId::RingRadius, pattern.radius);
    case Role::Spacing:
        return named(PropertyId::Count, pattern.count).trimmed();
    case Role::Sweep:
        return named(PropertyId::Sweep, pattern.sweep);
    case Role::Point:
        break;
    }
    return {};
}

} // namespace bw
