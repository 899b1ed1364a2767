#pragma once

// A chasm kills nobody by itself: somebody shoved. So the turn always knows whose doing the effects
// in hand are, and a death that no blow dealt goes to that culprit. What kills later keeps a note
// of whether the hero's side began it, and makes the hero the culprit again when it acts:
//
//   the hero lights moss -> the fire spreads -> an orc catches it -> the orc burns to death
//        the culprit        Floor::heros_clouds   Creature::blames_hero     the hero's kill

#include <utility>

#include "game/turn/turn.hpp"

namespace emberdeep {

// Makes a creature, or nobody, the culprit until the end of the scope.
class DoingOf {
 public:
  DoingOf(Turn& turn, Creature* culprit)
      : turn_(turn), before_(std::exchange(turn.culprit, culprit)) {}
  ~DoingOf() { turn_.culprit = before_; }

  DoingOf(const DoingOf&) = delete;
  DoingOf& operator=(const DoingOf&) = delete;

 private:
  Turn& turn_;
  Creature* before_;
};

bool is_heros_doing(const Turn& turn);

// The culprit has done something to the creature that may be the death of it later.
void lay_blame(const Turn& turn, Creature& creature);
// The hero, if the creature has the hero to blame. Otherwise null.
Creature* blamed_by(World& world, const Creature& creature);
// A creature with no status, on safe ground, has nothing left to blame anyone for.
void drop_spent_blame(const World& world, Creature& creature);

// The culprit has put fire or gas in the cell.
void claim_cloud(Turn& turn, Point cell);
// The hero, if the cell's fire or gas is the hero's doing. Otherwise null.
Creature* maker_of_cloud(World& world, Point cell);
void drop_spent_clouds(Floor& floor);

}  // namespace emberdeep
