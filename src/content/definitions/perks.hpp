#pragma once

#include <string>
#include <vector>

#include "content/definitions/effect.hpp"

namespace emberdeep {

// Numbers that perks add to. The first four are the stats, in their order.
enum class Bonus : std::uint8_t {
  St,
  Hd,
  Ag,
  Wl,
  Armour,
  Damage,
  ShotDamage,
  SpellDamage,
  Stamina,
  Speed,
  Noise,
  Light,
  Thrift,
  Discount,
  Stealth
};
constexpr auto names(Bonus /*tag*/) {
  return words("st", "hd", "ag", "wl", "armour", "damage", "shot_damage", "spell_damage", "stamina",
               "speed", "noise", "light", "thrift", "discount", "stealth");
}
constexpr Bonus bonus_to(Stat stat) {
  return static_cast<Bonus>(stat);
}

enum class Trigger : std::uint8_t {
  Hit,    // Its melee attack hits.
  Shot,   // Its missile hits.
  Sneak,  // It hits something unaware.
  Kill,
  Struck,    // A melee attack hits it.
  Dodge,     // It dodges a melee attack.
  Hurt,      // It loses hit points to a blow or an effect, and lives.
  Bloodied,  // It falls below half its hit points.
  Death,
  Step,  // The target is the cell that it left.
  Wait,
  Drink,
  Descend,  // It first reaches a deeper floor.
  Turn,     // Each turn, before it acts.
};
constexpr auto names(Trigger /*tag*/) {
  return words("hit", "shot", "sneak", "kill", "struck", "dodge", "hurt", "bloodied", "death",
               "step", "wait", "drink", "descend", "turn");
}

// Effects that follow a trigger. They fall on the other creature involved, or on the owner if
// there is none. With a radius they fall on all around the owner instead.
// No reaction sets off another, except by a death.
struct Reaction {
  Trigger trigger{};
  int radius = 0;
  std::vector<Effect> effects;
  std::string about;  // Takes the place of the sentence that is written from the data.

  static void fields(auto& self, auto& field) {
    field("when", self.trigger, Required{});
    field("radius", self.radius, Between{0, kMaxRadius});
    field("effects", self.effects, Required{});
    field("about", self.about);
  }
};

// What a monster, class, boon, status or piece of gear gives to whoever has it.
struct Perks {
  EnumSet<Trait> traits;
  KindSet<StatusKind> immune;
  EnumMap<Bonus, int> bonuses;
  std::vector<Reaction> reactions;
  std::vector<AbilityKind> abilities;

  static void passive_fields(auto& self, auto& field) {
    field("traits", self.traits);
    field("immune", self.immune);
    field("bonus", self.bonuses, Between{-100, 200});
  }
  static void fields(auto& self, auto& field) {
    passive_fields(self, field);
    field("on", self.reactions);
    field("abilities", self.abilities);
  }
};

}  // namespace emberdeep
