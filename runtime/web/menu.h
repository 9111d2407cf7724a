#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace bw::web {

/// Describes what lies over the game's picture. The page makes ordinary, accessible HTML of it.
struct Menu {
    struct Control {
        enum class Type { Button, Level, Choice, Range, Line, Note };

        Type type;
        std::string name; ///< The focus stays on the control of this name when the menu is shown anew.
        std::string text;
        /// It gets the index of a choice, the number of a range, or what has been typed.
        std::function<void(const std::string&)> act;
        std::string value = {}; ///< A level has its stars here.
        std::vector<std::string> choices = {};
    };

    std::string look; ///< This is a class of the style sheet. With none, there is no menu.
    std::string heading = {};
    std::string byline = {};
    std::vector<std::string> paragraphs = {};
    std::optional<int> stars = {};
    std::vector<std::pair<std::string, std::string>> figures = {};
    std::vector<Control> controls = {}; ///< The first one gets the focus.
    std::string status = {};

    void addButton(const char* name, const std::string& text, const std::function<void()>& act);
    [[nodiscard]] std::string json() const;
};

} // namespace bw::web
