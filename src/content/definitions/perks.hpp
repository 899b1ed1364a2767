#pragma once

#include <string>
#include <vector>

#include "content/definitions/edge.hpp"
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
  Stealth,
  Recovery,  // Of a wait.
  Mending,   // The speed at which the lantern heals, in percent.
  Healing,   // What effects heal, in percent.
  Scars,     // The percentage of full health that the lantern cannot heal.
  Burden,    // The fatigue of each spell.
  Haggle,    // Off a shrine's prices, in percent.
  Choices,   // Of boons, on each floor.
  Hearing,
  Glare,   // Of an open or high flame.
  Radius,  // The most that any flame lights.
};
constexpr auto names(Bonus /*tag*/) {
  return words("st", "hd", "ag", "wl", "armour", "damage", "shot_damage", "spell_damage", "stamina",
               "speed", "noise", "light", "thrift", "discount", "stealth", "recovery", "mending",
               "healing", "scars", "burden", "haggle", "choices", "hearing", "glare", "radius");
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
  Wound,    // Its blow, shot or spell harms an enemy.
  Slay,     // As Kill, but it falls on the victim's cell.
  Heave,    // Its heave hits.
  Miss,     // Its attack misses, or is dodged.
  Guard,
  Flare,  // It turns the flame up to high.
  Shine,  // Each turn, on every enemy that the lantern lights within the radius.
};
constexpr auto names(Trigger /*tag*/) {
  return words("hit", "shot", "sneak", "kill", "struck", "dodge", "hurt", "bloodied", "death",
               "step", "wait", "drink", "descend", "turn", "wound", "slay", "heave", "miss",
               "guard", "flare", "shine");
}

// Effects that follow a trigger. They fall on the other creature involved, or on the owner if
// there is none. With a radius they fall on all around the owner instead.
// No reaction sets off another, except by a death.
struct Reaction {
  Trigger trigger{};
  int radius = 0;
  Condition only_while;  // Of its owner.
  Condition against;     // Of the other creature.
  std::vector<Effect> effects;
  std::string about;  // Takes the place of the sentence that is written from the data.

  static void fields(auto& self, auto& field) {
    field("when", self.trigger, Required{});
    field("radius", self.radius, Between{0, kMaxRadius});
    field("while", self.only_while);
    field("against", self.against);
    field("effects", self.effects, Required{});
    field("about", self.about);
  }
};

// What a monster, class, boon, status or piece of gear gives to whoever has it.
struct Perks {
  EnumSet<Trait> traits;
  KindSet<StatusKind> immune;
  EnumMap<Bonus, int> bonuses;
  std::vector<Edge> attack;
  std::vector<Edge> defence;
  EnumSet<Activity> forbids;
  std::vector<Reaction> reactions;
  std::vector<AbilityKind> abilities;
  std::string about;  // Takes the place of the sentences that are written from all the above.

  static void passive_fields(auto& self, auto& field) {
    field("traits", self.traits);
    field("immune", self.immune);
    field("bonus", self.bonuses, Between{-100, 200});
    field("attack", self.attack);
    field("defence", self.defence);
    field("forbids", self.forbids);
    field("about", self.about);
  }
  static void fields(auto& self, auto& field) {
    passive_fields(self, field);
    field("on", self.reactions);
    field("abilities", self.abilities);
  }
};

}  // namespace emberdeep
