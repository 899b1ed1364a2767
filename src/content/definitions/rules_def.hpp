#pragma once

#include "base/local_mask.hpp"
#include "content/definitions/definition.hpp"

namespace emberdeep {

enum class Combat : std::uint8_t { Stamina, Classic, Brawl };
constexpr auto names(Combat /*tag*/) {
  return words("stamina", "classic", "brawl");
}

enum class SightMethod : std::uint8_t { Shadowcast, Rays };
constexpr auto names(SightMethod /*tag*/) {
  return words("shadowcast", "rays");
}

// How `classic` and `brawl` get power, attack and defence from the usual numbers. In percent.
struct Scales {
  int dice = 100;  // Of the mean damage roll.
  int strength = 0;
  int armour = 100;
  int hero = 100;  // Of the hero's whole power, since no dodge protects the hero here.
  // With no tests, AG and WL would count for nothing, and a missile would never fail.
  int agility = 0;  // Defence, for each point over 10.
  int shots = 100;
  int spells = 100;  // Of the damage that grows with a stat.
  Dice roll;         // Added to each blow under `brawl`.

  static void fields(auto& self, auto& field) {
    constexpr Between kScaleRange{0, 1000};
    field("dice", self.dice, kScaleRange);
    field("st", self.strength, kScaleRange);
    field("armour", self.armour, kScaleRange);
    field("hero", self.hero, kScaleRange);
    field("ag", self.agility, kScaleRange);
    field("shots", self.shots, kScaleRange);
    field("spells", self.spells, kScaleRange);
    field("roll", self.roll);
  }
};

// The numbers of the moves and the dark, under the `stamina` way of combat.
struct Moves {
  int guard_agility = 5;
  int heave_fatigue = 4;
  int heave_factor = 3;  // Of its damage to an exhausted foe.
  int hindrance = 3;     // What the dark, or a glare, adds to an attack's roll.

  static void fields(auto& self, auto& field) {
    constexpr Between kAmount{0, 20};
    field("guard_ag", self.guard_agility, kAmount);
    field("heave_fatigue", self.heave_fatigue, kAmount);
    field("heave_factor", self.heave_factor, Between{1, 10});
    field("hindrance", self.hindrance, kAmount);
  }
};

struct RulesDef : Definition {
  Combat combat = Combat::Stamina;
  SightMethod sight = SightMethod::Shadowcast;
  Scales scales;
  Moves moves;
  int sense_range = 0;  // Monsters that are awake sense the hero within this, through walls.
  bool act_only_in_sight = false;
  int attack_per_floor = 0;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("combat", self.combat);
    field("sight", self.sight);
    field("scales", self.scales);
    field("moves", self.moves);
    field("sense_range", self.sense_range, Between{0, 100});
    field("act_only_in_sight", self.act_only_in_sight);
    field("attack_per_floor", self.attack_per_floor, Between{0, 100});
  }
};

}  // namespace emberdeep
