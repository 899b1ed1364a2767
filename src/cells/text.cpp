#include "cells/text.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/algorithms.hpp"
#include "base/unicode.hpp"

namespace emberdeep::cells {
namespace {

struct Character {
  char32_t code;
  const ui::Span* span;
};

using Characters = std::vector<Character>;

ui::Line gathered(Characters::const_iterator first, Characters::const_iterator last) {
  ui::Line row;
  const ui::Span* current = nullptr;
  for (; first != last; ++first) {
    const ui::Span& span = *first->span;
    if (&span != current) row.push_back({"", span.tone, span.strong, span.icon, span.hue});
    current = &span;
    row.back().text += to_utf8(first->code);
  }
  return row;
}

// The end of as many characters as fit in a row, but at least one.
Characters::const_iterator row_end(Characters::const_iterator first,
                                   Characters::const_iterator last, int width) {
  int used = 0;
  return std::find_if(first, last, [&](const Character& one) {
    const int before = std::exchange(used, used + width_of(one.code));
    return before > 0 && used > std::max(before, width);
  });
}

}  // namespace

// A control character is shown as a question mark.
int width_of(char32_t character) {
  return character < 0x80 || is_control(character) ? 1 : display_width(character);
}

int width_of(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
    return count_of(text);
  int width = 0;
  for (const char32_t character : from_utf8(text)) width += width_of(character);
  return width;
}

int width_of(const ui::Line& line) {
  int width = 0;
  for (const ui::Span& span : line) width += width_of(span.text);
  return width;
}

ui::Prose wrap(const ui::Line& paragraph, int width) {
  // No character has more cells than bytes, so most paragraphs are seen to fit without being
  // decoded.
  int bytes = 0;
  for (const ui::Span& span : paragraph) bytes += count_of(span.text);
  if (bytes <= width) return {paragraph};

  Characters all;
  for (const ui::Span& span : paragraph) {
    for (const char32_t code : from_utf8(span.text)) all.push_back({code, &span});
  }
  const auto is_space = [](const Character& one) { return one.code == U' '; };
  ui::Prose rows;
  auto start = all.cbegin();
  while (true) {
    const auto full = row_end(start, all.cend(), width);
    if (full == all.cend()) break;
    auto end = full;
    while (end != start && !is_space(*end)) --end;
    if (end == start) end = full;
    rows.push_back(gathered(start, end));
    start = std::find_if_not(end, all.cend(), is_space);
  }
  if (start != all.cend() || rows.empty()) rows.push_back(gathered(start, all.cend()));
  return rows;
}

ui::Prose wrap(const ui::Prose& paragraphs, int width) {
  ui::Prose rows;
  for (const ui::Line& paragraph : paragraphs)
    std::ranges::move(wrap(paragraph, width), std::back_inserter(rows));
  return rows;
}

}  // namespace emberdeep::cells
