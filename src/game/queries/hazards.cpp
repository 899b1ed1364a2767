// The hazards that the hero knows of: the rule of terrain/ground.hpp, put to the remembered map.

#include <algorithm>

#include "base/algorithms.hpp"
#include "base/last_answer.hpp"
#include "game/queries/answers.hpp"
#include "game/state/profile.hpp"
#include "game/terrain/danger.hpp"

namespace emberdeep {
namespace {

Creature walker_with(const World& world, Protection protection) {
  Creature walker{.id = kHeroId};
  if (protection == Protection::Lasting)
    walker.profile = world.hero.statuses.empty() ? world.hero.profile : profile_of(world, walker);
  return walker;
}

// Fire and fresh gas die down, so over safe ground that is out of sight they are taken to be gone.
Tile expected_tile(const World& world, Point cell) {
  const TileMap& memory = world.floor.memory;
  const Tile tile = memory[cell];
  const bool has_passed = memory.is(cell, Layer::Restless) && !world.sight.visible.has(cell) &&
                          !memory.terrains().is_hazardous(tile.cleared());
  return has_passed ? tile.cleared() : tile;
}

// What touching it would cost, if the cell is still as it was when the fixture was last seen.
Danger fixture_danger(const World& world, const Creature& walker, const Fixture& fixture) {
  const FixtureState* state = world.content->fixtures[fixture.kind].state(fixture.state);
  const bool is_live = state && state->terrain == world.floor.memory.terrain(fixture.at);
  return is_live && !walker.airborne() ? one_off_danger_to(world, walker, state->effects)
                                       : Danger::None;
}

}  // namespace

std::vector<Hazard> hazards_at(const World& world, Point cell, Protection protection) {
  std::vector<Hazard> hazards;
  const Floor& floor = world.floor;
  if (!floor.memory.contains(cell)) return hazards;
  const auto covers = [&](const Windup& windup) { return windup.covers(cell); };
  if (world.sight.visible.has(cell) && std::ranges::any_of(floor.windups, covers))
    hazards.push_back({cell, HazardSource::Windup, Danger::Wounds});
  const Fixture* fixture = find_by(floor.remembered_fixtures, &Fixture::at, cell);
  if (!fixture && !floor.memory.is_hazardous(cell)) return hazards;

  const Creature walker = walker_with(world, protection);
  const Tile tile = expected_tile(world, cell);
  const auto add = [&](bool present, const Hazard& hazard) {
    if (present && hazard.danger != Danger::None) hazards.push_back(hazard);
  };
  const Hazard ground{cell, HazardSource::Terrain, terrain_danger_to(world, walker, tile.terrain),
                      tile.terrain};
  add(ground.is_lasting(), ground);
  add(tile.fire > 0, {cell, HazardSource::Fire, cloud_danger_to(world, walker, Element::Fire)});
  add(tile.gas > 0, {cell, HazardSource::Gas, cloud_danger_to(world, walker, Element::Poison)});
  if (const std::optional<TrapKind> trap = tile.trap())
    add(true, {cell, HazardSource::Trap, trap_danger_to(world, walker, *trap), {}, trap});
  if (fixture)
    add(true, {cell, HazardSource::Fixture, fixture_danger(world, walker, *fixture), tile.terrain});
  add(!ground.is_lasting(), ground);
  return hazards;
}

BitGrid passable_cells(const World& world, Danger tolerated, Protection protection) {
  const TileMap& memory = world.floor.memory;
  const Creature walker = walker_with(world, protection);
  BitGrid cells = memory.layer(Layer::Safe);
  LastAnswer<Tile, Danger> danger;
  (memory.layer(Layer::Walkable) - cells).for_each([&](Point cell) {
    const Tile tile = expected_tile(world, cell);
    if (danger(tile, [&] { return danger_to(world, walker, tile); }) <= tolerated) cells.add(cell);
  });
  for (const Fixture& fixture : world.floor.remembered_fixtures) {
    if (fixture_danger(world, walker, fixture) > tolerated) cells.remove(fixture.at);
  }
  for (const Windup& windup : world.floor.windups) {
    for (const Point cell : windup.cells) {
      if (world.sight.visible.has(cell)) cells.remove(cell);
    }
  }
  return cells;
}

}  // namespace emberdeep
