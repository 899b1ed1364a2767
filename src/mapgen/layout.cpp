#include "mapgen/layout.hpp"

#include "base/algorithms.hpp"

namespace emberdeep::mapgen {
namespace {

// In nodes.
constexpr Size kSmallestRoom{3, 2};
constexpr Size kLargestRoom{7, 4};

constexpr int kScatterTries = 200;

Point random_node_in(Rect room, Rng& rng) {
  const int across = rng.between(0, room.width / 2);
  const int down = rng.between(0, room.height / 2);
  return room.corner() + (Point{across, down} * 2);
}

void dig_straight(Layout& layout, Point from, Point to) {
  for (Point p = from; p != to; p = p + heading(p, to)) layout.dig(p);
}

}  // namespace

bool Layout::can_dig(Rect area) const {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (!diggable.has({x, y})) return false;
    }
  }
  return true;
}

void Layout::dig(Point p) {
  if (diggable.has(p)) open.add(p);
}

void Layout::add_room(Rect room) {
  open |= BitGrid(open.size(), room) & diggable;
  rooms.push_back(room);
}

void Layout::join_rooms(Rect from, Rect to, Rng& rng) {
  const Point a = random_node_in(from, rng);
  const Point b = random_node_in(to, rng);
  const Point bend = rng.percent(50) ? Point{a.x, b.y} : Point{b.x, a.y};
  dig_straight(*this, a, bend);
  dig_straight(*this, bend, b);
}

Rect random_room(Rect nodes, Rng& rng) {
  const auto side = [&](int least, int most, int space) {
    return rng.between(std::min(least, space), std::min(most, space));
  };
  const int width = side(kSmallestRoom.width, kLargestRoom.width, nodes.width);
  int height = side(kSmallestRoom.height, kLargestRoom.height, nodes.height);
  // A long, low room is only a wide corridor.
  height = std::min(std::max(height, (width + 1) / 2), nodes.height);
  const int x = rng.between(nodes.x, nodes.right() - width);
  const int y = rng.between(nodes.y, nodes.bottom() - height);
  return cells_of({x, y, width, height});
}

void scatter_rooms(Layout& layout, int most, Rng& rng) {
  for (int tries = 0; tries < kScatterTries && count_of(layout.rooms) < most; ++tries) {
    const Rect room = random_room(layout.lattice, rng);
    const auto too_close = [&](Rect other) { return room.grown(2).overlaps(other); };
    if (std::ranges::none_of(layout.rooms, too_close) && layout.can_dig(room)) {
      layout.add_room(room);
    }
  }
}

}  // namespace emberdeep::mapgen
