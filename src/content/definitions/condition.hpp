#pragma once

#include <optional>

#include "content/definitions/traits.hpp"
#include "model/kinds.hpp"
#include "model/run.hpp"

namespace emberdeep {

// Some tests of a creature. Under the key `if` all must be true of it, and under `unless` none.
struct Condition {
  std::optional<bool> lit;
  std::optional<Flame> flame;  // The lantern lights it, with this flame or a higher one.
  std::optional<bool> exhausted;
  std::optional<bool> bloodied;
  std::optional<bool> wading;
  std::optional<bool> hero;
  std::optional<StatusKind> status;
  std::optional<Trait> trait;

  static void fields(auto& self, auto& field) {
    field("lit", self.lit);
    field("flame", self.flame);
    field("exhausted", self.exhausted);
    field("bloodied", self.bloodied);
    field("wading", self.wading);
    field("hero", self.hero);
    field("status", self.status);
    field("trait", self.trait);
  }
  bool operator==(const Condition&) const = default;
};

}  // namespace emberdeep
