#include "game/terrain/fixtures.hpp"

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "game/effects/interpreter.hpp"
#include "game/items/floor_items.hpp"
#include "game/light/sight.hpp"
#include "game/places/shrines.hpp"

namespace emberdeep {

void add_fixture(World& world, FixtureKind kind, Point at, std::optional<Item> prize) {
  const FixtureDef& def = world.content->fixtures[kind];
  const FixtureState& first = def.states.front();
  world.floor.fixtures.push_back({kind, at, first.id, prize, draw_offers(world, def)});
  world.floor.map.set_terrain(at, first.terrain);
}

const Fixture* fixture_at(const World& world, Point cell) {
  const Fixture* fixture = find_by(world.floor.fixtures, &Fixture::at, cell);
  return fixture && state_of(world, *fixture) ? fixture : nullptr;
}

const FixtureState* state_of(const World& world, const Fixture& fixture) {
  const FixtureState* state = world.content->fixtures[fixture.kind].state(fixture.state);
  return state && state->terrain == world.floor.map.terrain(fixture.at) ? state : nullptr;
}

bool change_fixture(World& world, Fixture& fixture, const std::string& state) {
  Floor& floor = world.floor;
  const FixtureState* from = state_of(world, fixture);
  const FixtureState* to = world.content->fixtures[fixture.kind].state(state);
  if (!from || from == to) return false;
  const bool in_use = floor.occupied.has(fixture.at) || holds_anything(world, fixture.at);
  if (in_use && !floor.map.terrains().can_stand_on(to->terrain)) return false;

  fixture.state = state;
  floor.map.set_terrain(fixture.at, to->terrain);
  return true;
}

bool set_state(Turn& turn, Fixture& fixture, const std::string& state) {
  const TileMap& map = turn.world.floor.map;
  const Terrain from = map.terrain(fixture.at);
  if (!change_fixture(turn.world, fixture, state)) return false;
  const Terrain to = map.terrain(fixture.at);
  if (from != to) turn.tell_at(fixture.at, event::FixtureChanged{fixture.at, from, to});
  return true;
}

void spend_fixture(World& world, Fixture& fixture) {
  fixture.prize.reset();
  fixture.offers.clear();
  change_fixture(world, fixture, world.content->fixtures[fixture.kind].states.back().id);
  if (world.floor.memory.is(fixture.at, Layer::Known))
    remember_area(world, {fixture.at.x, fixture.at.y, 1, 1});
}

bool responds_to_touch(const World& world, Point cell) {
  const Fixture* fixture = fixture_at(world, cell);
  return fixture && state_of(world, *fixture)->responds();
}

void touch_fixture(Turn& turn, Creature& creature, Point cell) {
  if (!responds_to_touch(turn.world, cell) || !turn.may_chain()) return;
  Fixture& fixture = *find_by(turn.world.floor.fixtures, &Fixture::at, cell);
  const FixtureDef& def = turn.content.fixtures[fixture.kind];
  const FixtureState& state = *state_of(turn.world, fixture);
  if (!state.next.empty()) set_state(turn, fixture, state.next);

  ++turn.chain_depth;
  const Consequence result = apply_effects_to(
      turn, {.origin = cell, .cause = {def.id, indefinite(def)}}, state.effects, creature);
  --turn.chain_depth;
  if (creature.is_hero() && result.cost)
    turn.mishaps.hazards.push_back({cell, HazardSource::Fixture, Danger::Nuisance, state.terrain});
}

}  // namespace emberdeep
