#pragma once

#include <optional>
#include <string>

#include "content/definitions/definition.hpp"
#include "content/definitions/perks.hpp"

namespace emberdeep {

// An amount each turn: so much flat, and one more for each `per_max_hp` hit points.
struct Rate {
  int flat = 0;
  int per_max_hp = 0;

  int of(int max_hp) const { return flat + (per_max_hp > 0 ? max_hp / per_max_hp : 0); }

  static void fields(auto& self, auto& field) {
    field("flat", self.flat, Between{0, 10'000});
    field("per_max_hp", self.per_max_hp, Between{0, 10'000});
  }
  bool operator==(const Rate&) const = default;
};

// A state that lasts some turns. Its name is an adjective: "poisoned".
struct StatusDef : Definition {
  static constexpr Between kSpeedRange{25, 200};

  std::string began;  // These two follow a creature's name: "catches fire".
  std::string ended;
  std::string noun;  // This follows "resists": "the flames".
  bool helpful = false;

  EnumSet<Trait> spares;  // Any one of these gives immunity.
  Condition unless;       // It cannot begin while any of this is true.

  Perks perks;  // It has neither reactions nor abilities.

  int speed = 100;  // In percent.
  int stumble = 0;  // The chance, in percent, that a step or blow goes in a random direction.
  int light = 0;    // The radius that the creature lights.
  Rate damage;
  Element element = Element::Force;
  Rate heal;

  static void fields(auto& self, auto& field) {
    Definition::fields(self, field);
    field("began", self.began);
    field("ended", self.ended);
    field("noun", self.noun);
    field("helpful", self.helpful);
    field("spares", self.spares);
    field("unless", self.unless);
    Perks::passive_fields(self.perks, field);

    field("speed", self.speed, kSpeedRange);
    field("stumble", self.stumble, kPercentRange);
    field("light", self.light, Between{0, kMaxRadius});
    field("damage", self.damage);
    field("element", self.element);
    field("heal", self.heal);
  }
};

// What the perks forbid. To forbid `act` is to forbid the other activities too.
inline EnumSet<Activity> forbidden_by(const Perks& perks) {
  using enum Activity;
  EnumSet<Activity> all = perks.forbids;
  if (all.has(Act)) all.add({Step, Melee, Reach, Shoot, Abilities, Read, Guard, Heave});
  return all;
}

}  // namespace emberdeep
