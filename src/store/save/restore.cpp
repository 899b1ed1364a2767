#include "store/save/restore.hpp"

#include "game/items/knowledge.hpp"
#include "game/light/sight.hpp"
#include "game/state/invariants.hpp"
#include "game/state/profile.hpp"
#include "game/state/state_hash.hpp"

namespace emberdeep {

Failure restore_world(World& world, std::shared_ptr<const Content> content, bool retuned) {
  world.content = std::move(content);
  const auto place = [&](Creature& creature, Floor& floor) {
    refresh_profile(world, creature);
    if (floor.map.contains(creature.at)) floor.occupied.add(creature.at);
  };
  const auto populate = [&](Floor& floor) {
    floor.map.use_terrains(world.content->terrain_facts);
    floor.memory.use_terrains(world.content->terrain_facts);
    floor.occupied = BitGrid(floor.map.size());
    for (Creature& monster : floor.monsters) place(monster, floor);
  };
  populate(world.floor);
  place(world.hero, world.floor);
  for (Floor& floor : world.other_floors) {
    populate(floor);
    floor.digest = digest_of(floor, world.content->numbering);
  }
  if (retuned) world.inventory.oil = std::min(world.inventory.oil, world.content->dungeon.max_oil);

  if (Failure failure = check_invariants(world)) return failure;
  look_around(world);
  return std::nullopt;
}

void admit_new_content(Save& save) {
  deal_looks(save.world);
  if (save.checkpoint) deal_looks(save.checkpoint->world);
}

}  // namespace emberdeep
