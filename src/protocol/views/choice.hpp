#pragma once

#include <optional>
#include <vector>

#include "base/fields.hpp"
#include "model/kinds.hpp"
#include "model/run.hpp"

namespace emberdeep {

// A boon, an item in the pack, a shrine's offer, or giving up gems there. With none of those, it is
// leaving the shrine.
struct Option {
  std::optional<BoonKind> boon;
  std::optional<int> slot;
  std::optional<OfferKind> offer;
  int gem_score = 0;  // What the gems would have scored.
  int price = 0;      // In oil. Less than 0 is a gain.

  static void fields(auto& self, auto& field) {
    field("boon", self.boon);
    field("item", self.slot);
    field("offer", self.offer);
    field("gem_score", self.gem_score, OmitIfEmpty{});
    field("price", self.price, OmitIfEmpty{});
  }
  bool operator==(const Option&) const = default;
};

// A question that the player must answer with command::Choose before the game goes on.
struct Choice {
  Question question{};
  std::vector<Option> options;
  std::optional<RuneKind> rune;  // The one to be inscribed.

  static void fields(auto& self, auto& field) {
    field("question", self.question);
    field("options", self.options);
    field("rune", self.rune);
  }
  bool operator==(const Choice&) const = default;
};

}  // namespace emberdeep
