#pragma once

// How monsters learn where their enemies are.

#include "game/turn/turn.hpp"

namespace emberdeep {

inline constexpr int kScentRange = 12;
inline constexpr int kEyelessRange = 4;
inline constexpr int kTurnsToGiveUp = 25;

bool senses(const World& world, const Creature& monster, const Creature& other);
bool senses_target(const World& world, const Creature& monster);

// Gives an unaware monster its chance to notice its target. True if it does.
bool try_to_notice(Turn& turn, Creature& monster);

// If the attacker is an enemy, the monster knows where that came from, and will not stand for more.
void provoke(Turn& turn, Creature& monster, const Creature& attacker);

// Something hurt it: it wakes, and shows itself if it was lurking.
void rouse(Turn& turn, Creature& creature);

// A sleeper wakes, and has yet to notice anything.
void wake(Turn& turn, Creature& sleeper);
// Wakes and draws the monsters within `range` steps.
void make_noise(Turn& turn, Point cell, int range);

// By an enemy in view. One out of sight does not count, or its death would show in the hero's
// breath.
bool hero_is_hunted(const World& world);

}  // namespace emberdeep
