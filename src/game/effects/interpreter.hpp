#pragma once

// Potions, scrolls, wands, traps, abilities and reactions all act through here.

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

// The same, for one creature, and says whether anything came of it, seen or not.
bool apply_effects_to(Turn& turn, const Source& source, std::span<const Effect> effects,
                      Creature& creature);

// The same, for the cells that `aim` touches from the source's origin.
bool unleash(Turn& turn, const Source& source, Aim aim, std::span<const Effect> effects,
             Point target);

// Pays for an ability and uses it. A monster's winds up first, if it has a wind-up.
void use_ability(Turn& turn, Creature& user, AbilityKind kind, Point target);

}  // namespace emberdeep
