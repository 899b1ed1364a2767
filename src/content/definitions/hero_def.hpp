#pragma once

#include "content/definitions/item_def.hpp"

namespace emberdeep {

struct ClassDef : Definition {
  std::string motto;
  Stats stats{{10, 10, 10, 10}};
  int hp = 8;  // Before HD is added.
  int hp_per_floor = 3;
  Perks perks;
  std::vector<Item> gear;  // Identified, and equipped where it can be.

  static void fields(auto& self, auto& field) {
    Definition::noun_fields(self, field);
    field("motto", self.motto);
    for (const Stat stat : kAll<Stat>)
      field(name_of(stat), self.stats[stat], Between{kLowestStat, kHighestStat});
    field("hp", self.hp, Between{0, 100'000});
    field("hp_per_floor", self.hp_per_floor, Between{0, 1000});
    Perks::fields(self.perks, field);
    field("gear", self.gear);
  }
};

struct BoonDef : Definition {
  std::optional<ClassKind> only_for;
  Perks perks;
  Rarity rarity;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("class", self.only_for);
    Perks::fields(self.perks, field);
    Rarity::fields(self.rarity, field);
  }
};

}  // namespace emberdeep
