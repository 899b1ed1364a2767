// Items reach a floor in two ways. Most are drawn by weight, which gives variety, but could leave
// an unlucky run without something that it needs. So a kind with `per_act` is dealt instead: its
// copies go round the floors of the act like cards, and every run gets the same number.
//
// Either way, items go first to the dead ends that were kept for them, and then spread out over the
// wide spaces, so that looking about is rewarded.

#include <numeric>

#include "base/algorithms.hpp"
#include "base/lottery.hpp"
#include "mapgen/cells.hpp"
#include "mapgen/draft.hpp"
#include "mapgen/layout.hpp"

namespace emberdeep::mapgen {
namespace {

constexpr int kItemGap = 4;  // Between items, while there is space.

// In hundredths of a point: what the whole descent adds to a bonus, and what luck may.
constexpr int kBonusByDepth = 255;
constexpr int kBonusByLuck = 125;

// Floors are made apart, so each one repeats the deal for its whole act, and keeps its own hand.
std::vector<ItemKind> dealt_items(const FloorDraft& draft) {
  Rng rng(draft.seed, "dealt", draft.act.first_depth);
  std::vector<int> depths(draft.act.last_depth - draft.act.first_depth + 1);
  std::iota(depths.begin(), depths.end(), draft.act.first_depth);
  rng.shuffle(depths);
  std::vector<ItemKind> kinds =
      draft.content.items.kinds_where([](const ItemDef& item) { return item.per_act > 0; });
  rng.shuffle(kinds);

  std::vector<ItemKind> hand;
  int dealt = 0;
  for (const ItemKind kind : kinds) {
    for (int copy = 0; copy < draft.content.items[kind].per_act; ++copy, ++dealt) {
      if (depths[dealt % count_of(depths)] == draft.depth) hand.push_back(kind);
    }
  }
  return hand;
}

std::optional<RuneKind> draw_rune(FloorDraft& draft, Category category) {
  const auto& runes = draft.content.runes;
  return draw_weighted(runes, draft.rng, [&](RuneKind rune) {
    return runes[rune].suits(category) ? runes[rune].rarity.weight_at(draft.depth) : 0;
  });
}

Item roll_item(FloorDraft& draft, ItemKind kind, int depth) {
  const ItemDef& definition = draft.content.items[kind];
  Item item{kind};
  if (stacks(definition.category)) item.count = std::max(1, definition.count.roll(draft.rng));
  if (definition.category == Category::Wand) item.charges = definition.charges.roll(draft.rng);
  if (carries_bonus(definition.category)) {
    const int last = draft.content.last_depth();
    const int by_depth = kBonusByDepth * std::min(depth - 1, last) / last;
    item.bonus = (by_depth + draft.rng.below(kBonusByLuck)) / 100;
    // A point of armour counts against every blow, and is worn in two places.
    if (definition.category == Category::Armour || definition.category == Category::Helmet)
      item.bonus /= 2;
    if (draft.act.runes > 0 && draft.rng.percent(draft.act.runes))
      item.rune = draw_rune(draft, definition.category);
  }
  return item;
}

// A second wick of the same kind would be useless, so a run deals its wicks from one shuffled deck.
Find without_repeats(const FloorDraft& draft, Find find) {
  if (find.item || find.any_of != Category::Wick) return find;
  std::vector<ItemKind> deck = draft.content.items.kinds_where([](const ItemDef& item) {
    return item.category == Category::Wick && item.rarity.weight > 0;
  });
  Rng(draft.seed, "wicks", 0).shuffle(deck);
  const auto dealt = std::ranges::count_if(draft.content.dungeon.finds, [&](const Find& other) {
    return other.any_of == Category::Wick && other.depth < find.depth;
  });
  if (dealt < count_of(deck)) find.item = deck[dealt];
  return find;
}

std::vector<Item> items_to_strew(FloorDraft& draft) {
  std::vector<Item> items;
  std::vector<Prize> prizes = draft.route.prizes;
  for (const Find& find : draft.content.dungeon.finds) {
    if (find.depth == draft.depth) prizes.push_back(without_repeats(draft, find));
  }
  for (const Prize& prize : prizes) {
    if (const std::optional<Item> item = make_prize(draft, prize)) items.push_back(*item);
  }
  for (const ItemKind kind : dealt_items(draft))
    items.push_back(roll_item(draft, kind, draft.depth));
  for (int left = draft.act.items.roll(draft.rng); left > 0; --left) {
    if (const auto kind = draw_item(draft)) items.push_back(roll_item(draft, *kind, draft.depth));
  }
  return items;
}

}  // namespace

std::optional<ItemKind> draw_item(FloorDraft& draft, std::optional<Category> category) {
  return draw_weighted(draft.content.items, draft.rng, [&](ItemKind kind) {
    const ItemDef& item = draft.content.items[kind];
    const bool wanted = category ? item.category == *category : item.category != Category::Treasure;
    return wanted && kind != draft.content.dungeon.ember ? item.rarity.weight_at(draft.depth) : 0;
  });
}

void put_item(FloorDraft& draft, ItemKind kind, Point at, int depth) {
  draft.plan.items.push_back({roll_item(draft, kind, depth), at});
}

std::optional<Item> make_prize(FloorDraft& draft, const Prize& prize) {
  const std::optional<ItemKind> kind = prize.item ? prize.item : draw_item(draft, prize.any_of);
  if (!kind) return std::nullopt;

  const Category category = draft.content.items[*kind].category;
  Item item = roll_item(draft, *kind, draft.depth + kPrefabHeadStart);
  if (stacks(category)) item.count *= prize.count;
  if (carries_bonus(category))
    item.bonus = std::min(item.bonus + prize.bonus,
                          draft.content.items[*kind].most_bonus.value_or(Item::kHighestBonus));
  if (category == Category::Wand) item.charges += prize.bonus;
  if (prize.runed) item.rune = draw_rune(draft, category);
  return item;
}

void place_items(FloorDraft& draft, const Layout& layout) {
  const std::vector<Item> items = items_to_strew(draft);
  BitGrid places = draft.carved & draft.safe() & draft.plan.map.layer(Layer::Clear);
  for (const Point p : {draft.plan.start, draft.plan.goal}) places.remove(p);
  if (draft.plan.exit) places.remove(*draft.plan.exit);
  for (const WayDown& way : draft.plan.ways) places.remove(way.at);
  BitGrid nooks(kFloorSize);
  for (const Point nook : layout.nooks) nooks.add(nook);
  BitGrid favoured = roomy(draft.safe()).grown() | nooks;

  for (const Item& item : items) {
    const auto at = pick_cell(preferring(preferring(places, favoured), nooks), draft.rng);
    if (!at) return;
    draft.plan.items.push_back({item, *at});
    places.remove(*at);
    favoured -= cells_around(*at, kItemGap);
  }
}

}  // namespace emberdeep::mapgen
