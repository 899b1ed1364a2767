#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

namespace emberdeep {

// A scenario's table for one mark.
inline std::string monster(char mark, std::string_view kind, std::string_view more = "") {
  return fmt::format("[[monster]]\nmark = '{}'\nkind = '{}'\n{}\n", mark, kind, more);
}

inline std::string hunter(char mark, std::string_view kind, std::string_view more = "") {
  return monster(mark, kind, fmt::format("state = 'hunting'\n{}", more));
}

// The start of a scenario. `hero` holds the lines of that table.
inline std::string drawn(std::string_view map, std::string_view hero) {
  return fmt::format("map = '''\n{}'''\n[hero]\n{}\n", map, hero);
}

}  // namespace emberdeep
