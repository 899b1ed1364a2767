// The oldest way to make a dungeon: drop rooms at random, skip those that overlap, and join each to
// the next by an L-shaped corridor.
//
//   [1]--+     [4]------[5]
//        |      |
//       [2]----[3]
//
// The rooms form a chain, with the hero's arrival at one end and the stairs at the other, so the
// floor feels like a journey. Corridors that cross on their way make junctions that nobody planned.

#include "base/algorithms.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kMostRooms = 14;

// Rooms in the order they fell would be joined by a tangle of corridors across the whole floor.
// So the farthest from the first goes last, and each of the others is the nearest one left.
void order_as_tour(std::vector<Rect>& rooms) {
  if (rooms.size() < 3) return;
  const auto gap_from = [](Rect from) {
    return [from](Rect room) { return distance_squared(from.centre(), room.centre()); };
  };
  const auto last = rooms.end() - 1;
  std::iter_swap(last, std::ranges::max_element(rooms, {}, gap_from(rooms.front())));
  for (auto next = rooms.begin() + 1; next != last; ++next) {
    std::iter_swap(next, std::ranges::min_element(next, last, {}, gap_from(*(next - 1))));
  }
}

// Any room that this gives lies in the space that prefabs leave round the arrival.
Rect room_near(Point arrival, Rng& rng) {
  const Rect nodes = Rect{arrival.x / 2, arrival.y / 2, 1, 1}.grown(2);
  return random_room(nodes, rng);
}

}  // namespace

void carve_rooms(Layout& layout, Rng& rng) {
  layout.add_room(room_near(layout.arrival, rng));
  scatter_rooms(layout, kMostRooms, rng);
  order_as_tour(layout.rooms);
  for (int i = 1; i < count_of(layout.rooms); ++i) {
    layout.join_rooms(layout.rooms[i - 1], layout.rooms[i], rng);
  }
  layout.first_room = layout.rooms.front();
  layout.last_room = layout.rooms.back();
}

}  // namespace emberdeep::mapgen
