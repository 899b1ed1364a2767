#include "game/terrain/elements.hpp"

#include "game/combat/blame.hpp"
#include "game/combat/harm.hpp"
#include "game/items/floor_items.hpp"
#include "game/terrain/ground.hpp"
#include "game/turn/luck.hpp"

namespace emberdeep {
namespace {

constexpr std::uint8_t kBareFireTurns = 3;
constexpr std::uint8_t kFuelledFireTurns = 5;
constexpr std::uint8_t kFreshGas = 12;
constexpr std::uint8_t kGasLostInSpreading = 3;
constexpr Dice kGasBlast{2, 4};

bool admits_gas(const TileMap& map, Point cell) {
  return map.is(cell, Quality::Clear) && !map.is(cell, Quality::Airtight);
}

// What the tile's terrain becomes by this change, which for most is no change at all.
Terrain after(TerrainChange change, const Turn& turn, Tile tile) {
  return turn.content.terrains[tile.terrain].becomes[change].value_or(tile.terrain);
}

void settle(Turn& turn, Point cell) {
  Creature* creature = creature_at(turn.world, cell);
  if (!creature) return;
  lay_blame(turn, *creature);
  meet_ground(turn, *creature);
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
      const int blast = Luck(turn.world, creature->id).roll(kGasBlast);
      if (hurt(turn, *creature, blast, Element::Fire, {nullptr, {"gas", "exploding gas"}}) &&
          creature->is_hero())
        turn.mishaps.hazards.push_back({cell, HazardSource::Fire, Danger::Wounds});
    }
    ignite(turn, cell);
  }
}

bool add_gas(Turn& turn, Point cell, std::uint8_t strength) {
  TileMap& map = turn.world.floor.map;
  if (!map.contains(cell) || !admits_gas(map, cell) || map[cell].gas >= strength) return false;
  Tile tile = map[cell];
  tile.gas = strength;
  tile.terrain = after(TerrainChange::Gassed, turn, tile);
  map.set(cell, tile);
  claim_cloud(turn, cell);
  if (tile.fire > 0 || map.is(cell, Quality::Hot)) detonate_gas(turn, cell);
  return true;
}

// Every change to terrain that could be harmful passes through here. `laid` is what was poured or
// spread on the cell, which may differ from what that leaves: water on lava leaves ash.
bool change_terrain(Turn& turn, Point cell, Terrain laid, Terrain result) {
  Floor& floor = turn.world.floor;
  const auto either_is = [&](Quality quality) {
    return floor.map.terrains().is(laid, quality) || floor.map.terrains().is(result, quality);
  };
  const TerrainDef& def = turn.content.terrains[laid];
  const Tile before = floor.map[cell];
  if (result == before.terrain && !def.is(Quality::Wet)) return false;
  if (either_is(Quality::Pit) && floor.depth == turn.content.last_depth() &&
      result != before.terrain)
    return false;
  // The Ember and the way out must stay within reach.
  const bool swallows = either_is(Quality::Swallows) && result != before.terrain;
  if (swallows && floor.exit && (cell == floor.goal || cell == floor.exit)) return false;

  Tile tile = before;
  tile.terrain = result;
  if (def.is(Quality::Wet) || def.is(Quality::Pit)) tile.gas = tile.fire = 0;
  if (result != before.terrain) tile.set_trap(std::nullopt);  // Whatever covers a trap jams it.
  floor.map.set(cell, tile);

  if (result != before.terrain && floor.map.is(cell, Quality::Hot)) {
    kindle(turn, cell);
    for (const Point way : kFourWays) kindle(turn, cell + way);
  }
  if (swallows) resettle_items(turn, cell);
  settle(turn, cell);
  return tile != before;
}

bool react_to(Turn& turn, Point cell, Element element) {
  const std::optional<Terrain> result =
      turn.content.terrains[turn.world.floor.map.terrain(cell)].reacts[element];
  // What it turns into may be hot, and set off the next cell.
  if (!result || !turn.may_chain()) return false;
  ++turn.chain_depth;
  const bool changed = replace_terrain(turn, cell, *result);
  --turn.chain_depth;
  return changed;
}

void burn_down(Turn& turn, Point cell) {
  TileMap& map = turn.world.floor.map;
  Tile tile = map[cell];
  if (tile.fire == 0) return;
  if (--tile.fire == 0 && map.is(cell, Quality::Flammable)) {
    // Fuel that stayed fuel would burn for ever.
    const Terrain left = after(TerrainChange::Burnt, turn, tile);
    tile.terrain = map.terrains().is(left, Quality::Flammable) ? Terrain::Floor : left;
  }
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
  if (react_to(turn, cell, Element::Fire)) return true;
  Tile tile = map[cell];
  const bool fuelled = map.is(cell, Quality::Flammable);
  if (tile.fire > 0 || (!fuelled && !map.is(cell, Quality::Bare))) return false;
  tile.fire = fuelled ? kFuelledFireTurns : kBareFireTurns;
  tile.terrain = after(TerrainChange::Lit, turn, tile);
  map.set(cell, tile);
  claim_cloud(turn, cell);
  settle(turn, cell);
  return true;
}

bool kindle(Turn& turn, Point cell) {
  return turn.world.floor.map.has_fuel(cell) && ignite(turn, cell);
}

bool release_gas(Turn& turn, Point cell) {
  return add_gas(turn, cell, kFreshGas);
}

bool spread_terrain(Turn& turn, Point cell, Terrain terrain) {
  const Terrain old = turn.world.floor.map[cell].terrain;
  const TerrainDef& def = turn.content.terrains[old];
  return change_terrain(turn, cell, terrain,
                        def.mixes[terrain].value_or(def.is(Quality::Bare) ? terrain : old));
}

bool replace_terrain(Turn& turn, Point cell, Terrain terrain) {
  return change_terrain(turn, cell, terrain, terrain);
}

bool strike_ground(Turn& turn, Point cell, Element element, bool has_victim) {
  const Kindling kindles = turn.content.elements[element].kindles;
  const bool sparks =
      kindles == Kindling::Everywhere || (kindles == Kindling::UnderVictims && has_victim);
  return (sparks && kindle(turn, cell)) || react_to(turn, cell, element);
}

bool can_topple(const World& world, Point cell) {
  const TerrainDef& def = world.content->terrains[world.floor.map.terrain(cell)];
  return def.becomes[TerrainChange::Toppled] && !def.is(Quality::Walkable);
}

void topple(Turn& turn, Point cell, Point way) {
  TileMap& map = turn.world.floor.map;
  map.set_terrain(cell, after(TerrainChange::Toppled, turn, map[cell]));
  turn.tell_at(cell, event::Noted{event::Notice::BrazierToppled});
  for (int step = 0; step < 3; ++step) {
    const Point reached = cell + (way * step);
    ignite(turn, reached);
    if (!map.is(reached, Layer::Clear)) break;
  }
}

void tick_elements(Turn& turn) {
  drop_spent_clouds(turn.world.floor);
  const BitGrid& restless = turn.world.floor.map.layer(Layer::Restless);
  if (restless.empty()) return;
  // Listed first, so that what spreads this turn waits for the next.
  for (const Point cell : restless.points()) {
    const DoingOf doing(turn, maker_of_cloud(turn.world, cell));
    burn_down(turn, cell);
    drift(turn, cell);
  }
}

}  // namespace emberdeep
