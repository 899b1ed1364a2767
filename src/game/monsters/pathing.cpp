#include "game/monsters/pathing.hpp"

#include "base/last_answer.hpp"
#include "game/light/sight.hpp"
#include "game/monsters/factions.hpp"
#include "game/terrain/danger.hpp"
#include "spatial/distance_map.hpp"
#include "spatial/line.hpp"

namespace emberdeep {
namespace {

constexpr int kLongestRoute = 120;
constexpr int kLongestDetour = 8;  // To get round allies.
constexpr int kLookAhead = 6;

// A beast that hunts breaks a door down.
bool is_stopped_by_doors(const Creature& monster) {
  return monster.has(Trait::Doorless) && monster.brain.mind != Mind::Hunting;
}

bool would_enter(const World& world, const Creature& monster, Point cell) {
  const TileMap& map = world.floor.map;
  if (!map.is(cell, Layer::Walkable)) return false;
  const Tile tile = map[cell];
  if (monster.has(Trait::Aquatic)) return map.is(cell, Quality::Wet);
  if (tile.terrain == Terrain::Door && is_stopped_by_doors(monster)) return false;
  return danger_to(world, monster, tile) == Danger::None;
}

bool is_free_step(const World& world, const Creature& monster, Point cell) {
  return would_enter(world, monster, cell) && !world.floor.occupied.has(cell);
}

// Every cell of the floor that the monster would enter.
BitGrid ground_for(const World& world, const Creature& monster) {
  const TileMap& map = world.floor.map;
  BitGrid ground = map.layer(Layer::Safe);
  if (is_stopped_by_doors(monster)) ground &= map.layer(Layer::Clear);
  if (monster.has(Trait::Aquatic)) ground = BitGrid(map.size());
  LastAnswer<Tile, bool> enters;
  (map.layer(Layer::Walkable) - map.layer(Layer::Safe)).for_each([&](Point cell) {
    if (enters(map[cell], [&] { return would_enter(world, monster, cell); })) ground.add(cell);
  });
  return ground;
}

std::optional<Point> first_step(const std::vector<Point>& path) {
  return path.empty() ? std::nullopt : std::optional(path.front());
}

// Most chases are across open floor, and need no search.
std::optional<Point> straight_step(const World& world, const Creature& monster, Point goal) {
  const int steps = distance(monster.at, goal);
  if (steps > kMaxRadius) return std::nullopt;
  for (int step = 1; step < std::max(steps, 2); ++step) {
    if (!is_free_step(world, monster, point_along(monster.at, goal, step, Tie::Early)))
      return std::nullopt;
  }
  return point_along(monster.at, goal, 1, Tie::Early);
}

std::vector<Point> plan_route(const World& world, const Creature& monster, Point goal) {
  const Floor& floor = world.floor;
  const BitGrid ground = ground_for(world, monster);
  std::vector<Point> route = path_to(ground, monster.at, goal, kLongestRoute);
  if (!route.empty() && floor.occupied.has(route.front())) {
    const int limit = static_cast<int>(route.size()) + kLongestDetour;
    std::vector<Point> detour = path_to(ground - floor.occupied, monster.at, goal, limit);
    if (!detour.empty()) route = std::move(detour);
  }
  std::ranges::reverse(route);
  return route;
}

// An old route is kept while the goal has strayed from its end by less than a quarter of its
// length.
bool still_serves(const World& world, const Creature& monster, Point goal) {
  const std::vector<Point>& route = monster.brain.route;
  return !route.empty() && distance(route.back(), monster.at) == 1 &&
         is_free_step(world, monster, route.back()) &&
         4 * distance(route.front(), goal) < static_cast<int>(route.size());
}

}  // namespace

std::optional<Point> step_towards(const World& world, Creature& monster, Point goal) {
  std::vector<Point>& route = monster.brain.route;
  if (monster.at == goal || monster.has(Trait::Rooted)) return std::nullopt;
  if (!route.empty() && route.back() == monster.at) route.pop_back();
  if (const std::optional<Point> step = straight_step(world, monster, goal)) {
    route.clear();
    return step;
  }
  if (!still_serves(world, monster, goal)) route = plan_route(world, monster, goal);
  if (route.empty() || !is_free_step(world, monster, route.back())) return std::nullopt;
  return route.back();
}

std::optional<Point> step_through_snares(const World& world, const Creature& monster, Point goal) {
  if (monster.has(Trait::Rooted) || monster.has(Trait::Aquatic)) return std::nullopt;
  const TileMap& map = world.floor.map;
  BitGrid ground = ground_for(world, monster);
  bool has_snares = false;
  for (const Point cell : (map.layer(Layer::Walkable) - ground).points()) {
    const Tile tile = map[cell];
    const bool is_snare =
        tile.trap() || world.content->terrains[tile.terrain].becomes[TerrainChange::Used];
    if (!is_snare || tile.fire > 0 || tile.gas > 0) continue;
    ground.add(cell);
    has_snares = true;
  }
  // Without snares, this is the ground that step_towards has just searched in vain.
  if (!has_snares) return std::nullopt;
  const std::optional<Point> step = first_step(path_to(ground, monster.at, goal, 2 * kMaxRadius));
  return step && ground.has(*step) && !world.floor.occupied.has(*step) ? step : std::nullopt;
}

std::optional<Point> step_away_from_target(const World& world, const Creature& monster) {
  const Floor& floor = world.floor;
  const Point foe = target_of(world, monster).at;
  const Distances steps =
      distance_map(floor.map.layer(Layer::Walkable), foe, Ways::Eight, 2 * kMaxRadius);
  const auto safety = [&](Point cell) {
    return std::pair(steps[cell], distance_squared(cell, foe));
  };
  std::optional<Point> best;
  for (const Point way : kEightWays) {
    const Point cell = monster.at + way;
    if (is_free_step(world, monster, cell) && safety(cell) > safety(best.value_or(monster.at)))
      best = cell;
  }
  return best;
}

std::optional<Point> step_out_of_sight(const World& world, const Creature& monster) {
  const BitGrid ground = ground_for(world, monster) - world.floor.occupied;
  BitGrid cover = ground;
  const Creature& foe = target_of(world, monster);
  const LocalMask watched =
      foe.is_hero() ? world.sight.line : line_of_sight(world, foe.at, kMaxRadius);
  watched.for_each([&](Point cell) { cover.remove(cell); });
  return first_step(path_to_nearest(ground, monster.at, cover, 2 * kMaxRadius));
}

std::optional<Point> step_out_of_harm(const World& world, const Creature& monster) {
  const Floor& floor = world.floor;
  const bool held = monster.has(Trait::Rooted) || !monster.can(Activity::Step);
  if (held || danger_to(world, monster, floor.map[monster.at]) == Danger::None) return std::nullopt;
  // Fire and gas can be run through, and so can more of what is underfoot, but no other hazard.
  BitGrid passable = floor.map.layer(Layer::Walkable) - floor.occupied;
  for (const Point cell : (passable - floor.map.layer(Layer::Safe)).points()) {
    const Terrain terrain = floor.map[cell].terrain;
    const bool is_no_worse =
        terrain == floor.map[monster.at].terrain && !floor.map.is(cell, Quality::Pit);
    if (!is_no_worse && danger_to(world, monster, {terrain}) != Danger::None) passable.remove(cell);
  }
  return first_step(path_to_nearest(passable, monster.at,
                                    ground_for(world, monster) - floor.occupied, kLookAhead));
}

std::optional<Point> random_step(World& world, const Creature& monster) {
  const Point cell = monster.at + world.rng.pick(kEightWays);
  return is_free_step(world, monster, cell) ? std::optional(cell) : std::nullopt;
}

bool can_reach(const World& world, const Creature& monster, Point goal, int steps) {
  return !path_to(ground_for(world, monster), monster.at, goal, steps).empty();
}

}  // namespace emberdeep
