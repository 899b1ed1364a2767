#include "game/terrain/room.hpp"

#include <algorithm>

#include "spatial/distance_map.hpp"

namespace emberdeep {

bool has_room(const Floor& floor, Point cell) {
  return floor.map.can_stand_on(cell) && !floor.occupied.has(cell);
}

BitGrid safe_room(const Floor& floor) {
  return (floor.map.layer(Layer::Safe) & floor.map.layer(Layer::Clear)) - floor.occupied;
}

std::optional<Point> nearest_room(const Floor& floor, Point cell, int limit) {
  const BitGrid room = safe_room(floor);
  if (room.has(cell)) return cell;
  const std::vector<Point> path =
      path_to_nearest(floor.map.layer(Layer::Walkable), cell, room, limit);
  return path.empty() ? std::nullopt : std::optional(path.back());
}

std::optional<Point> random_room(World& world, Point away_from, int gap) {
  const Floor& floor = world.floor;
  const std::vector<Point> cells =
      (flood(floor.map.layer(Layer::Safe), floor.start, Ways::Eight) & safe_room(floor)).points();
  std::vector<Point> distant = cells;
  std::erase_if(distant, [&](Point cell) { return distance(cell, away_from) < gap; });
  if (cells.empty()) return std::nullopt;
  return world.rng.pick(distant.empty() ? cells : distant);
}

bool is_narrow(const TileMap& map, Point cell) {
  const auto open = [&](Point way) { return map.is(cell + way, Layer::Walkable); };
  const bool pinched = (!open({-1, 0}) && !open({1, 0})) || (!open({0, -1}) && !open({0, 1}));
  return pinched || std::ranges::count_if(kEightWays, open) <= 2;
}

}  // namespace emberdeep
