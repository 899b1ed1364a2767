#pragma once

#include <string_view>

#include "ui/model/prose.hpp"

namespace emberdeep::cells {

// In cells: two for a wide character such as 火, and none for an accent.
int width_of(char32_t character);
int width_of(std::string_view text);
int width_of(const ui::Line& line);

// Rows of at most `width` cells, broken at spaces where there are any.
ui::Prose wrap(const ui::Line& paragraph, int width);
ui::Prose wrap(const ui::Prose& paragraphs, int width);

}  // namespace emberdeep::cells
