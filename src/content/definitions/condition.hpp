#pragma once

#include <optional>

#include "content/definitions/traits.hpp"
#include "model/creatures.hpp"
#include "model/kinds.hpp"
#include "model/run.hpp"
#include "model/terrain.hpp"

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
  std::optional<bool> dim;  // No open or high flame lights it.
  std::optional<bool> unaware;
  std::optional<bool> asleep;
  std::optional<bool> rested;  // It has no fatigue.
  std::optional<bool> winded;  // Its fatigue is half its stamina, or more.
  std::optional<bool> unhurt;
  std::optional<bool> engaged;   // An enemy is adjacent.
  std::optional<bool> crowded;   // Two or more are.
  std::optional<bool> narrow;    // It stands in a corridor or a doorway.
  std::optional<bool> newcomer;  // It was summoned, split off or wandered in.
  std::optional<Terrain> ground;
  std::optional<Deed> after;  // The hero's last action.

  static void fields(auto& self, auto& field) {
    field("lit", self.lit);
    field("flame", self.flame);
    field("exhausted", self.exhausted);
    field("bloodied", self.bloodied);
    field("wading", self.wading);
    field("hero", self.hero);
    field("status", self.status);
    field("trait", self.trait);
    field("dim", self.dim);
    field("unaware", self.unaware);
    field("asleep", self.asleep);
    field("rested", self.rested);
    field("winded", self.winded);
    field("unhurt", self.unhurt);
    field("engaged", self.engaged);
    field("crowded", self.crowded);
    field("narrow", self.narrow);
    field("newcomer", self.newcomer);
    field("ground", self.ground);
    field("after", self.after);
  }
  bool operator==(const Condition&) const = default;
};

}  // namespace emberdeep
