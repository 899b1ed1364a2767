#pragma once

// Being found takes two steps. A monster senses a creature that is in its line of sight and near
// enough for the light on it. An unaware monster must then notice it, which is a roll each turn.
// Noise works apart from both: it wakes sleepers, and draws the unaware to where it was made.

#include "game/turn/turn.hpp"

namespace emberdeep {

inline constexpr int kScentRange = 12;
inline constexpr int kEyelessRange = 4;
inline constexpr int kTurnsToGiveUp = 25;

bool senses(const World& world, const Creature& monster, const Creature& other);
bool senses_target(const World& world, const Creature& monster);

// Gives an unaware monster its chance to notice its target. True if it does.
bool try_to_notice(Turn& turn, Creature& monster);

// The monster turns on an enemy that has attacked it, and for some turns no longer hangs back.
void provoke(Turn& turn, Creature& monster, const Creature& attacker);

// Something hurt it: it wakes, and shows itself if it was lurking.
void rouse(Turn& turn, Creature& creature);

// A sleeper wakes, and has yet to notice anything.
void wake(Turn& turn, Creature& sleeper);
// Wakes and draws the monsters within `range` steps.
void make_noise(Turn& turn, Point cell, int range);

// Whether an enemy in view is hunting. Walking sheds fatigue only when none is, so counting an
// unseen hunter would give it away.
bool hero_is_hunted(const World& world);

}  // namespace emberdeep
