#pragma once

#include <optional>

#include "content/definitions/definition.hpp"
#include "content/definitions/perks.hpp"

namespace emberdeep {

// A monster's abilities come from its kind alone, so these have none.
struct MonsterPerks : Perks {
  static void fields(auto& self, auto& field) {
    Perks::passive_fields(self, field);
    field("on", self.reactions);
  }
};

// One rung of the ladder. A run at vow 3 keeps the rules of levels 1, 2 and 3.
struct VowDef : Definition {
  static constexpr int kHighestLevel = 99;

  int level = 1;
  Perks perks;  // The hero's. Its `about` speaks for the whole vow.
  MonsterPerks monsters;
  MonsterPerks bosses;
  std::optional<int> floor_oil;         // In place of the dungeon's.
  std::optional<AbilityKind> eruption;  // Every floor's own attack, near the hero.
  int eruption_turns = 10;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("level", self.level, Required{}, Between{1, kHighestLevel});
    Perks::fields(self.perks, field);
    field("monsters", self.monsters);
    field("bosses", self.bosses);
    field("floor_oil", self.floor_oil, Between{0, 100'000});
    field("eruption", self.eruption);
    field("eruption_turns", self.eruption_turns, Between{3, 10'000});
  }
};

}  // namespace emberdeep
