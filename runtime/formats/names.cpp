#include "formats/names.h"

#include "formats/file_error.h"
#include "wording/labels.h"

#include <QColor>
#include <QCoreApplication>

#include <charconv>
#include <numeric>

namespace bw {
namespace {

std::string_view trimmed(std::string_view text)
{
    const QByteArrayView view = QByteArrayView(text).trimmed();
    return {view.data(), static_cast<std::size_t>(view.size())};
}

/// How many letters must be added, removed or changed.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 0; i < a.size(); ++i) {
        std::size_t diagonal = std::exchange(row[0], i + 1);
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t changed = diagonal + (isSameName(a.substr(i, 1), b.substr(j, 1)) ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({changed, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::optional<int> indexOfName(std::span<const std::string_view> names, std::string_view name)
{
    name = trimmed(name);
    const auto found = std::find_if(names.begin(), names.end(),
                                    [&](std::string_view other) { return isSameName(other, name); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

QString suggestName(std::span<const std::string_view> names, std::string_view unknown)
{
    unknown = unknown.substr(0, 64);
    // On a tie, the one with the same first letter: "widht" is "width", not "hint".
    const auto cost = [&](std::string_view name) {
        return 2 * editDistance(name, unknown) +
               (isSameName(name.substr(0, 1), unknown.substr(0, 1)) ? 0 : 1);
    };
    const auto nearest =
        std::min_element(names.begin(), names.end(), [&](auto a, auto b) { return cost(a) < cost(b); });
    return QCoreApplication::translate("Files", "Did you mean %1?").arg(quote(toQString(*nearest)));
}

std::optional<Color> parseColor(std::string_view text)
{
    text = trimmed(text);
    // The usual form needs no QColor.
    if (Color color; text.size() == 7 && text[0] == '#' &&
                     std::from_chars(&text[1], text.data() + 7, color.rgb, 16).ptr == text.data() + 7)
        return color;
    const QColor color = QColor::fromString(toQString(text));
    return color.isValid() && color.alpha() == 255 ? std::optional(Color{color.rgb() & 0xffffff})
                                                   : std::nullopt;
}

std::string colorName(Color color)
{
    std::string name(7, '#');
    for (int digit = 0; digit < 6; ++digit)
        name[6 - digit] = "0123456789abcdef"[(color.rgb >> (4 * digit)) & 15];
    return name;
}

} // namespace bw
