#include <set>

#include "game/items/knowledge.hpp"
#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

std::string unknown(const std::string& kind) {
  return "{ kind = '" + kind + "', known = false }";
}

Stage carrying(const std::string& gear, const std::string& map = "@.p") {
  return Stage({.map = map, .hero = "gear = [" + gear + "]"});
}

bool knows(const Stage& stage, std::string_view kind) {
  return is_known(stage.world, stage.id<ItemKind>(kind));
}

TEST(Identify, AnUnknownItemShowsOnlyALookThatTheSeedShuffles) {
  const Stage stage = carrying(unknown("tar"));
  std::set<std::optional<LookKind>> looks;
  for (int seed = 0; seed < 40; ++seed) {
    const SeenItem seen = stage.reseeded(seed).view().pack.at(0).item;
    EXPECT_FALSE(seen.kind);
    looks.insert(seen.look);
  }
  EXPECT_EQ(looks.size(), 3U);
}

TEST(Identify, ByUse) {
  EXPECT_TRUE(knows(carrying(unknown("tar")).play(command::Use{0}), "tar"));
}

TEST(Identify, BySeeingOneWork) {
  EXPECT_TRUE(knows(carrying(unknown("tar")).play(command::Throw{0, {2, 0}}), "tar"));
  EXPECT_FALSE(knows(carrying(unknown("tar")).play(command::Throw{0, {1, 0}}), "tar"));
}

TEST(Identify, ByAScrollWhichAsksFirst) {
  Stage stage = carrying("'identify', 'sword', " + unknown("tar") + "," + unknown("venom"));
  EXPECT_EQ(stage.play(command::Use{0}).view().choice,
            (Choice{Question::Identify, {{.slot = 2}, {.slot = 3}}}));
  EXPECT_TRUE(says(stage.refusal(command::Wait{}), "choice"));
  EXPECT_TRUE(says(stage.refusal(command::Choose{2}), "from 0 to 1"));
  EXPECT_TRUE(knows(stage.play(command::Choose{1}), "venom"));
  EXPECT_FALSE(knows(stage, "tar"));
  EXPECT_EQ(stage.world.turn, 1);
}

TEST(Identify, ByElimination) {
  Stage stage = carrying("'healing', " + unknown("tar"));
  EXPECT_FALSE(knows(stage, "venom"));
  EXPECT_TRUE(knows(stage.play(command::Use{1}), "venom"));
  EXPECT_TRUE(stage.saw(event::Handling::Deduced));
}

TEST(Identify, AnUnknownScrollThatNeedsAimingIsNotWasted) {
  Stage stage = carrying(unknown("blast"));
  EXPECT_EQ(stage.play(command::Use{0}).all<event::AimWanted>().size(), 1U);
  EXPECT_EQ(stage.world.turn, 0);
  EXPECT_TRUE(says(stage.refusal(command::Use{0}), "needs a target"));
  EXPECT_EQ(stage.play(command::Use{0, {{2, 0}}}).foe().hp, 92);
}

TEST(Enchant, RaisesAWeaponArmourOrAWand) {
  Stage stage = carrying("{ kind = 'enchant', count = 3 }, 'sword', 'mail', 'sparks', 'tar'");
  for (int option = 0; option < 3; ++option)
    stage.play(command::Use{0}).play(command::Choose{option});
  const View view = stage.view();
  EXPECT_EQ(view.hero.damage, Dice::exactly(7));
  EXPECT_EQ(view.hero.armour, 4);
  EXPECT_EQ(view.pack.at(2).item.charges, 4);
}

TEST(Wand, CrumblesAfterItsLastCharge) {
  Stage stage = carrying("'sparks'");
  EXPECT_EQ(stage.play(command::Use{0, {{1, 0}}}, 2).foe().hp, 94);
  EXPECT_TRUE(stage.view().pack.empty());
}

TEST(Gear, CountsOnlyWhileWorn) {
  Stage stage = carrying("'mail', { kind = 'mail', bonus = 2 }");
  const auto defence = [&] {
    return std::pair(stage.hero().armour(), stage.hero().stat(Stat::Ag));
  };
  EXPECT_EQ(defence(), std::pair(3, 8));
  stage.play(command::Equip{{1}});
  EXPECT_EQ(defence(), std::pair(5, 8));
  stage.play(command::Drop{{1}});
  EXPECT_EQ(defence(), std::pair(0, 10));
  EXPECT_EQ(stage.play(command::Equip{{0}}).play(command::Unequip{{0}}).hero().armour(), 0);
}

TEST(Gear, TwoTrinketsAtOnce) {
  Stage stage({.map = "@",
               .hero = "gear = ['ring', 'ring', 'ring']",
               .content = "[trinket.ring]\nbonus = { st = 1 }"});
  EXPECT_EQ(stage.play(command::Equip{{2}}).hero().stat(Stat::St), 12);
}

TEST(Pack, HoldsTwentyStacksAndAnyTreasure) {
  std::string swords;
  for (int i = 1; i < kPackSlots; ++i) swords += "'sword',";
  EXPECT_EQ(carrying(swords + "'healing'", "@!")
                .east()
                .play(command::PickUp{})
                .view()
                .pack.back()
                .item.count,
            2);
  Stage full = carrying(swords + "'tar'", "@$!");
  EXPECT_EQ(full.east().play(command::PickUp{}).view().hero.gems, 1);
  EXPECT_TRUE(says(full.east().refusal(command::PickUp{}), "full"));
  full.play(command::Drop{{3}}).play(command::PickUp{});
  EXPECT_EQ(full.view().pack.at(3).item.category, Category::Potion);
}

TEST(Throw, AWeaponStrikesTheFirstInItsWayAndFallsThere) {
  Stage stage = carrying("'sword'", "@.p.p");
  stage.play(command::Throw{0, {4, 0}});
  EXPECT_EQ(std::pair(stage.foe(0).hp, stage.foe(1).hp), std::pair(94, 100));
  EXPECT_EQ(stage.view().items.at(0).at.x, 2);
}

TEST(Throw, APotionBreaksAndDoesThereWhatItWouldDoToTheDrinker) {
  Stage stage = carrying("{ kind = 'venom', count = 2 }");
  EXPECT_TRUE(stage.play(command::Throw{0, {2, 0}}).foe().has(status_named("poisoned")));
  EXPECT_EQ(stage.view().pack.at(0).item.count, 1);
  EXPECT_TRUE(stage.view().items.empty());
}

TEST(Throw, FallsShortOfABrazierAndIsLostInLava) {
  EXPECT_EQ(carrying("'sword'", "@..&").play(command::Throw{0, {3, 0}}).view().items.at(0).at.x, 2);
  EXPECT_TRUE(
      carrying("'sword'", "@..=").play(command::Throw{0, {3, 0}}).saw(event::Handling::Lost));
}

TEST(Bow, ShootsTheFirstInLineWithinItsRange) {
  Stage stage = carrying("{ kind = 'bow', bonus = 1 }", "@..p..pp");
  stage.play(command::Fire{{6, 0}});
  EXPECT_EQ(std::pair(stage.foe(0).hp, stage.foe(1).hp), std::pair(94, 100));
  EXPECT_TRUE(says(stage.refusal(command::Fire{{7, 0}}), "out of range"));
}

}  // namespace
}  // namespace emberdeep
