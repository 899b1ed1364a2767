#pragma once

// Rooms and corridors keep to a lattice, whose nodes (o) are the cells with odd x and odd y. Only a
// node, a cell between two nodes, or the inside of a room is dug:
//
//   # # # # # # # # # # #
//   # o . o . o # o . o #      A room covers whole nodes, so its walls fall between them.
//   # . . . . . # . # # #      A corridor runs from node to node.
//   # o . o . o . o # o #
//   # # # # # # # # # # #
//
// That one rule spares the generators many checks. Two things that do not meet always have a wall
// between them, no corridor scrapes along a room, and every doorway is one cell wide. Caves and
// erosion leave the lattice on purpose.

#include <optional>
#include <vector>

#include "mapgen/floor_plan.hpp"

namespace emberdeep::mapgen {

// The nodes of a floor of this size, in the middle of the grid.
constexpr Rect lattice_for(Size size) {
  return {(kFloorSize.width - size.width) / 4, (kFloorSize.height - size.height) / 4,
          (size.width - 1) / 2, (size.height - 1) / 2};
}

constexpr Point cell_of(Point node) {
  return {(2 * node.x) + 1, (2 * node.y) + 1};
}
constexpr Rect cells_of(Rect nodes) {
  return {(2 * nodes.x) + 1, (2 * nodes.y) + 1, (2 * nodes.width) - 1, (2 * nodes.height) - 1};
}

// The bare shape of a floor: rock and open ground.
struct Layout {
  Rect lattice;      // In nodes.
  Point arrival;     // A node. The hero starts at it or near it.
  BitGrid diggable;  // All but the outer wall and the sites of prefabs.
  BitGrid open{kFloorSize};
  std::vector<Rect> rooms;
  std::vector<Point> nooks;  // Dead ends that are kept, to hide something in.
  bool natural = false;      // Tunnels are rough, not straight-sided.

  // For a generator that decides where the stairs go.
  std::optional<Rect> first_room;
  std::optional<Rect> last_room;

  bool can_dig(Rect area) const;
  void dig(Point p);
  void add_room(Rect room);

  // An L-shaped corridor between two rooms. It breaks off where it meets a prefab.
  void join_rooms(Rect from, Rect to, Rng& rng);
};

// A room of random size at a random place within `nodes`, in cells.
Rect random_room(Rect nodes, Rng& rng);

// Adds rooms at random places, but for those that would overlap, until there are `most`.
void scatter_rooms(Layout& layout, int most, Rng& rng);

// The generators.
void carve_bsp(Layout& layout, Rng& rng);
void carve_rooms(Layout& layout, Rng& rng);
void carve_maze(Layout& layout, Rng& rng);
void carve_caves(Layout& layout, Rng& rng);

// The passes that follow any of them, in this order.
// Makes the open ground one piece, by the shortest tunnels.
void join_pockets(Layout& layout, Rng& rng);
void fill_dead_ends(Layout& layout);
void add_loops(Layout& layout, Rng& rng);
// A small floor may have had no room for shortcuts. Then a passage is dug round a prefab or two.
void ring_sites(Layout& layout, const std::vector<Rect>& sites, Rng& rng);
// A porch is the cell just outside an entrance of a prefab.
void join_porches(Layout& layout, const std::vector<Point>& porches, Rng& rng);
void shape_rooms(Layout& layout, Rng& rng);
void erode(Layout& layout, Rng& rng);

// Opens a line of cells, and roughens its sides if the layout is natural.
void dig_tunnel(Layout& layout, const std::vector<Point>& path, Rng& rng);

}  // namespace emberdeep::mapgen
