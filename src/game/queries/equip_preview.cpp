#include "game/combat/attack.hpp"
#include "game/effects/verbs.hpp"
#include "game/items/knowledge.hpp"
#include "game/items/pack.hpp"
#include "game/light/lantern.hpp"
#include "game/queries/answers.hpp"

namespace emberdeep {
namespace {

Figures figures_of(const World& world) {
  const Creature& hero = world.hero;
  Figures figures{.damage = melee_strike(world, hero).damage,
                  .attack_stat = hero.melee_stat(),
                  .reach = hero.reach(),
                  .armour = hero.armour(),
                  .stamina = hero.stamina(),
                  .speed = hero.speed(),
                  .light = sight_radius(world)};
  if (const std::optional<Strike> shot = bow_strike(world, hero)) figures.shot = shot->damage;
  for (const Stat stat : kAll<Stat>) figures.stats[stat] = hero.stat(stat);
  return figures;
}

// The figures with the item on, and what came off to make room.
std::pair<Figures, std::optional<SeenItem>> try_on(const World& world, const Item& item) {
  World trial{.content = world.content,
              .hero_class = world.hero_class,
              .kit = world.kit,
              .rules = world.rules,
              .vow = world.vow,
              .tally = world.tally,
              .hero = world.hero,
              .inventory = world.inventory,
              .floor = {.route = world.floor.route}};
  Turn turn(trial);
  trial.inventory.pack.push_back({kPackSlots, item});
  equip(turn, trial.inventory.pack.back());
  std::optional<SeenItem> removed;
  for (const Carried& carried : world.inventory.pack) {
    if (carried.equipped && !in_slot(trial, carried.slot)->equipped) {
      removed = as_seen(world, carried.item);
    }
  }
  return {figures_of(trial), removed};
}

}  // namespace

EquipPreview equip_preview_of(const World& world, const SeenItem& item) {
  EquipPreview preview{.now = figures_of(world)};
  if (item.category == Category::Wand) preview.charges_gained = kChargesRestored;
  if (!item.kind || equipment_slots(item.category) == 0) return preview;
  std::tie(preview.equipped, preview.replaces) =
      try_on(world, {.kind = *item.kind, .bonus = item.bonus, .rune = item.rune});
  if (can_be_enchanted(world.content->items[*item.kind], item.bonus)) {
    preview.enchanted =
        try_on(world, {.kind = *item.kind, .bonus = item.bonus + 1, .rune = item.rune}).first;
  }
  return preview;
}

}  // namespace emberdeep
