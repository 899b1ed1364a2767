#include "game/terrain/ground.hpp"

#include "base/algorithms.hpp"
#include "base/nouns.hpp"
#include "game/combat/blame.hpp"
#include "game/combat/death.hpp"
#include "game/combat/harm.hpp"
#include "game/effects/interpreter.hpp"
#include "game/terrain/danger.hpp"
#include "game/terrain/elements.hpp"
#include "game/terrain/fixtures.hpp"
#include "game/terrain/movement.hpp"

namespace emberdeep {
namespace {

Consequence suffer(Turn& turn, Creature& creature, const Definition& ground,
                   std::span<const Effect> effects, Point from) {
  if (effects.empty() || !turn.may_chain()) return {};
  ++turn.chain_depth;
  const bool was_on_ground = std::exchange(turn.on_ground, true);
  const Source source{.origin = from, .cause = {ground.id, as_stuff(ground)}, .is_ground = true};
  const Consequence result = apply_effects_to(turn, source, effects, creature);
  turn.on_ground = was_on_ground;
  --turn.chain_depth;
  return result;
}

// Suffers one of a terrain's lists, and notes the hazard if that cost the hero anything.
// Returns whether the effects did anything.
bool suffer_terrain(Turn& turn, Creature& creature, Terrain terrain,
                    std::span<const Effect> effects, Point from) {
  const TerrainDef& def = turn.content.terrains[terrain];
  const Hazard hazard{
      creature.at, HazardSource::Terrain,
      creature.is_hero() ? terrain_danger_to(turn.world, creature, terrain) : Danger::None,
      terrain};
  std::vector<Hazard>& met = turn.mishaps.hazards;
  const int place = count_of(met);  // It comes before whatever it leads to.
  const Consequence result =
      is_spared(creature, def) ? Consequence() : suffer(turn, creature, def, effects, from);
  if (hazard.danger >= (result.cost ? Danger::Nuisance : Danger::Wounds))
    met.insert(met.begin() + place, hazard);
  return result.changed;
}

void set_off(Turn& turn, TrapKind kind, Point cell) {
  const TrapDef& trap = turn.content.traps[kind];
  turn.tell_at(cell, event::TrapSprung{kind, cell});
  const Source source{.origin = cell,
                      .cause = {trap.id, indefinite(trap)},
                      .might = turn.world.floor.depth / kFloorsForTrapDamage};
  unleash(turn, source, {Shape::Spot, 1, trap.radius}, trap.effects, cell);
}

// The fire that a creature starts itself does not make it burn for longer.
void light_own_cell(Turn& turn, Creature& creature) {
  const Statuses before = creature.statuses;
  if (!kindle(turn, creature.at)) return;
  for (const auto& [kind, turns] : before) {
    if (turn.content.statuses[kind].perks.traits.has(Trait::Aflame) && creature.has(kind))
      creature.statuses.set(kind, turns);
  }
}

}  // namespace

bool is_wading(const World& world, const Creature& creature) {
  return world.floor.map.is(creature.at, Quality::Wet) && !creature.airborne();
}

void meet_ground(Turn& turn, Creature& creature, Point from) {
  if (!creature.alive()) return;
  TileMap& map = turn.world.floor.map;
  const Point cell = creature.at;
  const Tile tile = map[cell];
  const TerrainDef& terrain = turn.content.terrains[tile.terrain];

  if (suffer_terrain(turn, creature, tile.terrain, terrain.enter, from)) {
    const std::optional<Terrain> left = terrain.becomes[TerrainChange::Used];
    if (left && map[cell].terrain == tile.terrain) map.set_terrain(cell, *left);
    if (creature.at != cell) return;  // It has met the ground where it ended up.
  }
  if (tile.fire > 0) meet_cloud(turn, creature, Element::Fire);
  // The hero falls once the action is over: see fall_if_unsupported.
  const bool drops = terrain.is(Quality::Pit) && !creature.airborne();
  if (drops && !creature.is_hero() && !creature.has(Trait::Boss))
    kill(turn, creature, {}, event::Happening::Falls);
  if (creature.alive() && from != cell && !creature.airborne()) touch_fixture(turn, creature, cell);

  const std::optional<TrapKind> trap = map[creature.at].trap();
  if (!trap || !creature.alive() || !springs_traps(creature)) return;
  if (creature.is_hero() && trap_danger_to(turn.world, creature, *trap) != Danger::None)
    turn.mishaps.hazards.push_back({.at = creature.at, .source = HazardSource::Trap, .trap = trap});
  spring_trap(turn, creature.at);
}

void meet_ground(Turn& turn, Creature& creature) {
  meet_ground(turn, creature, creature.at);
}

void endure_ground(Turn& turn, Creature& creature) {
  // A boss does not fall, but clings on until the end of its turn.
  if (creature.has(Trait::Boss) && !creature.is_hero() && !creature.airborne() &&
      turn.world.floor.map.is(creature.at, Quality::Pit))
    clamber_out(turn, creature);
  const Tile tile = turn.world.floor.map[creature.at];
  const TerrainDef& terrain = turn.content.terrains[tile.terrain];
  if (creature.has(Trait::Aflame)) light_own_cell(turn, creature);
  if (!terrain.stay.empty())
    suffer_terrain(turn, creature, tile.terrain, terrain.stay, creature.at);
  if (tile.fire > 0) meet_cloud(turn, creature, Element::Fire);
  if (tile.gas > 0) meet_cloud(turn, creature, Element::Poison);
}

void meet_cloud(Turn& turn, Creature& creature, Element cloud) {
  const ElementDef& element = turn.content.elements[cloud];
  const Danger danger =
      creature.is_hero() ? cloud_danger_to(turn.world, creature, cloud) : Danger::None;
  if (danger != Danger::None) {
    turn.mishaps.hazards.push_back(
        {creature.at, cloud == Element::Fire ? HazardSource::Fire : HazardSource::Gas, danger});
  }
  Creature* maker = maker_of_cloud(turn.world, creature.at);
  const DoingOf doing(turn, maker ? maker : turn.culprit);
  suffer(turn, creature, element, element.cloud, creature.at);
}

bool spring_trap(Turn& turn, Point cell) {
  Floor& floor = turn.world.floor;
  Tile tile = floor.map[cell];
  const std::optional<TrapKind> kind = tile.trap();
  if (!kind) return false;
  tile.set_trap(std::nullopt);
  floor.map.set(cell, tile);

  turn.aftermath.follow([&turn, trap = *kind, cell, culprit = turn.culprit] {
    const DoingOf doing(turn, culprit);
    set_off(turn, trap, cell);
  });
  return true;
}

}  // namespace emberdeep
