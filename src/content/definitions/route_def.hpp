#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/definitions/dungeon_def.hpp"
#include "content/definitions/monster_def.hpp"

namespace emberdeep {

// A twist on a floor, and a prize for bearing it. The player picks one by the stairs that lead to
// it, so both are told beforehand: "Drowned gallery: no flame burns in the water. A wand."
struct RouteDef : Definition {
  std::string twist;
  std::string prize;
  Rarity rarity;

  // How the floor is made. Counts are on top of the act's.
  std::vector<Generator> generators;  // In place of the act's.
  std::optional<Size> size;           // In place of the act's.
  KindSet<Terrain> without;           // The act's features of these terrains are left out.
  std::vector<Feature> features;
  Dice traps;
  Dice vaults;
  Dice groups;
  std::vector<Faction> sides;  // Those groups are of each of these in turn.
  EnumSet<Trait> traits;       // They have one of these, if any monster of the depth does.
  std::optional<int> asleep;   // In place of each monster's own chance.
  std::vector<Prize> prizes;   // They lie on the floor.

  // How it plays.
  int sight = kMaxRadius;               // The most that the lantern lights.
  bool hushed = false;                  // No noise carries, and the hero hears nothing.
  Perks perks;                          // The hero has these while on the floor.
  std::optional<AbilityKind> eruption;  // The floor's own attack, near the hero.
  int eruption_turns = 10;
  int boons = 0;  // Added to the choice on arriving.

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("twist", self.twist, Required{});
    field("prize", self.prize, Required{});
    Rarity::fields(self.rarity, field);
    field("generators", self.generators);
    field("size", self.size);
    field("without", self.without);
    field("features", self.features);
    field("traps", self.traps);
    field("vaults", self.vaults);
    field("groups", self.groups);
    field("sides", self.sides);
    field("with_traits", self.traits);
    field("asleep", self.asleep, kPercentRange);
    field("prizes", self.prizes);
    field("sight", self.sight, Between{2, kMaxRadius});
    field("hushed", self.hushed);
    Perks::fields(self.perks, field);
    field("eruption", self.eruption);
    field("eruption_turns", self.eruption_turns, Between{3, 10'000});
    field("boons", self.boons, Between{0, 3});
  }
};

}  // namespace emberdeep
