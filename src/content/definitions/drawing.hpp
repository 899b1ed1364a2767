#pragma once

#include <string>
#include <vector>

#include "base/geometry.hpp"
#include "codec/scalars.hpp"

namespace emberdeep {

// A map drawn as a multi-line string: a rectangle of ASCII. Reading one drops blank lines at
// either end, the indent and trailing blanks, and reports ragged, oversized or non-ASCII rows.
struct Drawing {
  static constexpr bool kIsWrittenAsText = true;

  std::vector<std::string> rows;
  Origin origin;  // Of the first row.

  Size size() const {
    return {rows.empty() ? 0 : static_cast<int>(rows.front().size()),
            static_cast<int>(rows.size())};
  }
  char operator[](Point p) const { return rows[p.y][p.x]; }
  Origin origin_of(Point p) const { return origin.lines_later(p.y); }
};

template <>
struct Codec<Drawing> {
  static Node write(const Drawing& drawing, const Lexicon& lexicon);
  static void read(const Node& node, Drawing& drawing, Decoder& decoder);
};

}  // namespace emberdeep
