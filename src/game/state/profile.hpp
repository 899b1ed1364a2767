#pragma once

// A creature's traits and bonuses come from many places: its kind or class, boons, gear, runes and
// statuses. Rules ask about them thousands of times a turn, and they change seldom. So their sum is
// kept on the creature as a Profile, and is made again whenever a source changes. check_invariants
// compares the two, which catches any change that forgot to.

#include <vector>

#include "game/state/world.hpp"

namespace emberdeep {

// Visits every source of perks that the creature has but its statuses: its kind and the vows, or
// the hero's class, kit, vows, route, boons and gear. A rune on the `unused` weapon or bow is left
// out. `visit` must not change the world.
void for_each_perks(const World& world, const Creature& creature, std::optional<Category> unused,
                    auto&& visit) {
  const Content& content = *world.content;
  const auto for_each_vow = [&](auto&& visit_vow) {
    if (world.vow == 0) return;
    for (const VowDef& vow : content.vows) {
      if (world.keeps(vow)) visit_vow(vow);
    }
  };
  if (creature.kind) {
    const Perks& own = content.monsters[*creature.kind].perks;
    visit(own);
    for_each_vow([&](const VowDef& vow) {
      visit(vow.monsters);
      if (own.traits.has(Trait::Boss)) visit(vow.bosses);
    });
    return;
  }

  visit(content.classes[world.hero_class].perks);
  if (world.kit) visit(content.kits[*world.kit].perks);
  for_each_vow([&](const VowDef& vow) { visit(vow.perks); });
  if (const RouteDef* route = world.route()) visit(route->perks);
  for (const BoonKind boon : world.inventory.boons) visit(content.boons[boon].perks);
  for (const Carried& carried : world.inventory.pack) {
    if (!carried.equipped) continue;
    const ItemDef& def = content.items[carried.item.kind];
    visit(def.perks);
    if (carried.item.rune && def.category != unused) visit(content.runes[*carried.item.rune].perks);
  }
}

// The same as a list, which stays good while the world changes.
std::vector<const Perks*> perks_of(const World& world, const Creature& creature,
                                   std::optional<Category> unused = {});

// The weapon or the bow, whichever has no part in an attack by this means. Its rune does not count.
constexpr Category unused_arm(Means means) {
  return means == Means::Shot ? Category::Weapon : Category::Bow;
}

Profile profile_of(const World& world, const Creature& creature);

// Call after any change to what perks_of returns, or to which statuses the creature has.
void refresh_profile(const World& world, Creature& creature);

}  // namespace emberdeep
