#pragma once

// The next step of each goal, with no thought for danger. Errand and the bots add that.

#include "pilot/errand.hpp"
#include "protocol/knowledge.hpp"
#include "spatial/distance_map.hpp"

namespace emberdeep::pilot {

Advice pursue(const goal::Explore& goal, const Knowledge& known);
Advice pursue(const goal::Travel& goal, const Knowledge& known);
Advice pursue(const goal::Journey& goal, const Knowledge& known);
Advice pursue(const goal::Stairs& goal, const Knowledge& known);
Advice pursue(const goal::Rest& goal, const Knowledge& known);

// The next step of exploring over this ground alone. Nothing if it has no more to show.
std::optional<Command> explore_over(const Knowledge& known, const BitGrid& ground,
                                    const PickupRules& rules, int farthest_unseen = kUnreached - 1);
// A step into a vault that the hero has not entered. Exploring alone would not go in, since all of
// a vault may be seen from its doorway.
std::optional<Command> enter_vault(const Knowledge& known, const BitGrid& ground);
// The next step of getting the lantern back. Nothing if it is in hand, or no safe way leads to it.
std::optional<Command> fetch_lantern(const Knowledge& known);

// `came_from` is the hero's cell before the last step of the run, if there was one.
Advice run_on(const goal::Run& goal, const Knowledge& known, std::optional<Point> came_from);

// The stairs down or the Ember; or, going up, the way out or the stairs up.
std::optional<Point> find_way_on(const Knowledge& known, bool down);

}  // namespace emberdeep::pilot
