// This scatters rooms, grows mazes in the rock between them, and opens doorways from one to the
// other.
//
// A maze grows by backtracking. Dig from the current node to a random neighbour that has not been
// visited. When there is none, step back along the trail until there is:
//
//   1 - 2 - 3      From 6 there is nowhere new to go (# is left solid), so
//           |      the digger backs up to 5, and goes on from there to 7.
//   6 - 5 - 4
//       |
//   #   7
//
// That gives exactly one way between any two nodes, which is tiresome to walk: long, twisting, and
// full of dead ends. So some nodes are left solid, the digger likes to go straight, and a few dead
// ends are knocked through ("braiding"). Nearly all the rest are filled in by `fill_dead_ends`.

#include "base/algorithms.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kMazeRooms = 14;
constexpr int kBedrockPercent = 23;  // Nodes left solid, which keeps the passages short.

constexpr int kWaysIntoRoom = 2;
constexpr int kStraightPercent = 60;
constexpr int kBraidPercent = 6;
constexpr int kNooks = 2;

// A random way from `node` that leads through rock to a node which is `wanted`.
std::optional<Point> way_through_rock(const Layout& layout, Point node, const BitGrid& wanted,
                                      Rng& rng) {
  std::array<Point, 4> ways = kFourWays;
  rng.shuffle(ways);
  for (const Point way : ways) {
    if (!layout.open.has(node + way) && wanted.has(node + (way * 2))) return way;
  }
  return std::nullopt;
}

// `trail` is the way back to the root.
void grow_maze(Layout& layout, Point root, BitGrid& unvisited, Rng& rng) {
  std::vector<Point> trail;
  const auto visit = [&](Point node) {
    layout.dig(node);
    unvisited.remove(node);
    trail.push_back(node);
  };
  // A maze of one node would only be a pocket to join up.
  if (way_through_rock(layout, root, unvisited, rng)) visit(root);
  unvisited.remove(root);
  std::optional<Point> way;
  while (!trail.empty()) {
    const Point here = trail.back();
    const bool straight = way && unvisited.has(here + (*way * 2)) && rng.percent(kStraightPercent);
    if (!straight) way = way_through_rock(layout, here, unvisited, rng);
    if (way) {
      layout.dig(here + *way);
      visit(here + (*way * 2));
    } else {
      trail.pop_back();
    }
  }
}

void open_room(Layout& layout, Rect room, Rng& rng) {
  std::vector<Point> doorways;
  for (const Point way : kFourWays) {
    std::vector<Point> side;
    room.for_each([&](Point p) {
      const bool on_edge = p.x % 2 == 1 && p.y % 2 == 1 && !room.contains(p + way);
      if (on_edge && layout.open.has(p + (way * 2))) side.push_back(p + way);
    });
    if (!side.empty()) doorways.push_back(rng.pick(side));
  }
  rng.shuffle(doorways);
  for (int i = 0; i < std::min(kWaysIntoRoom, count_of(doorways)); ++i) layout.dig(doorways[i]);
}

// Knocks some dead ends through, and keeps a few as nooks. A later pass fills in the rest.
void braid(Layout& layout, const std::vector<Point>& nodes, Rng& rng) {
  for (const Point node : nodes) {
    if (exits(layout.open, node) != 1) continue;
    if (!rng.percent(kBraidPercent)) {
      layout.nooks.push_back(node);
    } else if (const auto way = way_through_rock(layout, node, layout.open, rng)) {
      layout.dig(node + *way);
    }
  }
  rng.shuffle(layout.nooks);
  layout.nooks.resize(std::min(kNooks, count_of(layout.nooks)));
}

}  // namespace

void carve_maze(Layout& layout, Rng& rng) {
  scatter_rooms(layout, kMazeRooms, rng);
  BitGrid unvisited(kFloorSize);
  layout.lattice.for_each(
      [&](Point node) { unvisited.set(cell_of(node), !rng.percent(kBedrockPercent)); });
  unvisited &= layout.diggable - layout.open;
  const std::vector<Point> nodes = unvisited.points();
  while (const auto root = pick_cell(unvisited, rng)) grow_maze(layout, *root, unvisited, rng);
  for (const Rect room : layout.rooms) open_room(layout, room, rng);
  braid(layout, nodes, rng);
}

}  // namespace emberdeep::mapgen
