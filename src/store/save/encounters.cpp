#include "store/save/encounters.hpp"

#include "base/algorithms.hpp"
#include "game/items/knowledge.hpp"
#include "game/light/sight.hpp"

namespace emberdeep {
namespace {

Encounter& meet(std::vector<Encounter>& list, const std::string& id) {
  Encounter* found = find_by(list, &Encounter::id, id);
  return found != nullptr ? *found : list.emplace_back(Encounter{id});
}

void count_up(Encounter& encounter) {
  encounter.count = storable(std::int64_t{encounter.count} + 1);
}

// An item that was used unknown has been identified by the end of the step.
std::optional<ItemKind> kind_by_now(const World& world, const SeenItem& item) {
  if (item.kind || !item.look) return item.kind;
  const Disguise* disguise = find_by(world.inventory.disguises, &Disguise::look, *item.look);
  return disguise != nullptr && disguise->known ? std::optional(disguise->kind) : std::nullopt;
}

void note_deed(Encounters& met, const World& world, const Event& happened) {
  const Content& content = *world.content;
  const auto* befell = std::get_if<event::Befell>(&happened);
  if (befell != nullptr && befell->what == event::Happening::Dies && befell->who.kind &&
      !befell->who.ally)
    count_up(meet(met.monsters, content.monsters[*befell->who.kind].id));

  const auto* handled = std::get_if<event::ItemHandled>(&happened);
  const std::optional<ItemKind> kind =
      handled != nullptr ? kind_by_now(world, handled->item) : std::nullopt;
  if (!kind) return;
  using enum event::Handling;
  Encounter& item = meet(met.items, content.items[*kind].id);
  if (contains(std::array{Used, Thrown, Equipped, Poured}, handled->what)) count_up(item);
}

void note_items(Encounters& met, const World& world) {
  const auto id_of = [&](const Item& item) -> const std::string& {
    return world.content->items[item.kind].id;
  };
  for (const Carried& carried : world.inventory.pack) {
    if (!is_known(world, carried.item.kind)) continue;
    Encounter& item = meet(met.items, id_of(carried.item));
    // A kit's gear is in use with no event to say so.
    if (carried.equipped && item.count == 0) item.count = 1;
  }
  for (const FloorItem& lying : world.floor.remembered_items) {
    if (is_known(world, lying.item.kind)) meet(met.items, id_of(lying.item));
  }
  for (const Fixture& fixture : world.floor.remembered_fixtures) {
    if (fixture.prize) meet(met.items, id_of(*fixture.prize));
  }
}

void note_routes(Encounters& met, const World& world) {
  const auto& routes = world.content->routes;
  for (const WayDown& way : world.floor.ways) {
    if (world.floor.memory.is(way.at, Layer::Known)) meet(met.routes, routes[way.route].id);
  }
  if (world.floor.route) meet(met.routes, routes[*world.floor.route].id).count = 1;
}

}  // namespace

void note_encounters(Encounters& met, const World& world, const Events& events) {
  const Content& content = *world.content;
  for (const Event& happened : events) note_deed(met, world, happened);
  for (const Creature& monster : world.floor.monsters) {
    if (monster.kind && hero_sees(world, monster))
      meet(met.monsters, content.monsters[*monster.kind].id);
  }
  note_items(met, world);
  note_routes(met, world);
  if (!world.choices.empty()) {
    for (const BoonKind boon : world.choices.front().boons) meet(met.boons, content.boons[boon].id);
  }
  for (const BoonKind boon : world.inventory.boons)
    meet(met.boons, content.boons[boon].id).count = 1;
  met.killer = world.killer ? world.killer->id : "";
}

}  // namespace emberdeep
