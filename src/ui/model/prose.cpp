#include "ui/model/prose.hpp"

#include "base/algorithms.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::ui {

Span as_span(Icon icon) {
  std::string letter = to_utf8(icon.symbol.glyph.code);
  return {.text = std::move(letter), .icon = std::move(icon)};
}

Line topic(std::string_view term, std::string_view meaning) {
  return {strong(capitalised(term) + ". "), plain(std::string(meaning))};
}

Line illustrated(Icon icon, Line line) {
  line.insert(line.begin(), {as_span(std::move(icon)), plain(" ")});
  return line;
}

void add_section(Prose& prose, std::string heading, const Prose& body) {
  if (body.empty()) return;
  if (!prose.empty()) prose.emplace_back();
  prose.push_back({strong(std::move(heading))});
  append(prose, body);
}

std::string words_of(const Line& line) {
  std::string text;
  for (const Span& span : line) {
    if (span.icon && &span == line.data()) continue;
    for (const char byte : span.text) {
      if (byte != ' ' || !text.ends_with(' ')) text += byte;
    }
  }
  return std::string(trimmed(text));
}

}  // namespace emberdeep::ui
