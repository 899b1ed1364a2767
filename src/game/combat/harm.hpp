#pragma once

#include "game/turn/turn.hpp"

namespace emberdeep {

// Who or what is behind some harm.
struct Blame {
  Creature* dealer = nullptr;
  Cause cause;
  bool ongoing = false;  // Poison or burning, which sets off no reaction.
};

Cause cause_of(const Content& content, const Creature& creature);

// Every loss of hit points passes through here. It sends no event but that of a death.
void lose_hp(Turn& turn, Creature& victim, int amount, const Blame& blame);

// Damage that is not an attack: it ignores armour, and sends a Hurt event. False if the victim is
// immune.
bool hurt(Turn& turn, Creature& victim, int amount, Element element, const Blame& blame);

// Returns how many were regained.
int recover_hp(Creature& creature, int amount);

}  // namespace emberdeep
