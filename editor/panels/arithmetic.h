#pragma once

#include <QStringView>

#include <optional>

namespace bw {

/// Works out a number, or a sum with + - * / and brackets. A comma is a decimal point. It returns nothing for
/// any other text, or if the result is not finite.
[[nodiscard]] std::optional<double> calculate(QStringView text);

} // namespace bw
