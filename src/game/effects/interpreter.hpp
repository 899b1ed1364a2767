#pragma once

// Potions, scrolls, wands, traps, abilities, reactions and the ground have no code of their own.
// Each is a list of effects in a content file, and this one interpreter runs them all:
//
//   aim = "spot", radius = 1                        which cells: see spatial/footprint.hpp
//   effects = [{ do = "damage", dice = "2d6" },     each verb in turn, to every cell
//              { do = "ignite" }]
//
// The interpreter does what is common to all verbs: who is meant, conditions, chance and resisting.
// Each verb is then one short `perform`. Because an effect is data, the same list can also be put
// into words (describe/effects.hpp) and checked for endless loops before the game starts.

#include <span>

#include "game/turn/turn.hpp"

namespace emberdeep {

// Where some effects come from.
struct Source {
  Creature* user = nullptr;  // A trap has none.
  Point origin;
  Cause cause;
  int might = 0;           // Added to damage.
  bool is_ground = false;  // The ground acts every turn, so what comes to nothing is not told.
};

Source source_of(const Content& content, Creature& user);

// Applies each effect in turn to the cells, and to whoever stood in them at the start.
// Returns whether the hero saw anything come of it.
bool apply_effects(Turn& turn, const Source& source, std::span<const Effect> effects,
                   std::span<const Point> cells, Point impact);

// What came of some effects, seen or not.
struct Consequence {
  bool changed = false;
  bool cost = false;  // Something that worked was harmful.
};

// Applies each effect in turn to one creature.
Consequence apply_effects_to(Turn& turn, const Source& source, std::span<const Effect> effects,
                             Creature& creature);

// Applies the effects to the cells that `aim` touches from the source's origin.
bool unleash(Turn& turn, const Source& source, Aim aim, std::span<const Effect> effects,
             Point target);

// Pays for an ability and uses it. If it has a wind-up, a monster only marks its cells for now.
void use_ability(Turn& turn, Creature& user, AbilityKind kind, Point target);

}  // namespace emberdeep
