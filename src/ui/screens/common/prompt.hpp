#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/screens/screen.hpp"

namespace emberdeep::ui {

using TextHandler = std::function<Response(const Context&, const std::string&)>;

// Asks for a line of text. `answer` is not called for an empty one.
ScreenPtr prompt_screen(std::string question, TextHandler answer);

// What a text field keeps of `text`: no control characters, and at most `longest` others.
std::string field_text(std::string_view text, int longest);

}  // namespace emberdeep::ui
