#pragma once

#include <vector>

#include "content/definitions/definition.hpp"
#include "content/definitions/effect.hpp"

namespace emberdeep {

// Something that a shrine may do for oil. Its name is an order: "temper a weapon".
struct OfferDef : Definition {
  int price = 0;
  int price_per_floor = 0;      // Added for each floor below the first.
  std::vector<Effect> effects;  // On the hero.
  Rarity rarity;

  int price_at(int depth) const { return price + (price_per_floor * (depth - 1)); }

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("price", self.price, Required{}, Between{0, 100'000});
    field("price_per_floor", self.price_per_floor, Between{0, 1000});
    field("effects", self.effects, Required{});
    Rarity::fields(self.rarity, field);
  }
};

}  // namespace emberdeep
