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
constexpr int kBonusByDepth = 240;
constexpr int kBonusByLuck = 125;

bool carries_bonus(Category category) {
  return equipment_slots(category) > 0 && category != Category::Trinket;
}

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

}  // namespace

std::optional<ItemKind> draw_item(FloorDraft& draft, std::optional<Category> category) {
  return draw_weighted(draft.content.items, draft.rng, [&](ItemKind kind) {
    const ItemDef& item = draft.content.items[kind];
    const bool wanted = category ? item.category == *category : item.category != Category::Treasure;
    return wanted && kind != draft.content.dungeon.ember ? item.rarity.weight_at(draft.depth) : 0;
  });
}

void put_item(FloorDraft& draft, ItemKind kind, Point at, int depth) {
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
  }
  draft.plan.items.push_back({item, at});
}

void place_items(FloorDraft& draft, const Layout& layout) {
  std::vector<ItemKind> kinds = dealt_items(draft);
  for (int left = draft.act.items.roll(draft.rng); left > 0; --left) {
    if (const auto kind = draw_item(draft)) kinds.push_back(*kind);
  }

  BitGrid places = draft.carved & draft.safe() & draft.plan.map.layer(Layer::Clear);
  for (const Point p : {draft.plan.start, draft.plan.goal}) places.remove(p);
  if (draft.plan.exit) places.remove(*draft.plan.exit);
  BitGrid nooks(kFloorSize);
  for (const Point nook : layout.nooks) nooks.add(nook);
  BitGrid favoured = roomy(draft.safe()).grown() | nooks;

  for (const ItemKind kind : kinds) {
    const auto at = pick_cell(preferring(preferring(places, favoured), nooks), draft.rng);
    if (!at) return;
    put_item(draft, kind, *at, draft.depth);
    places.remove(*at);
    favoured -= cells_around(*at, kItemGap);
  }
}

}  // namespace emberdeep::mapgen
