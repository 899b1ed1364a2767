#include "game/terrain/ground.hpp"

#include "base/text.hpp"
#include "game/combat/breath.hpp"
#include "game/combat/harm.hpp"
#include "game/combat/status.hpp"
#include "game/effects/interpreter.hpp"
#include "game/lantern.hpp"
#include "game/terrain/elements.hpp"

namespace emberdeep {
namespace {

bool springs_traps(const Creature& creature) {
  return !creature.airborne() && !creature.has(Trait::LightFooted);
}

bool sinks_in_lava(const Creature& creature) {
  return !creature.airborne() && !creature.has(Trait::Fireproof);
}

bool burns(const Creature& creature, Tile tile) {
  return tile.fire > 0 || (tile.terrain == Terrain::Lava && sinks_in_lava(creature));
}

void wade(Turn& turn, Creature& creature) {
  cure(turn, creature, Status::Burning);
  if (creature.is_hero()) put_out_lantern(turn, event::Notice::LanternDoused);
}

// A web is used up by what it catches.
void entangle(Turn& turn, Creature& creature) {
  if (creature.has(Trait::WebWalker) || creature.has(Status::Burning)) return;
  if (inflict(turn, creature, Status::Stuck, kWebTurns))
    turn.world.floor.map.set_terrain(creature.at, Terrain::Floor);
}

}  // namespace

bool is_wading(const World& world, const Creature& creature) {
  return world.floor.map[creature.at].terrain == Terrain::Water && !creature.airborne();
}

bool is_hazard_to(const Creature& creature, Tile tile) {
  if (tile.fire > 0 && !creature.profile.immune.has(Status::Burning)) return true;
  if (tile.gas > 0 && !creature.profile.immune.has(Status::Poisoned)) return true;
  if (tile.trap() && springs_traps(creature)) return true;
  switch (tile.terrain) {
    case Terrain::Web:
      return !creature.has(Trait::WebWalker);
    case Terrain::Chasm:
      return !creature.airborne();
    case Terrain::Lava:
      return sinks_in_lava(creature);
    case Terrain::Water:
      return creature.is_hero() && !creature.airborne();
    default:
      return false;
  }
}

void meet_ground(Turn& turn, Creature& creature) {
  if (!creature.alive()) return;
  const Tile tile = turn.world.floor.map[creature.at];
  if (is_wading(turn.world, creature)) wade(turn, creature);
  if (tile.terrain == Terrain::Web) entangle(turn, creature);
  if (burns(creature, tile)) inflict(turn, creature, Status::Burning, kBurningTurns);
  // The hero survives both of these: see endure_ground, and fall_if_unsupported.
  if (!creature.is_hero() && !creature.has(Trait::Boss)) {
    if (tile.terrain == Terrain::Chasm && !creature.airborne())
      kill(turn, creature, {}, event::Happening::Falls);
    if (tile.terrain == Terrain::Lava && sinks_in_lava(creature)) {
      hurt(turn, creature, creature.hp, Element::Fire, {nullptr, {"lava", "lava"}});
    }
  }
  if (creature.alive() && springs_traps(creature)) spring_trap(turn, creature.at);
}

void endure_ground(Turn& turn, Creature& creature) {
  World& world = turn.world;
  const Tile tile = world.floor.map[creature.at];
  if (const int burning = creature.statuses[Status::Burning]; burning > 0) {
    // The fire that it starts itself does not make it burn for longer.
    if (kindle(turn, creature.at)) creature.statuses[Status::Burning] = burning;
  }
  if (!tile.hazardous()) return;

  if (tile.terrain == Terrain::Lava && sinks_in_lava(creature)) {
    hurt(turn, creature, std::max(1, creature.max_hp / kLavaShare), Element::Fire,
         {nullptr, {"lava", "lava"}});
  }
  if (burns(creature, tile)) inflict(turn, creature, Status::Burning, kBurningTurns);
  if (is_wading(world, creature)) wade(turn, creature);
  if (tile.gas > 0 && !passes_test(world, creature, Stat::Hd))
    inflict(turn, creature, Status::Poisoned, kGasPoisonTurns);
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
