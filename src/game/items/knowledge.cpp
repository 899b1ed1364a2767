#include "game/items/knowledge.hpp"

#include "base/algorithms.hpp"

namespace emberdeep {

namespace {

// The looks not yet dealt, with only as many spare ones as it takes to go round. They are shuffled
// in with the rest, or a spare look would give its kind away.
std::vector<LookKind> looks_to_deal(const Content& content, const std::vector<Disguise>& dealt) {
  EnumMap<Category, int> wanted;
  for (const ItemKind kind : content.items.kinds()) {
    if (!find_by(dealt, &Disguise::kind, kind)) ++wanted[content.items[kind].category];
  }
  std::vector<LookKind> looks;
  for (const LookKind look : content.looks.kinds()) {
    if (find_by(dealt, &Disguise::look, look)) continue;
    const LookDef& def = content.looks[look];
    if (wanted[def.category]-- > 0 || !def.is_spare()) looks.push_back(look);
  }
  return looks;
}

}  // namespace

void deal_looks(World& world) {
  const Content& content = *world.content;
  std::vector<Disguise>& disguises = world.inventory.disguises;
  std::vector<LookKind> free = looks_to_deal(content, disguises);
  Rng(world.seed, "looks").shuffle(free);
  for (const ItemKind kind : content.items.kinds()) {
    const Category category = content.items[kind].category;
    if (!has_look(category) || find_by(disguises, &Disguise::kind, kind)) continue;
    const auto look = std::ranges::find(
        free, category, [&](LookKind each) { return content.looks[each].category; });
    if (look == free.end()) continue;
    disguises.push_back({kind, *look});
    free.erase(look);
  }
}

bool is_known(const World& world, ItemKind kind) {
  const Disguise* disguise = find_by(world.inventory.disguises, &Disguise::kind, kind);
  return !disguise || disguise->known;
}

SeenItem as_named(const Content& content, const Item& item) {
  SeenItem seen{.category = content.items[item.kind].category,
                .kind = item.kind,
                .count = item.count,
                .bonus = item.bonus,
                .rune = item.rune};
  if (seen.category == Category::Wand) seen.charges = item.charges;
  return seen;
}

SeenItem as_seen(const World& world, const Item& item) {
  SeenItem seen = as_named(*world.content, item);
  if (!has_look(seen.category)) return seen;
  if (const Disguise* disguise = find_by(world.inventory.disguises, &Disguise::kind, item.kind)) {
    seen.look = disguise->look;
    if (!disguise->known) seen.kind.reset();
  }
  if (!seen.kind) seen.charges.reset();
  return seen;
}

void identify(Turn& turn, ItemKind kind) {
  std::vector<Disguise>& disguises = turn.world.inventory.disguises;
  const auto reveal = [&](Disguise& disguise, event::Handling how) {
    disguise.known = true;
    turn.tell(event::ItemHandled{
        how, {turn.content.items[disguise.kind].category, disguise.kind, disguise.look}});
  };
  Disguise* learnt = find_by(disguises, &Disguise::kind, kind);
  if (!learnt || learnt->known) return;
  reveal(*learnt, event::Handling::Identified);

  const auto still_unknown = [&](const Disguise& other) {
    return !other.known &&
           turn.content.items[other.kind].category == turn.content.items[kind].category;
  };
  if (std::ranges::count_if(disguises, still_unknown) == 1) {
    reveal(*std::ranges::find_if(disguises, still_unknown), event::Handling::Deduced);
  }
}

void identify_by_perks(Turn& turn) {
  if (!turn.world.hero.has(Trait::Alchemist)) return;
  for (Disguise& disguise : turn.world.inventory.disguises) {
    if (turn.content.items[disguise.kind].category == Category::Potion) disguise.known = true;
  }
}

std::vector<ItemView> items_as_seen(const World& world, const Floor& floor) {
  std::vector<ItemView> items;
  items.reserve(floor.remembered_items.size());
  for (const FloorItem& lying : floor.remembered_items)
    items.push_back({lying.at, as_seen(world, lying.item), lying.discarded});
  return items;
}

}  // namespace emberdeep
