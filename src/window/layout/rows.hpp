#pragma once

// What every form of menu does with its rows, whether it shows them as a list, cards or tiles.

#include <functional>

#include "window/layout/widgets.hpp"

namespace emberdeep::window {

// A row's picture and words come from its face, or else from its label.
std::optional<ui::Icon> icon_of_row(const ui::Row& entry);
ui::Line words_of_row(const ui::Row& entry);
std::string name_of_row(const ui::Row& entry);
std::string key_of_row(const ui::Row& entry);
Hotspot row_hotspot(const ui::MenuPanel& panel, int index, Hotspot::Role role);
ButtonSpec row_button(const ui::MenuPanel& panel, int index);
// A list or a grid, with the selected row's description beside it or beneath.
Block with_details(const LayoutContext& cx, const ui::MenuPanel& panel, Size room,
                   const std::function<Block(int width)>& list);
// For touch, where the first tap on a row only selects it.
std::vector<ButtonSpec> accept_button(const LayoutContext& cx, const std::string& words);

}  // namespace emberdeep::window
