#pragma once

// The one place where a key gets its meaning.

#include <optional>
#include <string>

#include "ui/model/action.hpp"

namespace emberdeep::ui {

std::optional<ActionId> action_for(Key key, const Controls& controls, const KeyMap& keys);

// The text after a key is typed into it, or nothing if that key does not edit text.
std::optional<std::string> edited(std::string text, Key key);

// Adds the ways up and down a list or a text, by the row, by the page and to either end.
void add_scrolling(Controls& controls);

}  // namespace emberdeep::ui
