#include "web/menu.h"

#include "bricks/json_writer.h"
#include "wording/host_words.h"

namespace bw::web {
namespace {

/// The desktop's texts mark a key with &, or with "(&K)" at their end. Here no key goes with a button.
std::string withoutMnemonic(std::string text)
{
    if (const std::size_t start = text.find("(&"); start != std::string::npos)
        return text.erase(start, std::string_view("(&K)").size());
    std::erase(text, '&');
    return text;
}

void writeTexts(JsonWriter& json, const std::vector<std::string>& texts)
{
    json.beginArray();
    for (const std::string& text : texts)
        json.text(text);
    json.end();
}

} // namespace

void Menu::addButton(const char* name, const std::string& text, const std::function<void()>& act)
{
    controls.push_back(
        {Control::Type::Button, name, withoutMnemonic(text), [act](const std::string&) { act(); }});
}

std::string Menu::json() const
{
    constexpr std::array typeNames{"button", "level", "choice", "range", "line", "note"};
    std::string text;
    JsonWriter out(text);
    out.beginObject();
    out.key("look").text(look);
    out.key("pauseLabel").text(translate("Web", "Pause"));
    out.key("heading").text(heading);
    out.key("byline").text(byline);
    writeTexts(out.key("paragraphs"), paragraphs);
    out.key("stars").number(stars.value_or(-1));
    out.key("figures").beginArray();
    for (const auto& [name, value] : figures)
        writeTexts(out, {name, value});
    out.end();
    out.key("controls").beginArray();
    for (const Control& control : controls) {
        out.beginObject();
        out.key("type").text(typeNames.at(static_cast<std::size_t>(control.type)));
        out.key("name").text(control.name);
        out.key("text").text(control.text);
        out.key("value").text(control.value);
        writeTexts(out.key("choices"), control.choices);
        out.end();
    }
    out.end();
    out.key("status").text(status);
    out.end();
    return text;
}

} // namespace bw::web
