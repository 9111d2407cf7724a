#include "bricks/json_writer.h"

#include "bricks/base64.h"
#include "bricks/names.h"

#include <charconv>

namespace bw {
namespace {

struct ValueWriter {
    JsonWriter& json;
    std::span<const std::string_view> choices;

    void operator()(double number) const { json.number(number); }
    void operator()(int number) const { json.number(number); }
    void operator()(bool flag) const { json.flag(flag); }
    void operator()(Choice choice) const { json.text(choices[static_cast<int>(choice)]); }
    void operator()(Color color) const { json.text(colorName(color)); }
    void operator()(const std::string& text) const { json.text(text); }

    void operator()(const Numbers& numbers) const
    {
        json.beginArray();
        for (const double number : numbers)
            json.number(number);
        json.end();
    }

    void operator()(const Points& points) const
    {
        json.beginArray();
        for (const Vec2 point : points) {
            json.beginArray();
            json.number(point.x);
            json.number(point.y);
            json.end();
        }
        json.end();
    }

    void operator()(const DropTable& table) const
    {
        json.beginObject();
        for (const DropWeight& row : table)
            json.key(info(row.powerUp).key).number(row.weight);
        json.end();
    }

    void operator()(const Asset& asset) const { json.text(asset.name()); }

    void operator()(const CustomProperties& properties) const
    {
        json.beginObject();
        for (const CustomProperty& property : properties)
            json.key(property.name).value(property);
        json.end();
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
    const auto needsEscape = [](char byte) {
        return byte == '"' || byte == '\\' || static_cast<unsigned char>(byte) < 0x20;
    };
    const std::size_t plain = std::find_if(utf8.begin(), utf8.end(), needsEscape) - utf8.begin();
    out += utf8.substr(0, plain);
    for (const char byte : utf8.substr(plain)) {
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

void JsonWriter::begin(char opener, char closer, Layout layout)
{
    startItem();
    m_out += opener;
    m_open.push_back({closer, layout, true});
}

void JsonWriter::end()
{
    assert(!m_open.empty() && !m_afterKey);
    const Container closed = m_open.back();
    m_open.pop_back();
    if (closed.layout == Layout::Lines && !closed.isEmpty)
        breakLine();
    m_out += closed.closer;
}

void JsonWriter::startItem()
{
    if (m_afterKey || m_open.empty()) {
        m_afterKey = false;
        return;
    }
    Container& container = m_open.back();
    if (!container.isEmpty)
        m_out += ',';
    if (container.layout == Layout::Lines)
        breakLine();
    else if (!container.isEmpty && m_spacing == Spacing::Usual)
        m_out += ' ';
    container.isEmpty = false;
}

void JsonWriter::breakLine()
{
    m_out += '\n';
    m_out.append(2 * m_open.size(), ' ');
}

JsonWriter& JsonWriter::key(std::string_view name)
{
    assert(!m_open.empty() && m_open.back().closer == '}' && !m_afterKey);
    text(name);
    m_out += ':';
    if (m_spacing == Spacing::Usual)
        m_out += ' ';
    m_afterKey = true;
    return *this;
}

void JsonWriter::number(double value)
{
    assert(std::isfinite(value));
    startItem();
    appendNumber(m_out, value);
}

void JsonWriter::text(std::string_view utf8)
{
    startItem();
    appendString(m_out, utf8);
}

void JsonWriter::base64(std::string_view bytes)
{
    startItem();
    m_out += '"';
    bricks::appendBase64(m_out, bytes);
    m_out += '"';
}

void JsonWriter::verbatim(std::string_view json)
{
    startItem();
    m_out += json;
}

void JsonWriter::value(const CustomProperty& property)
{
    if (property.form == CustomProperty::Form::Text)
        text(property.value);
    else
        verbatim(property.value);
}

void JsonWriter::value(const PropertyValue& value, std::span<const std::string_view> choices)
{
    std::visit(ValueWriter{*this, choices}, value);
}

} // namespace bw
