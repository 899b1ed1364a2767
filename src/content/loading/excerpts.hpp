#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace emberdeep {

// The lines of a content file from one definition's header to the next.
struct Excerpt {
  std::string section;  // Empty for what comes before the first header.
  std::string id;
  int lines_before = 0;
  std::string text;
};

// Cuts at the lines that look like headers. It does no parsing, so it works on broken TOML.
std::vector<Excerpt> excerpts_of(std::string_view bytes);

}  // namespace emberdeep
