#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace emberdeep {

// A mod as a list shows it.
struct ListedMod {
  std::string name;
  std::string version;
  std::string description;
  std::vector<std::string> needs;
  bool on = false;                   // New runs are played with it.
  bool installed = true;             // Otherwise it was named on the command line.
  std::vector<std::string> clashes;  // With others that are on, as sentences.
  std::optional<std::string> fault;  // Why it cannot be read.

  static void fields(auto& self, auto& field) {
    field("name", self.name);
    field("version", self.version);
    field("description", self.description);
    field("needs", self.needs);
    field("on", self.on);
    field("clashes", self.clashes);
    field("fault", self.fault);
  }
};

// "frost 1.0", or "frost".
std::string with_version(const std::string& name, const std::string& version);

// What two spellings of one mod's name have in common: "Deep Frost" and "deep_frost" both give
// "deep-frost". It has no dots or slashes, so it is safe as the name of a file.
std::string mod_key(std::string_view name);

}  // namespace emberdeep
