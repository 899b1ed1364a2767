#pragma once

// Light belongs to the floor and not to the hero: any creature can ask how bright any cell is.
//
// No map of it is kept. Fire spreads and torches walk, so a map would have to be made again every
// turn, for cells that nobody asks about. Instead a question casts the few lights that are near
// enough to matter. Around the hero, where most questions are, look_around keeps the answer.

#include <cstdint>

#include "game/state/world.hpp"

namespace emberdeep {

enum class Light : std::uint8_t {
  Dark,
  Glow,     // From a brazier, fire, lava or a shining creature.
  Lantern,  // From the burning lantern, or the Ember.
};

// For any cell of the floor, whether or not the hero can see it.
Light light_at(const World& world, Point cell);

bool is_lit(const World& world, const Creature& creature);
// Whether the lantern's flame falls on the cell, from the hero's hand or from the ground.
bool lantern_lights(const World& world, Point cell);

// The cells of `line` that fire and glowing terrain light. All of `line` is within `reach` steps
// of its centre.
LocalMask lit_by_ground(const World& world, const LocalMask& line, int reach);

// The cells of `line` that are lit by anything but a lantern in the hand, as seen from its centre.
// `lit` is what lit_by_ground gave.
LocalMask glow_within(const World& world, const LocalMask& line, int reach, LocalMask lit);

}  // namespace emberdeep
