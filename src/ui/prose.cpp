#include "ui/prose.hpp"

#include <algorithm>

#include "base/algorithms.hpp"
#include "base/unicode.hpp"

namespace emberdeep::ui {
namespace {

struct Letter {
  char32_t code;
  const Span* span;
};
using Letters = std::vector<Letter>;

Line gathered(Letters::const_iterator first, Letters::const_iterator last) {
  Line row;
  const Span* current = nullptr;
  for (; first != last; ++first) {
    if (first->span != current) row.push_back({"", first->span->ink, first->span->emphasis});
    current = first->span;
    row.back().text += to_utf8(first->code);
  }
  return row;
}

}  // namespace

int width_of(std::string_view text) {
  return count_of(from_utf8(text));
}

int width_of(const Line& line) {
  int width = 0;
  for (const Span& span : line) width += width_of(span.text);
  return width;
}

Prose wrap(const Line& paragraph, int width) {
  Letters letters;
  for (const Span& span : paragraph) {
    for (const char32_t code : from_utf8(span.text)) letters.push_back({code, &span});
  }
  const auto is_space = [](const Letter& letter) { return letter.code == U' '; };
  Prose rows;
  auto start = letters.cbegin();
  while (letters.cend() - start > width) {
    auto end = start + width;
    while (end != start && !is_space(*end)) --end;
    if (end == start) end = start + std::max(width, 1);
    rows.push_back(gathered(start, end));
    start = std::find_if_not(end, letters.cend(), is_space);
  }
  if (start != letters.cend() || rows.empty()) rows.push_back(gathered(start, letters.cend()));
  return rows;
}

Prose wrap(const Prose& paragraphs, int width) {
  Prose rows;
  for (const Line& paragraph : paragraphs) append(rows, wrap(paragraph, width));
  return rows;
}

}  // namespace emberdeep::ui
