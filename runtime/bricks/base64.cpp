#include "bricks/base64.h"

#include <array>
#include <cstdint>

namespace bw::bricks {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t skipped = 64;
constexpr std::uint8_t invalid = 65;

constexpr std::array<std::uint8_t, 256> digitValues = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(invalid);
    for (std::size_t i = 0; i < alphabet.size(); ++i)
        values[alphabet[i]] = static_cast<std::uint8_t>(i);
    values['-'] = values['+'];
    values['_'] = values['/'];
    for (const char each : std::string_view(" \t\r\n="))
        values[each] = skipped;
    return values;
}();

} // namespace

void appendBase64(std::string& out, std::string_view bytes)
{
    const std::size_t start = out.size();
    out.resize(start + base64Size(bytes.size()));
    char* digit = out.data() + start;
    const auto at = [&](std::size_t i) { return i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0; };
    for (std::size_t i = 0; i < bytes.size(); i += 3) {
        const int bits = at(i) << 16 | at(i + 1) << 8 | at(i + 2);
        for (const int shift : {18, 12, 6, 0})
            *digit++ = alphabet[bits >> shift & 63];
    }
    for (std::size_t size = bytes.size(); size % 3 != 0; ++size)
        *--digit = '=';
}

std::optional<std::string> fromBase64(std::string_view text)
{
    std::string bytes(text.size() / 4 * 3 + 2, '\0');
    char* byte = bytes.data();
    unsigned bits = 0;
    int count = 0;
    for (const char each : text) {
        const std::uint8_t value = digitValues[static_cast<std::uint8_t>(each)];
        if (value >= skipped) [[unlikely]] {
            if (value == invalid)
                return std::nullopt;
            continue;
        }
        bits = bits << 6 | value;
        count += 6;
        if (count >= 8) {
            count -= 8;
            *byte++ = static_cast<char>(bits >> count);
        }
    }
    bytes.resize(byte - bytes.data());
    return bytes;
}

} // namespace bw::bricks
