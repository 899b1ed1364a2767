#include "game/terrain/fixtures.hpp"

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "game/effects/interpreter.hpp"

namespace emberdeep {

void add_fixture(World& world, FixtureKind kind, Point at) {
  const FixtureState& first = world.content->fixtures[kind].states.front();
  world.floor.fixtures.push_back({kind, at, first.id});
  world.floor.map.set_terrain(at, first.terrain);
}

const FixtureState* state_of(const World& world, const Fixture& fixture) {
  const FixtureState* state = world.content->fixtures[fixture.kind].state(fixture.state);
  return state && state->terrain == world.floor.map.terrain(fixture.at) ? state : nullptr;
}

bool set_state(Turn& turn, Fixture& fixture, const std::string& state) {
  Floor& floor = turn.world.floor;
  const FixtureState* from = state_of(turn.world, fixture);
  const FixtureState* to = turn.content.fixtures[fixture.kind].state(state);
  if (!from || from == to) return false;
  const bool in_use =
      floor.occupied.has(fixture.at) || find_by(floor.items, &FloorItem::at, fixture.at);
  if (in_use && !floor.map.terrains().can_stand_on(to->terrain)) return false;

  fixture.state = state;
  floor.map.set_terrain(fixture.at, to->terrain);
  if (from->terrain != to->terrain)
    turn.tell_at(fixture.at, event::FixtureChanged{fixture.at, from->terrain, to->terrain});
  return true;
}

bool responds_to_touch(const World& world, Point cell) {
  const Fixture* fixture = find_by(world.floor.fixtures, &Fixture::at, cell);
  const FixtureState* state = fixture ? state_of(world, *fixture) : nullptr;
  return state && state->responds();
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
