// Binary space partitioning cuts the floor in two, and each part in two again, until the parts are
// small. Each of those leaves gets one room. Then, on the way back up, the two sides of every cut
// are joined by a corridor between their nearest rooms:
//
//   +-------+----------+
//   | [ ]---|--[   ]   |      The first cut is the upright one.
//   +--|----|    |     |      Each half was then cut across.
//   | [  ]  +----|-----+
//   |       |   [ ]    |
//   +-------+----------+
//
// Rooms cannot overlap, since their leaves do not, and they cover the floor evenly. The result
// feels built. Its corridors form a tree, with one way between any two rooms, until loops.cpp adds
// more.

#include <utility>

#include "base/algorithms.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr Size kLargestLeaf{9, 7};  // In nodes.
constexpr int kLeafTries = 12;

int within_middle_third(int length, Rng& rng) {
  const int third = (length + 2) / 3;
  return rng.between(third, length - third);
}

// Cuts across whichever side is the further over its limit.
std::pair<Rect, Rect> split(Rect area, Rng& rng) {
  if (area.width * kLargestLeaf.height > area.height * kLargestLeaf.width) {
    const int cut = within_middle_third(area.width, rng);
    return {{area.x, area.y, cut, area.height},
            {area.x + cut, area.y, area.width - cut, area.height}};
  }
  const int cut = within_middle_third(area.height, rng);
  return {{area.x, area.y, area.width, cut}, {area.x, area.y + cut, area.width, area.height - cut}};
}

// If a prefab leaves no space for a room, the leaf goes without.
std::vector<Rect> carve_leaf(Layout& layout, Rect leaf, Rng& rng) {
  for (int tries = 0; tries < kLeafTries; ++tries) {
    const Rect room = random_room(leaf, rng);
    if (!layout.can_dig(room)) continue;
    layout.add_room(room);
    return {room};
  }
  return {};
}

void join_siblings(Layout& layout, const std::vector<Rect>& one, const std::vector<Rect>& other,
                   Rng& rng) {
  if (one.empty() || other.empty()) return;
  const auto gap = [](Rect a, Rect b) { return distance_squared(a.centre(), b.centre()); };
  std::pair nearest{one.front(), other.front()};
  for (const Rect a : one) {
    for (const Rect b : other) {
      if (gap(a, b) < gap(nearest.first, nearest.second)) nearest = {a, b};
    }
  }
  layout.join_rooms(nearest.first, nearest.second, rng);
}

// Returns the rooms that it made.
std::vector<Rect> carve_branch(Layout& layout, Rect area, Rng& rng) {
  if (area.width <= kLargestLeaf.width && area.height <= kLargestLeaf.height) {
    return carve_leaf(layout, area, rng);
  }
  const auto [first, second] = split(area, rng);
  std::vector<Rect> rooms = carve_branch(layout, first, rng);
  const std::vector<Rect> more = carve_branch(layout, second, rng);
  join_siblings(layout, rooms, more, rng);
  append(rooms, more);
  return rooms;
}

}  // namespace

void carve_bsp(Layout& layout, Rng& rng) {
  carve_branch(layout, layout.lattice, rng);
}

}  // namespace emberdeep::mapgen
