#pragma once

#include <vector>

#include "mapgen/floor_plan.hpp"

namespace emberdeep::mapgen {

struct Layout;

// A floor in the making, which each pass adds to.
struct FloorDraft {
  const Content& content;
  const ActDef& act;
  const RouteDef& route;  // A blank route, if the floor has none.
  std::uint64_t seed = 0;
  int depth = 1;
  Rng rng;
  Rect lattice;  // The nodes that the floor may use: see layout.hpp.
  FloorPlan plan;

  BitGrid carved;  // The ground outside the prefabs.
  BitGrid spare;   // The part of it that is still plain, and free for terrain or stairs.
  std::optional<Point> arena_goal;

  bool is_last_floor() const { return depth == content.last_depth(); }
  const BitGrid& safe() const { return plan.map.layer(Layer::Safe); }
};

// The passes that furnish a floor, in this order.
void hang_doors(FloorDraft& draft, const Layout& layout);
void place_stairs(FloorDraft& draft, const Layout& layout);
void place_shrine(FloorDraft& draft);
void place_ending_sites(FloorDraft& draft);
void strew_features(FloorDraft& draft, const Layout& layout);
void set_traps(FloorDraft& draft);
void place_items(FloorDraft& draft, const Layout& layout);
void place_monsters(FloorDraft& draft);

// These fill the marks in prefabs. Each gives nothing if the content has nothing for this depth.
std::optional<TrapKind> draw_trap(FloorDraft& draft);
std::optional<MonsterKind> draw_guard(FloorDraft& draft);
std::optional<ItemKind> draw_item(FloorDraft& draft, std::optional<Category> category = {});

// Rolls the item's count, charges and bonus as they would be at `depth`.
void put_item(FloorDraft& draft, ItemKind kind, Point at, int depth);
// Nothing if the content has no such item for this depth.
std::optional<Item> make_prize(FloorDraft& draft, const Prize& prize);

// Gear in a drawn room is as good as that found this many floors down, to be worth the risk.
inline constexpr int kPrefabHeadStart = 3;

}  // namespace emberdeep::mapgen
