#pragma once

#include "analysis/bot.h"
#include "level/properties.h"

#include <QString>

namespace bw {

/// Holds a name, and a sentence that explains it. Both are translated.
struct Label {
    QString name;
    QString help = {};
};

[[nodiscard]] Label label(Kind kind);
[[nodiscard]] Label label(BrickType type);
[[nodiscard]] Label label(PowerUp powerUp);
[[nodiscard]] Label label(TriggerCause cause);
[[nodiscard]] Label label(TriggerAction action);
[[nodiscard]] Label label(PropertyId property);
/// Returns a symbol such as "px/s", or nothing for a plain count.
[[nodiscard]] QString unitOf(PropertyId property);
[[nodiscard]] QString nameOf(ShapeType shape);
[[nodiscard]] QString nameOf(PatternType type);
[[nodiscard]] QString nameOf(Difficulty difficulty);
[[nodiscard]] QString nameOf(Skill skill);
[[nodiscard]] QString nameOf(Outcome outcome);
[[nodiscard]] Label choiceLabel(PropertyId property, Choice choice);

/// Returns the level's name, or "Level 3" if it has none. `index` counts from 0.
[[nodiscard]] QString levelTitle(const LevelSettings& settings, std::size_t index);
/// Returns a text such as "2:05".
[[nodiscard]] QString clockText(double seconds);

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace bw
