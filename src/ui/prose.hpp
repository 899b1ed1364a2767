#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/seen_item.hpp"
#include "ui/cell.hpp"

namespace emberdeep::ui {

struct Span {
  std::string text;
  Rgb ink;
  Emphasis emphasis = Emphasis::None;
  std::optional<SeenItem> item;  // Set if the text is this item's letter.
};

// A row of text, or a paragraph that has yet to be wrapped.
using Line = std::vector<Span>;
using Prose = std::vector<Line>;

// In cells.
int width_of(std::string_view text);
int width_of(const Line& line);

// Rows of at most `width` cells, broken at spaces where there are any.
Prose wrap(const Line& paragraph, int width);
Prose wrap(const Prose& paragraphs, int width);

}  // namespace emberdeep::ui
