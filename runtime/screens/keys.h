#pragma once

class QKeyEvent;

namespace bw {

/// Returns the letter or digit that a US keyboard has in this key's place, as a Qt::Key, or 0 if it has
/// neither.
[[nodiscard]] int usKeyAtPlaceOf(const QKeyEvent& event);

/// Returns the event's own key, except that a letter of another script, and any key in the row of digits,
/// goes by its place.
[[nodiscard]] int latinKeyOf(const QKeyEvent& event);

/// Returns the key as a game binds it. A, S and D are chosen for their places, so any layout has them there.
[[nodiscard]] int gameKeyOf(const QKeyEvent& event);

} // namespace bw
