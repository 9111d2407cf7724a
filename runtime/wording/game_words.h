#pragma once

#include "reports/report.h"
#include "wording/host_words.h"

namespace bw {

/// Puts the values in place of %1, %2 and so on, or of %L1. A value is never searched for those itself.
[[nodiscard]] std::string filled(std::string_view text, std::initializer_list<std::string_view> values);
/// Leaves out the white space at both ends.
[[nodiscard]] std::string trimmed(std::string_view text);
/// Cuts UTF-8 after so many characters.
[[nodiscard]] std::string firstLetters(std::string_view text, std::size_t count);
/// Returns a time such as "1:05".
[[nodiscard]] std::string minutesAndSeconds(double seconds);
[[nodiscard]] std::string nameOfPowerUp(PowerUp powerUp);
[[nodiscard]] std::string nameOfDifficulty(Difficulty difficulty);

/// A custom property such as "title:de" takes the place of the text with that key.
[[nodiscard]] std::string inPlayersLanguage(const CustomProperties& properties, const std::string& key,
                                            const std::string& text);
/// Returns "Level 3" if the level has no name. `index` counts from 0.
[[nodiscard]] std::string nameForPlayer(const LevelSettings& settings, std::size_t index);

/// Says what a report holds. The tester's name may be empty.
[[nodiscard]] std::string describeReport(const ReportContents& contents, const std::string& tester);

} // namespace bw
