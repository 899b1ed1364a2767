#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "codec/problems.hpp"
#include "content/load.hpp"

namespace emberdeep {

inline constexpr std::string_view kModSection = "mod";

// What a mod says of itself, in its [mod] table.
struct Manifest {
  std::string name;
  std::string version;
  std::string description;
  std::vector<std::string> needs;  // The names of the mods that must be loaded before it.

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("version", self.version);
    field("description", self.description);
    field("needs", self.needs);
  }
};

Manifest read_manifest(const Node& table, Problems& problems);

// Nothing if no file has the table. Mistakes are passed over, since loading will report them.
std::optional<Manifest> manifest_in(const ContentPack& pack);

}  // namespace emberdeep
