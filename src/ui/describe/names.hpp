#pragma once

// What to call the things on the map, and how to say where they are.

#include <string>

#include "ui/state/knowledge.hpp"

namespace emberdeep::ui {

// The name of the creature in a cell, or else of its item, or else of its ground: "a goblin".
std::string cell_name(const Knowledge& known, Point at);
// "the lava".
std::string ground_name(const Knowledge& known, Point at);
// "something astir".
std::string sound_name(const Heard& sound);
// The fire, trap or gas on a tile, or else its terrain, with no article: "lava".
std::string tile_label(const Catalogue& catalogue, const Tile& tile);

// "3 north, 2 east".
std::string bearing(Point from, Point to);
// The bearing from the hero, as a screen reader says it and a player types it: "3 north 2 east".
std::string position(const View& view, Point at);

}  // namespace emberdeep::ui
