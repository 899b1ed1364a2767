#include <fmt/format.h>

#include "base/text.hpp"
#include "game/terrain/fixtures.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

using event::VaultNews;

// The hero starts in the doorway of this vault. `a` and `b` are 2 and 5 steps east, and the two
// pedestals are north of `a` and of the cell after it.
Stage in_doorway(const std::string& solutions, const std::string& hero = "") {
  const std::string drawing = "########\n#.**...#\n..a..b.#\n########";
  Stage stage({.map = "########\n#......#\n@......#\n########",
               .hero = hero,
               .power = at_spot("{ do = 'summon', monster = 'post', faction = 'dungeon' }"),
               .content = R"([fixture.pedestal]
states = [{ id = "caged", terrain = "cage" }, { id = "open", terrain = "pedestal", gives = true },
          { id = "bare", terrain = "bare_pedestal" }]
[vault.test]
riddle = "A test."
legend = [{ mark = "*", fixture = "pedestal" }, { mark = "a" }, { mark = "b" }]
map = ''')" + drawing + "'''\nsolutions = [" +
                          solutions + "]"});
  World& world = stage.world;
  world.floor.vaults.push_back(
      {stage.id<VaultKind>("test"), {0, 0, 8, 4}, {{'a', {2, 2}}, {'b', {5, 2}}}});
  add_fixture(world, stage.id<FixtureKind>("pedestal"), {2, 1},
              Item{stage.id<ItemKind>("healing")});
  add_fixture(world, stage.id<FixtureKind>("pedestal"), {3, 1}, Item{stage.id<ItemKind>("sword")});
  return stage;
}

std::string step(char at, const std::string& needs, const std::string& more = "") {
  return fmt::format("{{ about = 'do it', at = '{}', needs = '{}'{} }}", at, needs, more);
}

std::string solution(const std::vector<std::string>& steps, const std::string& more = "") {
  return fmt::format("{{ steps = [{}]{} }}", joined(steps, ", "), more);
}

const std::vector<std::string> kThereAndOn{step('a', "hero"), step('b', "hero")};

bool is_open(const Stage& stage) {
  return stage.world.floor.vaults.at(0).state == VaultState::Open;
}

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
  const std::string backwards = solution({step('b', "hero"), step('a', "hero")});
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

  Stage kept = in_doorway(solution({step('a', "lantern", ", keep = true"), step('b', "hero")}));
  kept.east(2).play(command::SetDown{});
  EXPECT_TRUE(is_open(Stage(kept).east(3)));
  EXPECT_FALSE(is_open(kept.play(command::PickUp{}).east(3)));
}

TEST(Vault, CountsTurnsInARowAndHasAStepsEffectsOnlyOnce) {
  Stage stage = in_doorway(solution({step('a', "hero", ", turns = 3")}));
  EXPECT_FALSE(is_open(stage.east(2).wait().east().west().wait()));
  EXPECT_TRUE(is_open(stage.wait()));

  Stage toll = in_doorway(
      solution({step('a', "hero", ", effects = [{ do = 'damage', dice = 9 }]"), step('b', "hero")},
               ", within = 1"));
  EXPECT_EQ(toll.east(2).wait(9).hero().hp, 91);
}

TEST(Vault, KnowsEachNeed) {
  const auto opens = [](const std::string& needs, auto&& bring_about) {
    Stage stage = in_doorway(solution({step('b', needs)}), "gear = ['sword']");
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

  Stage held = in_doorway(solution({step('b', "clear")}));
  EXPECT_FALSE(is_open(held.cast(Point{2, 2}).east()));
  held.world.floor.monsters.front().hp = 1;
  EXPECT_TRUE(is_open(held.east()));
}

}  // namespace
}  // namespace emberdeep
