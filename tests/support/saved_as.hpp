#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "base/unicode.hpp"

namespace emberdeep {

// One way in which an editor saves a text file.
struct SavedAs {
  std::string name;
  std::string mark;                // The byte-order mark.
  std::string line_ending = "\n";  // With any spaces before it.
  bool padded = false;             // Empty lines come first and last.
  bool last_line_ends = true;

  bool is_utf16() const { return mark == "\xFF\xFE"; }

  std::string operator()(std::string text) const {
    if (!last_line_ends) text.pop_back();
    if (padded) text = "\n \t\n" + text + "\n\n";
    std::string lines;
    for (const char byte : text) lines += byte == '\n' ? line_ending : std::string(1, byte);
    if (!is_utf16()) return mark + lines;
    std::string bytes = mark;
    for (const char32_t unit : from_utf8(lines))
      bytes += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    return bytes;
  }

  friend std::ostream& operator<<(std::ostream& out, const SavedAs& way) { return out << way.name; }
};

inline std::vector<SavedAs> ways_to_save() {
  return {{.name = "Crlf", .line_ending = "\r\n", .last_line_ends = false},
          {.name = "ByteOrderMark", .mark = "\xEF\xBB\xBF"},
          {.name = "AllAtOnce", .mark = "\xEF\xBB\xBF", .line_ending = "  \r\n", .padded = true},
          {.name = "Utf16", .mark = "\xFF\xFE", .line_ending = "\r\n"},
          {.name = "BareReturns", .line_ending = "\r"}};
}

}  // namespace emberdeep
