#pragma once

// Who is whose enemy. Every creature has a faction, and `hostile` is the only test of it: sweeping
// blows, effects for "enemies only" and a monster's choice of victim all ask here. A monster has
// one target at a time, and all its senses and tactics are about that creature, hero or not.

#include "game/turn/turn.hpp"

namespace emberdeep {

bool hostile(const Content& content, Faction one, Faction other);
bool hostile(const World& world, const Creature& one, const Creature& other);

// Whom the monster's mind is on. For an ally with no enemy about, that is the hero whom it follows.
const Creature& target_of(const World& world, const Creature& monster);
Creature& target_of(World& world, const Creature& monster);
void set_target(Creature& monster, const Creature& target);

// Turns the monster to the nearest enemy that it can sense. Monsters fight each other only near the
// hero, or waiting in a corner would clear a floor.
void choose_target(Turn& turn, Creature& monster);

bool hunts_hero(const Creature& monster);

}  // namespace emberdeep
