#pragma once

// A search that plays on a copy of the world cheats without meaning to: it learns what the next
// roll is, what the fizzy potion does, and what sleeps behind the door. The cure is known as
// determinization. Keep what the hero knows, and make up the rest afresh for each search:
//
//   the world       what is known     one redraw        another
//   #########       ####              #########         ######
//   #@..o..>#       #@.               #@....g.#         #@.#.>#
//   #########       ####              ####>####         ###...#
//
// Two worlds that look the same give the same redraw for the same seed. The one hidden fact that is
// read is whether a floor's boss still lives, which the hero knows unless it died out of sight.

#include <cstdint>

#include "game/state/world.hpp"

namespace emberdeep {

// New dice, new floors below, new meanings for unknown looks, and a new unseen part of each floor.
// As in the View, a monster that is out of sight is forgotten.
World redrawn(const World& world, std::uint64_t seed);

}  // namespace emberdeep
