#pragma once

#include "bricks/json_writer.h"
#include "game/replay.h"

namespace bw {

inline constexpr auto outcomes = std::to_array<Named<Outcome>>({{Outcome::Playing, "unfinished"},
                                                                {Outcome::Cleared, "cleared"},
                                                                {Outcome::OutOfLives, "out-of-lives"},
                                                                {Outcome::OutOfTime, "out-of-time"}});

/// Writes the members that a replay and a tester's attempt both have.
void writeGameMembers(JsonWriter& json, int rulesVersion, const Start& start, const GameResult& result);

} // namespace bw
