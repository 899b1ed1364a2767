#include "support/vault.hpp"

namespace emberdeep {
namespace {

using event::VaultNews;

const std::vector<std::string> kThereAndOn{vault_step('a', "hero"), vault_step('b', "hero")};

std::vector<VaultNews> news_of(const Stage& stage) {
  std::vector<VaultNews> news;
  for (const event::VaultChanged& change : stage.all<event::VaultChanged>())
    news.push_back(change.what);
  return news;
}

TEST(Vault, ShowsItselfAndNamesItsPrizesAndGivesOne) {
  Stage stage = in_doorway(solution(kThereAndOn), "flame = 'shuttered'");
  EXPECT_TRUE(stage.view().vaults.empty());
  const View inside = stage.east().view();
  EXPECT_EQ(inside.map.rows(), stage.world.floor.map.rows());
  EXPECT_EQ(inside.vaults.at(0).tasks.at(0).cells, std::vector{Point(2, 2)});
  EXPECT_EQ(inside.fixtures.at(0).prize.value().kind, stage.id<ItemKind>("healing"));
  EXPECT_FALSE(inside.fixtures.at(0).prize.value().look);
  EXPECT_TRUE(says(stage.refusal(command::Interact{{2, 1}}), "sealed"));

  stage.east(4).west(3).play(command::Interact{{2, 1}});
  EXPECT_EQ(stage.view().pack.at(0).item.kind, stage.id<ItemKind>("healing"));
  EXPECT_TRUE(says(stage.refusal(command::Interact{{3, 1}}), "nothing to be done"));
  EXPECT_EQ(news_of(stage), (std::vector{VaultNews::Entered, VaultNews::Advanced, VaultNews::Opened,
                                         VaultNews::Spent}));
}

TEST(Vault, WantsItsStepsInOrderAndAnyOneSolution) {
  const std::string backwards = solution({vault_step('b', "hero"), vault_step('a', "hero")});
  Stage stage = in_doorway(backwards);
  EXPECT_FALSE(is_open(stage.east(5)));
  EXPECT_TRUE(is_open(stage.west(3)));
  EXPECT_TRUE(is_open(in_doorway(backwards + "," + solution(kThereAndOn)).east(5)));
}

TEST(Vault, IsUndoneByTimeByAConditionOrByAStepThatIsNotKept) {
  Stage timed = in_doorway(solution(kThereAndOn, ", within = 3"));
  EXPECT_TRUE(is_open(Stage(timed).east(5)));
  EXPECT_FALSE(is_open(timed.east(3).wait().east(2)));
  EXPECT_EQ(news_of(timed).back(), VaultNews::Undone);

  Stage unlit =
      in_doorway(solution(kThereAndOn, ", while = { lit = false }"), "flame = 'shuttered'");
  EXPECT_TRUE(is_open(Stage(unlit).east(5)));
  EXPECT_FALSE(
      is_open(unlit.east(3).play(command::TendLantern{}).play(command::TendLantern{}).east(2)));

  Stage kept =
      in_doorway(solution({vault_step('a', "lantern", ", keep = true"), vault_step('b', "hero")}));
  kept.east(2).play(command::SetDown{});
  EXPECT_TRUE(is_open(Stage(kept).east(3)));
  EXPECT_FALSE(is_open(kept.play(command::PickUp{}).east(3)));
}

TEST(Vault, CountsTurnsInARowAndHasAStepsEffectsOnlyOnce) {
  Stage stage = in_doorway(solution({vault_step('a', "hero", ", turns = 3")}));
  EXPECT_FALSE(is_open(stage.east(2).wait().east().west().wait()));
  EXPECT_TRUE(is_open(stage.wait()));

  Stage toll =
      in_doorway(solution({vault_step('a', "hero", ", effects = [{ do = 'damage', dice = 9 }]"),
                           vault_step('b', "hero")},
                          ", within = 1"));
  EXPECT_EQ(toll.east(2).wait(9).hero().hp, 91);
}

TEST(Vault, KnowsEachNeed) {
  const auto opens = [](const std::string& needs, auto&& bring_about) {
    Stage stage = in_doorway(solution({vault_step('b', needs)}), "gear = ['sword']");
    EXPECT_FALSE(is_open(stage.east())) << needs;
    bring_about(stage);
    EXPECT_TRUE(is_open(stage)) << needs;
  };
  opens("monster", [](Stage& stage) { stage.cast(Point{5, 2}); });
  opens("item", [](Stage& stage) { stage.play(command::Throw{0, {5, 2}}); });
  opens("dark", [](Stage& stage) { stage.play(command::SetFlame{Flame::Low}).wait(); });
  opens("fire", [](Stage& stage) {
    stage.world.floor.map.set({5, 2}, {Terrain::Floor, 0, 3});
    stage.wait();
  });

  Stage held = in_doorway(solution({vault_step('b', "clear")}));
  EXPECT_FALSE(is_open(held.cast(Point{2, 2}).east()));
  held.world.floor.monsters.front().hp = 1;
  EXPECT_TRUE(is_open(held.east()));
}

}  // namespace
}  // namespace emberdeep
