#pragma once

#include <string_view>

#include "ui/model/prose.hpp"

namespace emberdeep::cells {

// In cells. Each character gets one: a device shows a stand-in for any that is wider or narrower.
int width_of(std::string_view text);
int width_of(const ui::Line& line);

// Rows of at most `width` cells, broken at spaces where there are any.
ui::Prose wrap(const ui::Line& paragraph, int width);
ui::Prose wrap(const ui::Prose& paragraphs, int width);

}  // namespace emberdeep::cells
