#pragma once

#include "content/definitions/item_def.hpp"
#include "model/appearance.hpp"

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

// One way for a class to start.
struct KitDef : Definition {
  ClassKind hero_class;
  std::string motto;
  bool usual = false;      // It is the one that a run has if it names none.
  std::vector<Item> gear;  // In place of the class's, if it has any.
  Perks perks;             // On top of the class's. Abilities take the place of the class's.
  std::optional<FamilyKind> family;  // Offers lean towards it from the start.

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("class", self.hero_class, Required{});
    field("motto", self.motto);
    field("usual", self.usual);
    field("gear", self.gear);
    Perks::fields(self.perks, field);
    field("family", self.family);
  }
};

// Boons that feed each other.
struct FamilyDef : Definition {
  std::string motto;
  Hue hue = Hue::White;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("motto", self.motto);
    field("colour", self.hue);
  }
};

struct BoonDef : Definition {
  std::optional<ClassKind> only_for;
  std::vector<ClassKind> never_for;
  std::optional<FamilyKind> family;
  bool keystone = false;            // Only a boss gives it.
  std::optional<StatusKind> needs;  // It is offered only to a hero who can inflict this.
  std::vector<BoonKind> not_with;   // Neither is offered to a hero who has the other.
  Perks perks;
  Rarity rarity;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("class", self.only_for);
    field("not_for", self.never_for);
    field("family", self.family);
    field("keystone", self.keystone);
    field("needs", self.needs);
    field("not_with", self.not_with);
    Perks::fields(self.perks, field);
    Rarity::fields(self.rarity, field);
  }
};

}  // namespace emberdeep
