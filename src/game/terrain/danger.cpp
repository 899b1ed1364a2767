#include "game/terrain/danger.hpp"

#include <algorithm>

#include "content/danger.hpp"

namespace emberdeep {
namespace {

Sufferer as_sufferer(const Creature& creature) {
  return {creature.is_hero(), creature.profile.traits, creature.profile.immune};
}

}  // namespace

bool springs_traps(const Creature& creature) {
  return !creature.airborne() && !creature.has(Trait::LightFooted);
}

bool is_spared(const Creature& creature, const TerrainDef& terrain) {
  return has_any(creature.profile.traits, terrain.spares);
}

Danger terrain_danger_to(const World& world, const Creature& creature, Terrain terrain) {
  if (world.floor.map.terrains()[terrain].danger == Danger::None) return Danger::None;
  const TerrainDef& def = world.content->terrains[terrain];
  if (def.is(Quality::Pit) ? creature.airborne() : is_spared(creature, def)) return Danger::None;
  // A monster goes round whatever does not spare its kind, even if it would shrug that off.
  if (!creature.is_hero()) return def.danger_to_monsters;
  const bool is_plain = creature.profile.traits.empty() && creature.profile.immune.empty();
  return is_plain ? def.danger_to_hero : danger_of(*world.content, def, as_sufferer(creature));
}

Danger trap_danger_to(const World& world, const Creature& creature, TrapKind trap) {
  if (!springs_traps(creature)) return Danger::None;
  if (!creature.is_hero()) return Danger::Nuisance;
  return one_off_danger_to(world, creature, world.content->traps[trap].effects);
}

Danger one_off_danger_to(const World& world, const Creature& creature,
                         std::span<const Effect> effects) {
  return std::min(danger_of(*world.content, effects, as_sufferer(creature)), Danger::Nuisance);
}

Danger cloud_danger_to(const World& world, const Creature& creature, Element cloud) {
  const Danger danger =
      danger_of(*world.content, world.content->elements[cloud].cloud, as_sufferer(creature));
  // Gas acts only at the end of a turn, so it can be run through.
  return cloud == Element::Poison ? std::min(danger, Danger::Nuisance) : danger;
}

Danger danger_to(const World& world, const Creature& creature, Tile tile) {
  Danger worst = terrain_danger_to(world, creature, tile.terrain);
  if (tile.trap()) worst = std::max(worst, trap_danger_to(world, creature, *tile.trap()));
  if (tile.fire > 0) worst = std::max(worst, cloud_danger_to(world, creature, Element::Fire));
  if (tile.gas > 0) worst = std::max(worst, cloud_danger_to(world, creature, Element::Poison));
  return worst;
}

}  // namespace emberdeep
