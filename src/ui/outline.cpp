#include "ui/outline.hpp"

#include "base/text.hpp"

namespace emberdeep::ui {

std::string words_of(const Line& line) {
  std::string text;
  for (const Span& span : line) {
    const bool is_letter = &span == line.data() && line.size() > 1 && width_of(span.text) == 1;
    if (is_letter) continue;
    for (const char byte : span.text) {
      if (byte != ' ' || !text.ends_with(' ')) text += byte;
    }
  }
  return std::string(trimmed(text));
}

}  // namespace emberdeep::ui
