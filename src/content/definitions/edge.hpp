#pragma once

#include <string>

#include "base/fields.hpp"
#include "base/local_mask.hpp"
#include "content/definitions/condition.hpp"
#include "model/creatures.hpp"

// An edge changes an attack before it is rolled, when some things are true of the two who fight:
//
//   attack  = [{ while = { after = "wait" }, percent = 60 }]       harder, after a wait
//   defence = [{ with = ["shot"], while = { lit = false }, roll = 4 }]   hard to shoot in the dark
//
// A reaction could add the damage afterwards, but then the odds on the screen would leave it out.
// An edge is part of the attack, so they count it, and so does every bot that reads them.

namespace emberdeep {

struct Edge {
  EnumSet<Means> with;   // Empty for any.
  Condition only_while;  // Of its owner.
  Condition against;     // Of the other creature.
  int beyond = 0;        // The two are more than so many steps apart.
  int damage = 0;
  int percent = 0;       // Of the damage, on top.
  int roll = 0;          // Added to the stat that its owner tests.
  int fatigue = 0;       // This percentage of the attacker's fatigue is added to the damage.
  bool sure = false;     // It cannot be dodged.
  bool pierces = false;  // It ignores armour.

  bool counts_for(Means means) const {
    return with.empty() || with.has(means) || (means == Means::Heave && with.has(Means::Blow));
  }

  static void fields(auto& self, auto& field) {
    field("with", self.with);
    field("while", self.only_while);
    field("against", self.against);
    field("beyond", self.beyond, Between{0, kMaxRadius});
    field("damage", self.damage, Between{-100, 100});
    field("percent", self.percent, Between{-100, 500});
    field("roll", self.roll, Between{-20, 20});
    field("fatigue", self.fatigue, Between{0, 500});
    field("sure", self.sure);
    field("pierces", self.pierces);
  }
};

}  // namespace emberdeep
