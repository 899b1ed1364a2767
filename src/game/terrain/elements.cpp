#include "game/terrain/elements.hpp"

#include "game/combat/harm.hpp"
#include "game/items/pack.hpp"
#include "game/terrain/ground.hpp"

namespace emberdeep {
namespace {

constexpr std::uint8_t kBareFireTurns = 3;
constexpr std::uint8_t kFuelledFireTurns = 5;
constexpr std::uint8_t kFreshGas = 12;
constexpr std::uint8_t kGasLostInSpreading = 3;
constexpr Dice kGasBlast{2, 4};

// Doors and webs hold gas back, and a chasm swallows it.
bool admits_gas(Tile tile) {
  return is(tile.terrain, Quality::Clear) && tile.terrain != Terrain::Web &&
         tile.terrain != Terrain::Chasm;
}

bool is_hot(Tile tile) {
  return tile.fire > 0 || tile.terrain == Terrain::Lava || tile.terrain == Terrain::Brazier;
}

void settle(Turn& turn, Point cell) {
  if (Creature* creature = creature_at(turn.world, cell)) meet_ground(turn, *creature);
}

// The flame runs through a whole cloud at once.
void detonate_gas(Turn& turn, Point spark) {
  TileMap& map = turn.world.floor.map;
  std::vector<Point> cloud;
  const auto consume = [&](Point cell) {
    if (!map.contains(cell) || map[cell].gas == 0) return;
    Tile tile = map[cell];
    tile.gas = 0;
    map.set(cell, tile);
    cloud.push_back(cell);
  };
  consume(spark);
  for (std::size_t done = 0; done < cloud.size();) {
    const Point cell = cloud[done++];
    for (const Point way : kEightWays) consume(cell + way);
  }

  if (std::ranges::any_of(cloud, [&](Point cell) { return turn.world.sight.visible.has(cell); })) {
    turn.tell(event::Notice::GasIgnited);
  }
  for (const Point cell : cloud) {
    if (Creature* creature = creature_at(turn.world, cell)) {
      hurt(turn, *creature, kGasBlast.roll(turn.world.rng), Element::Fire,
           {nullptr, {"gas", "exploding gas"}});
    }
    ignite(turn, cell);
  }
}

bool add_gas(Turn& turn, Point cell, std::uint8_t strength) {
  TileMap& map = turn.world.floor.map;
  if (!map.contains(cell) || !admits_gas(map[cell]) || map[cell].gas >= strength) return false;
  Tile tile = map[cell];
  tile.gas = strength;
  if (tile.terrain == Terrain::Moss) tile.terrain = Terrain::Floor;
  map.set(cell, tile);
  if (is_hot(tile)) detonate_gas(turn, cell);
  return true;
}

// What a cell becomes when `laid` is laid over `old`.
Terrain mix(Terrain old, Terrain laid) {
  if (is(old, Quality::Bare)) return laid;
  if ((old == Terrain::Lava && laid == Terrain::Water) ||
      (old == Terrain::Water && laid == Terrain::Lava))
    return Terrain::Ash;
  if (old == Terrain::Brazier && laid == Terrain::Water) return Terrain::Ash;
  const bool heavy = laid == Terrain::Water || laid == Terrain::Lava || laid == Terrain::Chasm;
  if (old == Terrain::Web && heavy) return laid;
  if (old == Terrain::Water && laid == Terrain::Chasm) return laid;
  return old;
}

void burn_down(Turn& turn, Point cell) {
  TileMap& map = turn.world.floor.map;
  Tile tile = map[cell];
  if (tile.fire == 0) return;
  if (--tile.fire == 0 && is(tile.terrain, Quality::Flammable)) tile.terrain = Terrain::Ash;
  map.set(cell, tile);
  // Fresh fuel takes a turn to catch, so a walker can outpace a moss fire.
  if (tile.fire == kFuelledFireTurns - 1) return;
  for (const Point way : kFourWays) kindle(turn, cell + way);
}

void drift(Turn& turn, Point cell) {
  TileMap& map = turn.world.floor.map;
  Tile tile = map[cell];
  if (tile.gas == 0 || tile.gas == Tile::kLingeringGas) return;
  --tile.gas;
  map.set(cell, tile);
  if (tile.gas <= kGasLostInSpreading) return;
  for (const Point way : kFourWays) {
    if (map[cell].gas > 0) add_gas(turn, cell + way, tile.gas - kGasLostInSpreading);
  }
}

}  // namespace

bool ignite(Turn& turn, Point cell) {
  TileMap& map = turn.world.floor.map;
  if (!map.contains(cell)) return false;
  if (map[cell].gas > 0) {
    detonate_gas(turn, cell);
    return true;
  }
  Tile tile = map[cell];
  const bool fuelled = is(tile.terrain, Quality::Flammable);
  if (tile.fire > 0 || (!fuelled && !is(tile.terrain, Quality::Bare))) return false;
  tile.fire = fuelled ? kFuelledFireTurns : kBareFireTurns;
  if (tile.terrain == Terrain::Web) tile.terrain = Terrain::Ash;
  map.set(cell, tile);
  settle(turn, cell);
  return true;
}

bool kindle(Turn& turn, Point cell) {
  const TileMap& map = turn.world.floor.map;
  return map.contains(cell) && map[cell].has_fuel() && ignite(turn, cell);
}

bool release_gas(Turn& turn, Point cell) {
  return add_gas(turn, cell, kFreshGas);
}

bool spread_terrain(Turn& turn, Point cell, Terrain terrain) {
  Floor& floor = turn.world.floor;
  const Tile before = floor.map[cell];
  const bool swallows = terrain == Terrain::Chasm || terrain == Terrain::Lava;
  if (terrain == Terrain::Chasm && floor.depth == turn.content.last_depth()) return false;
  // The Ember and the way out must stay within reach.
  if (swallows && floor.exit && (cell == floor.goal || cell == floor.exit)) return false;

  Tile tile = before;
  tile.terrain = mix(before.terrain, terrain);
  if (tile.terrain == before.terrain && terrain != Terrain::Water) return false;
  if (terrain == Terrain::Water || terrain == Terrain::Chasm) tile.gas = tile.fire = 0;
  if (tile.terrain != before.terrain)
    tile.set_trap(std::nullopt);  // Whatever covers a trap jams it.
  floor.map.set(cell, tile);

  if (tile.terrain == Terrain::Lava) {
    kindle(turn, cell);
    for (const Point way : kFourWays) kindle(turn, cell + way);
  }
  if (swallows) resettle_items(turn, cell);
  settle(turn, cell);
  return tile != before;
}

void topple_brazier(Turn& turn, Point cell, Point way) {
  TileMap& map = turn.world.floor.map;
  map.set_terrain(cell, Terrain::Ash);
  turn.tell_at(cell, event::Noted{event::Notice::BrazierToppled});
  for (int step = 0; step < 3; ++step) {
    const Point reached = cell + (way * step);
    ignite(turn, reached);
    if (!map.is(reached, Layer::Clear)) break;
  }
}

void tick_elements(Turn& turn) {
  const BitGrid& restless = turn.world.floor.map.layer(Layer::Restless);
  if (restless.empty()) return;
  // Listed first, so that what spreads this turn waits for the next.
  for (const Point cell : restless.points()) {
    burn_down(turn, cell);
    drift(turn, cell);
  }
}

}  // namespace emberdeep
