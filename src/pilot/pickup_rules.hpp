#pragma once

#include "base/enums.hpp"
#include "model/items.hpp"

namespace emberdeep::pilot {

// What exploring picks up. It never takes the Ember, nor what the hero has dropped.
struct PickupRules {
  EnumSet<Category> skipped;
  bool spares = false;  // Gear of which the hero has one as good, or something far better, already.
  bool weighs_gear_itself = false;  // A bot takes lesser gear too, for what else it may do.

  bool operator==(const PickupRules&) const = default;
};

}  // namespace emberdeep::pilot
