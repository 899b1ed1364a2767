#pragma once

#include <string>
#include <string_view>

#include "codec/problems.hpp"

namespace emberdeep {

inline constexpr std::string_view kModSection = "mod";

// What a mod says of itself, in its [mod] table. It changes nothing in play.
struct ModTable {
  std::string name;
  std::string version;
  std::string description;

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("version", self.version);
    field("description", self.description);
  }
};

void check_mod_table(const Node& table, Problems& problems);

}  // namespace emberdeep
