#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/grid.hpp"
#include "model/appearance.hpp"
#include "model/element.hpp"
#include "protocol/view.hpp"
#include "ui/cell.hpp"

namespace emberdeep::ui {

enum class Sight : std::uint8_t { Hidden, Remembered, Visible };

// The bits of MapCell::joins, in the order of kFourWays.
inline constexpr std::uint8_t kJoinsNorth = 1;
inline constexpr std::uint8_t kJoinsEast = 2;
inline constexpr std::uint8_t kJoinsSouth = 4;
inline constexpr std::uint8_t kJoinsWest = 8;

struct MapItem {
  Category category{};
  std::string kind_id;  // Empty until identified.
  std::string look_id;  // Empty for a category with no looks.

  Cell letter;
};

struct MapCreature {
  CreatureId id;        // kHeroId for the hero.
  std::string kind_id;  // A monster's id, or the hero's class.
  int hp = 0;
  int max_hp = 0;
  int fatigue = 0;
  int stamina = 0;
  bool floating = false;
  bool invisible = false;
  Mind mind = Mind::Hunting;
  bool winding_up = false;

  Cell letter;
};

// What the hero knows of one cell of the floor.
struct MapCell {
  Tile tile{};
  EnumSet<Quality> qualities;  // Of its terrain.
  bool hazardous = false;
  Sight sight = Sight::Hidden;
  std::uint8_t joins = 0;  // For a wall or door: the sides on which its line goes on.
  int light = 0;           // From the lantern, 0 to 100.
  int glow = 0;            // From fire, lava and braziers, 0 to 100.
  std::optional<MapItem> item;
  std::optional<MapCreature> creature;
  int mark = 0;        // Turns until an attack lands here, or 0.
  bool path = false;   // On the route or line of fire that is being previewed.
  bool blast = false;  // In the area that is being previewed.
  Cell ground;         // The tile alone, as a letter.
  Cell letter;         // All of the above, as the cell grid shows it.
};

// The whole floor, for a front end that draws it at a scale of its own.
struct MapLayer {
  Rect area;     // In screen cells. Cell::shows_map says which of them are not covered.
  Point origin;  // The map cell that the cell grid shows at the area's corner.
  Point focus;   // The map cell to keep in view: the cursor, or else the hero.
  Point hero;
  std::optional<Point> cursor;

  std::string act_id;

  bool overview = false;  // The whole floor should fit in the area.
  Grid<MapCell> cells;
  Table<Element, Rgb> element_colours;
};

}  // namespace emberdeep::ui
