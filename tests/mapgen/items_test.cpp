#include <set>

#include "base/algorithms.hpp"
#include "mapgen/floors.hpp"

namespace emberdeep::testing {
namespace {

// Nothing but the dealt items is left.
constexpr const char* kNoLuck = "[act.cellars]\nprefabs = 0\nitems = 0\n[dungeon]\nfinds = []";

int spread_of(const std::vector<int>& counts) {
  return std::ranges::max(counts) - std::ranges::min(counts);
}

TEST(Items, EveryKindTurnsUp) {
  std::set<ItemKind> found;
  for (const Floor& floor : sample_floors()) {
    for (const PlannedItem& lying : floor.plan.items) found.insert(lying.item.kind);
  }
  for (const ItemKind kind : base_content().items.kinds()) {
    EXPECT_TRUE(found.contains(kind)) << base_content().items[kind].id;
  }
}

TEST(Items, DealtOnesAreSharedEvenlyOverAnAct) {
  const Content content = modded_content(kNoLuck);
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    std::vector<std::vector<int>> dealt(content.items.size(), std::vector<int>(4));
    std::vector<int> totals;
    for (int depth = 1; depth <= 4; ++depth) {
      const std::vector<PlannedItem> items = plan_floor(content, seed, depth).items;
      totals.push_back(count_of(items));
      for (const PlannedItem& lying : items) ++dealt[lying.item.kind.index][depth - 1];
    }
    EXPECT_LE(spread_of(totals), 1);
    for (const ItemKind kind : content.items.kinds()) {
      const std::vector<int>& counts = dealt[kind.index];
      EXPECT_EQ(counts[0] + counts[1] + counts[2] + counts[3], content.items[kind].per_act);
      EXPECT_LE(spread_of(counts), 1) << content.items[kind].id;
    }
  }
}

TEST(Items, TheEmberLiesAtTheLastGoalAndNowhereElse) {
  for (const Floor& floor : sample_floors()) {
    std::vector<Point> embers;
    for (const PlannedItem& lying : floor.plan.items) {
      if (lying.item.kind == base_content().dungeon.ember) embers.push_back(lying.at);
    }
    const bool last = floor.depth == base_content().last_depth();
    EXPECT_EQ(embers, std::vector<Point>(last ? 1 : 0, floor.plan.goal)) << floor;
  }
}

TEST(Items, ThereIsNoTreasureOutsidePrefabs) {
  const Content content = modded_content("[act.cellars]\nprefabs = 0\nitems = 100");
  const std::vector<PlannedItem> items = plan_floor(content, 1, 3).items;
  EXPECT_GE(items.size(), 100);
  for (const PlannedItem& lying : items) {
    EXPECT_NE(content.items[lying.item.kind].category, Category::Treasure);
  }
}

TEST(Items, CountsAndChargesComeFromTheirDice) {
  for (const Floor& floor : sample_floors()) {
    for (const PlannedItem& lying : floor.plan.items) {
      const ItemDef& definition = base_content().items[lying.item.kind];
      const auto fits = [](int value, Dice dice) {
        return value >= dice.lowest() && value <= dice.highest();
      };
      ASSERT_TRUE(fits(lying.item.count, definition.count)) << definition.id;
      ASSERT_TRUE(fits(lying.item.charges, definition.charges)) << definition.id;
    }
  }
}

TEST(Items, GearGetsBetterWithDepth) {
  constexpr EnumSet<Category> kGear{Category::Weapon, Category::Bow, Category::Armour,
                                    Category::Helmet};
  std::array<int, 3> bonuses{};
  std::array<int, 3> pieces{};
  for (const Floor& floor : sample_floors()) {
    for (const PlannedItem& lying : floor.plan.items) {
      const bool gear = kGear.has(base_content().items[lying.item.kind].category);
      ASSERT_TRUE(lying.item.bonus >= 0 && lying.item.bonus <= (gear ? 3 : 0));
      bonuses.at((floor.depth - 1) / 4) += lying.item.bonus;
      pieces.at((floor.depth - 1) / 4) += gear ? 1 : 0;
    }
  }
  const auto mean_percent = [&](int act) { return 100 * bonuses.at(act) / pieces.at(act); };
  EXPECT_GT(mean_percent(1), mean_percent(0) + 50);
  EXPECT_GT(mean_percent(2), mean_percent(1) + 50);
}

}  // namespace
}  // namespace emberdeep::testing
