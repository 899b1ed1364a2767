#pragma once

#include "game/state/world.hpp"

namespace emberdeep {

// The sum of the edges that count in one attack: see content/definitions/edge.hpp. Percentages add
// up and do not multiply, so that each boon is worth the same however many a hero has.
struct Edges {
  // However many defences a creature has, this much of the damage still gets through.
  static constexpr int kLeastPercent = 30;

  int damage = 0;
  int percent = 100;
  int skill = 0;    // The attacker's.
  int agility = 0;  // The defender's.
  bool sure = false;
  bool pierces = false;
};

Edges edges_between(const World& world, const Creature& attacker, const Creature& defender,
                    Means means);

}  // namespace emberdeep
