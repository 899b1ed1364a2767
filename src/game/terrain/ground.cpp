#include "game/terrain/ground.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/danger.hpp"
#include "game/combat/harm.hpp"
#include "game/effects/interpreter.hpp"
#include "game/terrain/elements.hpp"

namespace emberdeep {
namespace {

// Ground can move a creature onto more ground, as ice does, and a mod could make that a loop.
constexpr int kLongestChain = 64;

bool is_spared(const Creature& creature, const TerrainDef& terrain) {
  return has_any(creature.profile.traits, terrain.spares);
}

// Returns whether the effects did anything.
bool suffer(Turn& turn, Creature& creature, const Definition& ground,
            std::span<const Effect> effects, Point from) {
  if (effects.empty()) return false;
  if (turn.ground_depth == 0) turn.ground_chain = 0;
  if (++turn.ground_chain > kLongestChain) return false;
  ++turn.ground_depth;
  const Source source{.origin = from, .cause = {ground.id, ground.name}, .is_ground = true};
  const bool worked = apply_effects_to(turn, source, effects, creature);
  --turn.ground_depth;
  return worked;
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

Danger terrain_danger_to(const World& world, const Creature& creature, Terrain terrain) {
  if (world.floor.map.terrains()[terrain].danger == Danger::None) return Danger::None;
  const TerrainDef& def = world.content->terrains[terrain];
  if (def.is(Quality::Pit) ? creature.airborne() : is_spared(creature, def)) return Danger::None;
  return danger_of(*world.content, def, creature.is_hero());
}

Danger trap_danger_to(const Creature& creature) {
  return creature.airborne() || creature.has(Trait::LightFooted) ? Danger::None : Danger::Nuisance;
}

Danger cloud_danger_to(const World& world, const Creature& creature, Element cloud) {
  const Danger danger = danger_of(*world.content, world.content->elements[cloud].cloud,
                                  creature.is_hero(), creature.profile.immune);
  // Gas acts only at the end of a turn, so it can be run through.
  return cloud == Element::Poison ? std::min(danger, Danger::Nuisance) : danger;
}

Danger danger_to(const World& world, const Creature& creature, Tile tile) {
  Danger worst = terrain_danger_to(world, creature, tile.terrain);
  if (tile.trap()) worst = std::max(worst, trap_danger_to(creature));
  if (tile.fire > 0) worst = std::max(worst, cloud_danger_to(world, creature, Element::Fire));
  if (tile.gas > 0) worst = std::max(worst, cloud_danger_to(world, creature, Element::Poison));
  return worst;
}

void meet_ground(Turn& turn, Creature& creature, Point from) {
  if (!creature.alive()) return;
  TileMap& map = turn.world.floor.map;
  const Point cell = creature.at;
  const Tile tile = map[cell];
  const TerrainDef& terrain = turn.content.terrains[tile.terrain];

  if (!is_spared(creature, terrain) && suffer(turn, creature, terrain, terrain.enter, from)) {
    const std::optional<Terrain> left = terrain.becomes[Fate::Used];
    if (left && map[cell].terrain == tile.terrain) map.set_terrain(cell, *left);
    if (creature.at != cell) return;  // It has met the ground where it ended up.
  }
  if (tile.fire > 0) meet_cloud(turn, creature, Element::Fire);
  // The hero falls once the action is over: see fall_if_unsupported.
  const bool drops = terrain.is(Quality::Pit) && !creature.airborne();
  if (drops && !creature.is_hero() && !creature.has(Trait::Boss))
    kill(turn, creature, {}, event::Happening::Falls);
  if (creature.alive() && trap_danger_to(creature) != Danger::None) spring_trap(turn, creature.at);
}

void meet_ground(Turn& turn, Creature& creature) {
  meet_ground(turn, creature, creature.at);
}

void endure_ground(Turn& turn, Creature& creature) {
  const Tile tile = turn.world.floor.map[creature.at];
  const TerrainDef& terrain = turn.content.terrains[tile.terrain];
  if (creature.has(Trait::Aflame)) light_own_cell(turn, creature);
  if (!terrain.stay.empty() && !is_spared(creature, terrain))
    suffer(turn, creature, terrain, terrain.stay, creature.at);
  if (tile.fire > 0) meet_cloud(turn, creature, Element::Fire);
  if (tile.gas > 0) meet_cloud(turn, creature, Element::Poison);
}

void meet_cloud(Turn& turn, Creature& creature, Element cloud) {
  const ElementDef& element = turn.content.elements[cloud];
  suffer(turn, creature, element, element.cloud, creature.at);
}

bool spring_trap(Turn& turn, Point cell) {
  Floor& floor = turn.world.floor;
  Tile tile = floor.map[cell];
  const std::optional<TrapKind> kind = tile.trap();
  if (!kind) return false;
  tile.set_trap(std::nullopt);
  floor.map.set(cell, tile);

  const TrapDef& trap = turn.content.traps[*kind];
  turn.tell_at(cell, event::TrapSprung{*kind, cell});
  const Source source{.origin = cell,
                      .cause = {trap.id, with_article(trap.name)},
                      .might = floor.depth / kFloorsForTrapDamage};
  unleash(turn, source, {Shape::Spot, 1, trap.radius}, trap.effects, cell);
  return true;
}

}  // namespace emberdeep
