#pragma once

#include <string>
#include <vector>

#include "base/fields.hpp"

namespace emberdeep {

// Something that a run has met, with a count of what the hero did about it.
struct Encounter {
  std::string id;
  int count = 0;

  static void fields(auto& self, auto& field) {
    field("id", self.id, Required{});
    field("count", self.count, OmitIfEmpty{}, Between{.low = 0});
  }
  bool operator==(const Encounter&) const = default;
};

// What one run adds to the codex. It holds ids, so it can be read whatever mods the run had.
struct Encounters {
  std::vector<Encounter> monsters;  // Seen. The count is of those that died in view.
  std::vector<Encounter> items;     // Seen and known. The count is of uses, throws and equippings.
  std::vector<Encounter> boons;     // Offered. The count is 1 if it was taken.
  std::vector<Encounter> routes;    // Seen on a way down. The count is 1 if it was taken.
  std::string killer;               // The id of the cause of death.

  static void fields(auto& self, auto& field) {
    field("monsters", self.monsters, OmitIfEmpty{});
    field("items", self.items, OmitIfEmpty{});
    field("boons", self.boons, OmitIfEmpty{});
    field("routes", self.routes, OmitIfEmpty{});
    field("killer", self.killer, OmitIfEmpty{});
  }
  bool operator==(const Encounters&) const = default;
};

}  // namespace emberdeep
