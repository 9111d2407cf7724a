#include "formats/json_text.h"

#include "formats/names.h"

#include <charconv>

namespace bw {
namespace {

struct ValueWriter {
    std::string& out;
    std::span<const std::string_view> choices;

    template <class Items, class Write>
    void list(const char (&brackets)[3], const Items& items, const Write& write) const
    {
        out += brackets[0];
        for (const auto& item : items) {
            if (&item != items.data())
                out += ", ";
            write(item);
        }
        out += brackets[1];
    }

    void operator()(double number) const { appendNumber(out, number); }
    void operator()(int number) const { appendNumber(out, number); }
    void operator()(bool flag) const { out += flag ? "true" : "false"; }
    void operator()(Choice choice) const { appendString(out, choices[static_cast<int>(choice)]); }
    void operator()(Color color) const { appendString(out, colorName(color)); }
    void operator()(const std::string& text) const { appendString(out, text); }
    void operator()(const Points& points) const
    {
        list("[]", points, [this](Vec2 point) { list("[]", std::array{point.x, point.y}, *this); });
    }
    void operator()(const DropTable& table) const
    {
        list("{}", table, [this](const DropWeight& row) {
            appendString(out, info(row.powerUp).key);
            out += ": ";
            appendNumber(out, row.weight);
        });
    }
    void operator()(const CustomProperties& properties) const
    {
        list("{}", properties, [this](const CustomProperty& property) {
            appendString(out, property.name);
            out += ": ";
            if (property.form == CustomProperty::Form::Text)
                appendString(out, property.value);
            else
                out += property.value;
        });
    }
};

} // namespace

void appendNumber(std::string& out, double value)
{
    std::array<char, 32> digits; // NOLINT(cppcoreguidelines-pro-type-member-init)
    char* const last = digits.data() + digits.size();
    const bool whole = std::abs(value) < 1e15 && static_cast<double>(static_cast<long long>(value)) == value;
    const auto written = whole ? std::to_chars(digits.data(), last, static_cast<long long>(value))
                               : std::to_chars(digits.data(), last, value);
    out.append(digits.data(), written.ptr - digits.data());
}

void appendString(std::string& out, std::string_view utf8)
{
    out += '"';
    for (const char byte : utf8) {
        if (byte == '"' || byte == '\\') {
            out += {'\\', byte};
        } else if (byte == '\n') {
            out += "\\n";
        } else if (static_cast<unsigned char>(byte) < 0x20) {
            out += {'\\', 'u', '0', '0', static_cast<char>('0' + (byte >> 4)), "0123456789abcdef"[byte & 15]};
        } else {
            out += byte;
        }
    }
    out += '"';
}

void appendValue(std::string& out, const PropertyValue& value, std::span<const std::string_view> choices)
{
    std::visit(ValueWriter{out, choices}, value);
}

} // namespace bw
