#pragma once

#include "bricks/names.h"
#include "reports/game_json.h"

#include <QJsonObject>

/// Reads the parts that a replay and a tester's attempt share. A FileError names the key at fault.
namespace bw::game_fields {

inline constexpr Step maxSteps = 24 * 3600 * stepsPerSecond;

[[noreturn]] void failAt(const char* key);
[[nodiscard]] double number(const QJsonValue& value, const char* key, double min, double max);

template <class Table>
auto choice(const QJsonObject& game, const char* key, const Table& table)
{
    if (const auto index = indexOfName(keysOf(table), game[QLatin1String(key)].toString().toStdString()))
        return table[*index].id;
    failAt(key);
}

[[nodiscard]] int readRulesVersion(const QJsonObject& game);
[[nodiscard]] Start readStart(const QJsonObject& game);
[[nodiscard]] GameResult readResult(const QJsonObject& game);

} // namespace bw::game_fields
