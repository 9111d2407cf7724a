#pragma once

#include "formats/mapping.h"

/// Guesses meanings from the English words that people use in their maps.
namespace bw::tiled {

/// Guesses from the name of a layer, a class or an object. It is undecided if the name says nothing that we
/// know.
[[nodiscard]] Meaning guessMeaning(std::string_view name);
[[nodiscard]] std::optional<PropertyId> guessProperty(std::string_view name);
[[nodiscard]] std::optional<PowerUp> guessPowerUp(std::string_view name);
[[nodiscard]] std::optional<BrickType> guessBrickType(std::string_view name);
/// Says whether a name such as "bonus blocks" suggests that the usual bricks are somewhere else.
[[nodiscard]] bool namesSomeOfTheBricks(std::string_view name);
/// Returns the type that a property such as `indestructible = true` or `breakable = false` gives a brick, if
/// any.
[[nodiscard]] std::optional<BrickType> typeFromFlag(std::string_view name, bool value);

/// Says whether the name is one for things that are only there to be seen.
[[nodiscard]] bool namesScenery(std::string_view name);

} // namespace bw::tiled
