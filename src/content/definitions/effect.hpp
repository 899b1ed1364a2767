#pragma once

// Potions, traps, abilities and terrain have no code of their own. Each lists effects, and one
// interpreter carries them out. An effect is a verb with its arguments (see verbs.hpp), and some
// keys that any verb may have, which say whom it falls on and when:
//
//   { do = "status", status = "poisoned", turns = "2d4",  who = "enemy", chance = 50 }
//     '------------------- the verb -------------------'  '------ for any verb -----'

#include <optional>
#include <vector>

#include "content/definitions/condition.hpp"
#include "content/definitions/verbs.hpp"
#include "model/aim.hpp"

namespace emberdeep {

// Whom an effect is for. `Target` is whatever stands in each cell of the area, friend or foe.
enum class Recipient : std::uint8_t { Target, Self, Enemy, Ally };
constexpr auto names(Recipient /*tag*/) {
  return words("target", "self", "enemy", "ally");
}

struct Effect {
  Verb verb;
  Recipient recipient = Recipient::Target;
  std::optional<Stat> resist;  // The subject tests this, and a success undoes the effect.
  int chance = 100;            // In percent.
  Condition only_if;
  Condition unless;

  static void fields(auto& self, auto& field) {
    field.variant(self.verb);
    field("who", self.recipient);
    field("resist", self.resist);
    field("chance", self.chance, Between{1, 100});
    field("if", self.only_if);
    field("unless", self.unless);
  }
};

// Some effects, and the cells that they touch.
struct Power {
  Aim aim;
  std::vector<Effect> effects;

  static void fields(auto& self, auto& field) {
    Aim::fields(self.aim, field);
    field("effects", self.effects);
  }
};

}  // namespace emberdeep
