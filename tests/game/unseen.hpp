#pragma once

#include "game/light/hearing.hpp"
#include "game/light/lantern.hpp"
#include "game/light/sight.hpp"
#include "support/physics.hpp"

namespace emberdeep {

// Changes all that the hero has no way to know.
inline void tamper_with_the_unseen(World& world) {
  Floor& floor = world.floor;
  world.rng.next();
  for (Creature& monster : floor.monsters) {
    if (hero_sees(world, monster)) continue;
    monster.hp = 1;
    // Ears tell whether what is near is awake, and no more.
    const bool could_be_heard = distance(monster.at, world.hero.at) <= earshot_of(world) ||
                                contains(world.sight.heard, monster.at);
    if (could_be_heard && monster.brain.mind == Mind::Asleep) continue;
    const Mind calm = could_be_heard ? Mind::Wandering : Mind::Asleep;
    monster.brain.mind = monster.unaware() ? Mind::Hunting : calm;
  }
  // Light from farther off than this cannot reach a cell in view.
  const auto is_far = [&](Point cell) { return distance(cell, world.hero.at) > 2 * kMaxRadius; };
  std::erase_if(floor.monsters, [&](const Creature& monster) { return is_far(monster.at); });
  std::erase_if(floor.items,
                [&](const FloorItem& lying) { return !world.sight.visible.has(lying.at); });
  bounds(floor.map.size()).for_each([&](Point cell) {
    const bool is_dark_floor =
        floor.map[cell].terrain == Terrain::Floor && !world.sight.visible.has(cell);
    if (is_far(cell) || is_dark_floor) floor.map.set_terrain(cell, is_far(cell) ? kLava : kWater);
  });
  look_around(world);
}

// Unknown items of one category trade natures, and keep their looks.
inline void trade_unknown(World& world, Category category) {
  std::vector<ItemKind> traded;
  for (const Disguise& disguise : world.inventory.disguises) {
    if (!disguise.known && world.content->items[disguise.kind].category == category)
      traded.push_back(disguise.kind);
  }
  const auto trade = [&](ItemKind& kind) {
    if (const auto found = std::ranges::find(traded, kind); found != traded.end())
      kind = *(traded.rbegin() + (found - traded.begin()));
  };
  for (Disguise& disguise : world.inventory.disguises) trade(disguise.kind);
  for (Carried& carried : world.inventory.pack) trade(carried.item.kind);
  for (FloorItem& lying : world.floor.items) trade(lying.item.kind);
  for (FloorItem& lying : world.floor.remembered_items) trade(lying.item.kind);
  for (Floor& floor : world.other_floors) {
    for (FloorItem& lying : floor.remembered_items) trade(lying.item.kind);
  }
}

}  // namespace emberdeep
