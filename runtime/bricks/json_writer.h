#pragma once

#include "level/properties.h"

#include <cassert>

namespace bw {

/// These give the same text in every locale. The number is the shortest that reads back exactly.
void appendNumber(std::string& out, double value);
void appendString(std::string& out, std::string_view utf8);

/// Appends JSON straight to a string, which is many times faster than building a document first.
class JsonWriter {
public:
    enum class Spacing { Usual, Compact }; ///< The usual spacing has a blank after each comma and colon.
    enum class Layout { Inline, Lines };   ///< With lines, each member has a line of its own.

    /// The string must outlive the writer.
    explicit JsonWriter(std::string& out, Spacing spacing = Spacing::Usual) : m_out(out), m_spacing(spacing)
    {
    }

    void beginObject(Layout layout = Layout::Inline) { begin('{', '}', layout); }
    void beginArray(Layout layout = Layout::Inline) { begin('[', ']', layout); }
    /// Closes the innermost object or list.
    void end();

    /// Starts a member of an object. Its value must come next.
    JsonWriter& key(std::string_view name);
    void number(double value);
    void text(std::string_view utf8);
    void base64(std::string_view bytes);
    void flag(bool on) { verbatim(on ? "true" : "false"); }
    /// The text must be one JSON value.
    void verbatim(std::string_view json);
    void value(const CustomProperty& property);
    /// `choices` names the values of a choice.
    void value(const PropertyValue& value, std::span<const std::string_view> choices);

private:
    struct Container {
        char closer;
        Layout layout;
        bool isEmpty;
    };

    void begin(char opener, char closer, Layout layout);
    void startItem();
    void breakLine();

    std::string& m_out;
    Spacing m_spacing;
    std::vector<Container> m_open;
    bool m_afterKey = false;
};

} // namespace bw
