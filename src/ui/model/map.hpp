#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/boxed.hpp"
#include "base/grid.hpp"
#include "model/element.hpp"
#include "protocol/view.hpp"
#include "ui/model/icon.hpp"

namespace emberdeep::ui {

enum class Visibility : std::uint8_t { Hidden, Remembered, Visible };

// The bits of MapCell::joins, in the order of kFourWays.
inline constexpr std::uint8_t kJoinsNorth = 1;
inline constexpr std::uint8_t kJoinsEast = 2;
inline constexpr std::uint8_t kJoinsSouth = 4;
inline constexpr std::uint8_t kJoinsWest = 8;

struct MapCreature {
  CreatureId id;  // kHeroId for the hero.
  Icon icon;
  int hp = 0;
  int max_hp = 0;
  int fatigue = 0;
  int stamina = 0;
  bool floating = false;
  bool invisible = false;
  Mind mind = Mind::Hunting;
  bool winding_up = false;
  bool ally = false;
  bool guarding = false;
  bool boss = false;

  bool operator==(const MapCreature&) const = default;
};

// What the hero knows of one cell of the floor.
struct MapCell {
  Tile tile{};
  EnumSet<Quality> qualities;  // Of its terrain.
  bool hazardous = false;
  Visibility visibility = Visibility::Hidden;
  std::uint8_t joins = 0;     // For a wall or door: the sides on which its line goes on.
  int light = 0;              // From the lantern, 0 to 100.
  int glow = 0;               // From fire, lava and braziers, 0 to 100.
  Flame flame = Flame::Open;  // The flame that gives `light`. Shuttered if there is none.
  Symbol ground;
  Boxed<Icon> item;
  Boxed<MapCreature> creature;
  bool fixture = false;   // A shrine, a gate or the like.
  bool heard = false;     // Something is astir here.
  bool wanted = false;    // A vault's next step takes place here.
  int mark = 0;           // Turns until an attack lands here, or 0.
  bool path = false;      // On the route or line of fire that is being previewed.
  bool blast = false;     // In the area that is being previewed.
  bool in_range = false;  // Of what is being aimed.

  bool operator==(const MapCell&) const = default;
};

// One stay on a floor. When it changes, a camera should jump rather than follow.
struct Visit {
  int number = 0;
  bool recorded = false;  // It is in a replay, which numbers its visits apart from the run's.
};

// A few words to show over a cell, such as the odds of hitting what stands there.
struct Caption {
  Point at;
  std::string text;
};

// The hero's light.
struct Lamp {
  Point at;
  Flame flame = Flame::Open;
  int radius = 0;
  bool in_hand = true;
  bool is_ember = false;
  std::optional<Icon> wick;
};

// A whole floor. Each front end shows as much of it as it has room for.
struct MapModel {
  Grid<MapCell> cells;
  std::string act_id;
  std::string stonework;  // The id of an act whose walls and ground stand in for this one's.
  Point hero;
  std::optional<Point> cursor;
  Rect in_sight;  // The smallest rectangle that holds every visible cell.
  Visit visit;
  Table<Element, Hue> element_hues;  // For missiles and blasts.
  Lamp lamp;
  std::vector<Caption> captions;
  std::vector<std::pair<Point, Icon>> signposts;  // Over each way down, the route that it leads to.

  // The cell to keep in view.
  Point focus() const { return cursor.value_or(hero); }
};

}  // namespace emberdeep::ui
