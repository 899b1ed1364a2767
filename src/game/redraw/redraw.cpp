#include "game/redraw/redraw.hpp"

#include "base/algorithms.hpp"
#include "game/items/knowledge.hpp"
#include "game/light/sight.hpp"
#include "game/queries/answers.hpp"
#include "game/redraw/guess_floor.hpp"
#include "game/state/state_hash.hpp"

namespace emberdeep {
namespace {

// Calls `visit` with each item that the hero has seen and may not know.
void for_each_seen_item(World& world, const auto& visit) {
  for (Carried& carried : world.inventory.pack) visit(carried.item);
  for (FloorItem& lying : world.floor.remembered_items) visit(lying.item);
  for (Floor& floor : world.other_floors) {
    for (FloorItem& lying : floor.remembered_items) visit(lying.item);
  }
}

// Each look that has been seen stays as it is, and gets a new meaning.
void redraw_looks(World& world, Rng& rng) {
  const Content& content = *world.content;
  std::vector<Disguise>& disguises = world.inventory.disguises;
  const std::vector<Disguise> before = disguises;
  std::erase_if(disguises, [](const Disguise& disguise) { return !disguise.known; });
  std::vector<ItemKind> free = content.items.kinds();
  std::erase_if(free, [&](ItemKind kind) {
    return !find_by(before, &Disguise::kind, kind) || find_by(disguises, &Disguise::kind, kind);
  });
  rng.shuffle(free);

  for_each_seen_item(world, [&](Item& item) {
    const Disguise* old = find_by(before, &Disguise::kind, item.kind);
    if (!old || old->known) return;
    if (!find_by(disguises, &Disguise::look, old->look)) {
      const auto kind =
          std::ranges::find(free, content.items[item.kind].category,
                            [&](ItemKind each) { return content.items[each].category; });
      disguises.push_back({*kind, old->look});
      free.erase(kind);
    }
    item.kind = find_by(disguises, &Disguise::look, old->look)->kind;
    const ItemDef& def = content.items[item.kind];
    if (def.category == Category::Wand) item.charges = def.charges.roll(rng);
  });
  deal_looks(world);
  std::ranges::sort(disguises, {}, &Disguise::kind);
}

// What the monsters in view are about is plain to see, though `known_world` forgets it.
void restore_intent(World& known, const World& world) {
  const auto in_view = [&](std::optional<CreatureId> id) {
    return id && (*id == kHeroId || monster_with(known, *id)) ? id : std::nullopt;
  };
  for (Creature& monster : known.floor.monsters) {
    monster.summoner = in_view(monster.summoner);
    monster.brain.target = in_view(monster_with(world, monster.id)->brain.target);
    monster.brain.sensed_turn = known.turn;
    if (monster.brain.mind == Mind::Hunting) monster.brain.goal = known.hero.at;
    known.last_id = std::max(known.last_id, monster.id.number);
  }
  for (Windup& windup : known.floor.windups) windup.owner = in_view(windup.owner);
}

}  // namespace

World redrawn(const World& world, std::uint64_t seed) {
  if (world.state != RunState::Playing) return world;
  World fresh = known_world(world);
  fresh.seed = seed;
  fresh.rng = Rng(seed, "play");
  fresh.last_blow_turn = world.last_blow_turn;
  fresh.last_id = kHeroId.number;
  fresh.tally.kills -= std::exchange(fresh.tally.unseen_kills, 0);
  fresh.tally.bosses -= std::exchange(fresh.tally.unseen_bosses, 0);
  restore_intent(fresh, world);

  Floor here = known_part_of(world.floor);
  here.monsters = std::move(fresh.floor.monsters);
  here.windups = std::move(fresh.floor.windups);
  here.heros_clouds = std::move(fresh.floor.heros_clouds);
  fresh.floor = std::move(here);
  for (const Floor& floor : world.other_floors) fresh.other_floors.push_back(known_part_of(floor));

  Rng rng(seed, "redraw");
  redraw_looks(fresh, rng);
  for (int i = 0; i < count_of(fresh.other_floors); ++i) {
    std::swap(fresh.floor, fresh.other_floors[i]);
    guess_floor(fresh, {.has_boss = holds_boss(world.other_floors[i])}, rng);
    fresh.floor.digest = digest_of(fresh.floor, fresh.content->numbering);
    std::swap(fresh.floor, fresh.other_floors[i]);
  }
  guess_floor(fresh, {holds_boss(world.floor), true}, rng);
  fresh.sight.line = line_of_sight(fresh, fresh.hero.at, kMaxRadius) | fresh.sight.visible;
  fresh.sight.optics.reset();
  return fresh;
}

}  // namespace emberdeep
