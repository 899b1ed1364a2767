#include "game/dungeon/stairs.hpp"

#include <set>

#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

constexpr command::Descend kDown;
constexpr command::Ascend kUp;

TEST(Stairs, LeadBothWaysBetweenFloorsThatPersist) {
  Stage stage({.map = "!+@>", .hero = "gear = ['sword']"});
  const View above = stage.west().play(command::Drop{{0}}).east().view();
  EXPECT_EQ(stage.play(kDown).view().depth, 2);
  EXPECT_EQ(stage.world.floor.map.terrain(stage.hero().at), Terrain::StairsUp);
  const View again = stage.play(kUp).view();
  EXPECT_EQ(again.hero.at, above.hero.at);
  EXPECT_TRUE(again.map == above.map && again.items == above.items);
}

TEST(Stairs, OnlyTheFirstArrivalRaisesHealth) {
  Stage stage({.map = "@>"});
  EXPECT_EQ(stage.east().play(kDown).hero().max_hp, 105);
  EXPECT_EQ(stage.play(kUp).play(kDown).hero().max_hp, 105);
}

TEST(Stairs, OnlyHuntersCloseByFollow) {
  const auto followers = [](const Script& script) {
    return Stage(script).east().play(kDown).foes();
  };
  EXPECT_EQ(followers({.map = "@>..g"}), 1);
  EXPECT_EQ(followers({.map = "@>...g"}), 0);
  EXPECT_EQ(followers({.map = "@>#g"}), 0);
  EXPECT_EQ(followers({.map = "@>p"}), 0);
  EXPECT_EQ(followers({.map = "@>g", .hero = "statuses = { invisible = 9 }", .mind = "asleep"}), 0);
}

TEST(Stairs, SteppingUpAndDownIsNoRefuge) {
  Stage stage({.map = "@>.g."});
  EXPECT_EQ(stage.east().play(kDown).hero().hp, 105);
  EXPECT_EQ(stage.play(kUp).play(kDown).hero().hp, 97);
  EXPECT_EQ(stage.world.turn, 4);
}

TEST(Stairs, AMonsterLeftBehindRecovers) {
  Stage stage({.map = "@>#g", .foe = "hp = 10\nmax_hp = 100\nstatuses = { slowed = 9 }"});
  stage.east().play(kDown).wait(20).play(kUp);
  EXPECT_EQ(stage.foe().hp, 31);
  EXPECT_FALSE(stage.foe().has(status_named("slowed")));
}

TEST(Stairs, AMonsterOnTheStairsMakesWay) {
  Stage stage({.map = "@>....d"});
  stage.east().play(kDown);
  Floor& above = stage.world.other_floors.at(0);
  above.occupied.remove(std::exchange(above.monsters.at(0).at, {1, 0}));
  above.occupied.add({1, 0});
  EXPECT_EQ(stage.play(kUp).hero().at.x, 1);
  EXPECT_EQ(distance(stage.foe().at, stage.hero().at), 1);
}

TEST(Stairs, AFallDropsTheHeroOneFloorHurtAndAlone) {
  Stage stage({.map = "g@:"});
  stage.east();
  EXPECT_EQ(std::tuple(stage.view().depth, stage.hero().hp, stage.foes()), std::tuple(2, 84, 0));
  const View dead = Stage({.map = "@:", .hero = "hp = 1\nmax_hp = 100"}).east().view();
  EXPECT_EQ(dead.killer.value_or(Cause{}).id, "fall");
}

auto contents_of(const Floor& floor) {
  std::vector<std::tuple<std::optional<MonsterKind>, Point, int, Mind>> monsters;
  monsters.reserve(floor.monsters.size());
  for (const Creature& one : floor.monsters)
    monsters.emplace_back(one.kind, one.at, one.hp, one.brain.mind);
  std::vector<std::pair<Item, Point>> items;
  items.reserve(floor.items.size());
  for (const FloorItem& lying : floor.items) items.emplace_back(lying.item, lying.at);
  return std::tuple(floor.map.rows(), monsters, items);
}

