#pragma once

// The catalogue's entries for acts, routes, the offers of shrines, and vaults.

#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "model/appearance.hpp"
#include "model/creatures.hpp"
#include "model/places.hpp"
#include "model/run.hpp"
#include "protocol/entries/entry.hpp"

namespace emberdeep {

struct ActEntry : Entry {
  int first_depth = 1;
  int last_depth = 1;
  Hue stone{};
  std::string stonework;  // The id of an act whose walls and ground it borrows.

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("first_depth", self.first_depth);
    field("last_depth", self.last_depth);
    field("stone", self.stone);
    field("stonework", self.stonework, OmitIfEmpty{});
  }
};

// `about` is its twist and then its prize, which together label the stairs that lead to it.
struct RouteEntry : Entry {
  std::string twist;
  std::string prize;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("twist", self.twist);
    field("prize", self.prize);
  }
};

// `name` is an order: "temper a weapon".
struct OfferEntry : Entry {
  EnumSet<Purpose> purposes;
  std::optional<Stat> raises;

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("purposes", self.purposes);
    field("raises", self.raises);
  }
};

struct StepEntry {
  std::string about;  // An order, with no capital: "light the three braziers".
  Need needs{};
  bool keep = false;  // It must stay true until the last step is met.
  // What must be true of the hero meanwhile.
  std::optional<bool> lit;
  std::optional<Flame> flame;
  std::optional<bool> exhausted;

  static void fields(auto& self, auto& field) {
    field("about", self.about);
    field("needs", self.needs);
    field("keep", self.keep);
    field("lit", self.lit);
    field("flame", self.flame);
    field("exhausted", self.exhausted);
  }
};

// `about` is its riddle, and then a sentence for each solution.
struct VaultEntry : Entry {
  std::vector<std::vector<StepEntry>> solutions;

  // Null if there is no such step, as a recording of other content may claim.
  const StepEntry* step(int solution, int index) const {
    const bool exists = solution >= 0 && solution < std::ssize(solutions) && index >= 0 &&
                        index < std::ssize(solutions[solution]);
    return exists ? &solutions[solution][index] : nullptr;
  }

  static void fields(auto& self, auto& field) {
    Entry::fields(self, field);
    field("steps", self.solutions);
  }
};

}  // namespace emberdeep