TEST(Floors, FollowFromTheSeedAndDepthAlone) {
  World first = new_world(real_world(), {7, ClassKind{0}, RulesKind{0}});
  World second = new_world(real_world(), {7, ClassKind{1}, RulesKind{1}});
  for (int depth = 2; depth <= real_world()->last_depth(); ++depth) {
    second.hero.hp = second.hero.max_hp = 10'000;
    second.choices.clear();
    for (int i = 0; i < 20; ++i) ASSERT_TRUE(step(second, command::Wait{}));
    for (World* world : {&first, &second}) {
      Turn turn(*world);
      world->floor.monsters.clear();
      change_floor(turn, event::Passage::Down);
    }
    EXPECT_TRUE(contents_of(first.floor) == contents_of(second.floor)) << depth;
  }
}

TEST(Floors, AreWanderedIntoUnlessDrawn) {
  const std::string restless = "[dungeon]\nwanderer_turns = 2";
  Stage stage({.map = "@>" + std::string(30, '.'), .content = restless});
  EXPECT_EQ(stage.wait(20).foes(), 0);
  EXPECT_GT(stage.east().play(kDown).wait(10).foes(), 0);
}

TEST(Boons, ThreeAreOfferedThatSuitAndAreNew) {
  Stage stage(
      {.map = "@>",
       .hero = "boons = ['held']",
       .content = "[class.wizard]\n[boon]\nheld = {}\nwand = { class = 'wizard' }\n"
                  "deep = { min_depth = 3 }\nbrawn = { bonus = { st = 2 } }\n"
                  "grit = { bonus = { st = 2 } }\nown = { class = 'tester', bonus = { st = 2 } }"});
  const Choice choice = stage.east().play(kDown).view().choice.value_or(Choice{});
  std::set<std::string> offered;
  for (const Option& option : choice.options)
    offered.insert(stage.world.content->boons[option.boon.value_or(BoonKind{})].id);
  EXPECT_EQ(offered, (std::set<std::string>{"brawn", "grit", "own"}));
  EXPECT_EQ(stage.play(command::Choose{2}).hero().stat(Stat::St), 12);
  EXPECT_FALSE(stage.play(kUp).play(kDown).view().choice);
}

TEST(Finale, TheEmberWakesTheFloorAndTheWayOutWins) {
  Stage stage({.map = "|@*<#g", .mind = "asleep", .depth = 4});
  EXPECT_TRUE(says(stage.west().refusal(kUp), "only for the Ember"));
  stage.east(2).play(command::PickUp{});
  EXPECT_EQ(stage.foe().brain.mind, Mind::Hunting);
  EXPECT_TRUE(says(stage.east().refusal(kUp), "fallen in"));
  const View view = stage.west(3).view();
  EXPECT_EQ(view.state, RunState::Won);
  EXPECT_EQ(view.score, 400 + 2000 + ((1000 - view.turn) / 2));
  EXPECT_TRUE(says(stage.refusal(command::Wait{}), "over"));
}

TEST(Finale, OpensAWayOutAndSendsEruptionsAndPursuers) {
  Stage stage({.map = "@>", .depth = 3});
  Floor& floor = stage.east().play(kDown).world.floor;
  ASSERT_FALSE(floor.map.find(Terrain::Exit));
  floor.items.push_back({{stage.id<ItemKind>("ember")}, stage.hero().at});
  EXPECT_EQ(stage.play(command::PickUp{}).view().map.find(Terrain::Exit), floor.exit);
  EXPECT_GT(stage.wait(12).all<event::AbilityUsed>().size(), 0U);
  EXPECT_GT(stage.foes(), 0);
}

TEST(Score, CountsDepthBossesAndGemsButNotKills) {
  Stage stage({.map = "@g$", .foe = "hp = 1", .kind = "traits = ['boss']", .depth = 2});
  EXPECT_EQ(stage.view().score, 200);
  EXPECT_EQ(stage.east().view().score, 600);
  EXPECT_EQ(stage.east(2).play(command::PickUp{}).view().score, 650);
  EXPECT_EQ(Stage({.map = "@g", .foe = "hp = 1"}).east().view().score, 100);
}

}  // namespace
}  // namespace emberdeep
