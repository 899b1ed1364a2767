#include <gmock/gmock.h>

#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// The hero lays the effect on the cell two steps east.
Stage laying(const std::string& effect, Script script) {
  script.power = at_spot(effect);
  return Stage(script).cast({{2, 0}});
}

const std::string kFlame = "{ do = 'ignite' }";
const std::string kFumes = "{ do = 'gas' }";
const std::string kPush = "{ do = 'shove', distance = 3 }";

std::string spreading(const std::string& terrain) {
  return "{ do = 'spread', terrain = '" + terrain + "' }";
}

TEST(Fire, SpreadsThroughMossWebsAndDoorsAndLeavesAsh) {
  EXPECT_EQ(laying(kFlame, {.map = "@.,%/+,.,"}).wait(15).row(), "..`````.,");
}

TEST(Fire, NeitherBurnsNorCrossesWater) {
  EXPECT_EQ(laying(kFlame, {.map = "@.~"}).row(), "..~");
  EXPECT_EQ(laying(kFlame, {.map = "@.,~,"}).wait(15).row(), "..`~,");
}

TEST(Fire, SetsCreaturesBurningAndTheyCarryIt) {
  EXPECT_TRUE(laying(kFlame, {.map = "@.p"}).foe().has(status_named("burning")));
  EXPECT_EQ(Stage({.map = "@,", .hero = "statuses = { burning = 5 }"}).east().row(), ".*");
}

TEST(Fire, ExplodesAWholeCloudOfGas) {
  Stage stage({.map = "@.;;g;.;", .power = at_spot(kFlame), .kind = "traits = ['rooted']"});
  stage.world.floor.map.set({4, 0}, {Terrain::Floor, Tile::kLingeringGas});
  EXPECT_EQ(stage.cast({{2, 0}}).row(), "..****.;");
  EXPECT_EQ(stage.all<event::Hurt>().at(0).cause.id, "gas");
}

TEST(Water, PutsOutFireCreaturesAndLanterns) {
  EXPECT_EQ(laying(kFlame + "," + spreading("water"), {.map = "@.,,"}).row(), "..~,");
  Stage stage({.map = "@~.", .hero = "statuses = { burning = 9 }"});
  EXPECT_FALSE(stage.east().hero().has(status_named("burning")));
  EXPECT_EQ(stage.world.inventory.lantern, Lantern::Out);
  EXPECT_TRUE(says(stage.refusal(command::TendLantern{}), "water"));
  EXPECT_EQ(stage.east().play(command::TendLantern{}).world.inventory.lantern, Lantern::Open);
  EXPECT_EQ(stage.world.turn, 3);
}

TEST(Water, CoolsLavaDrownsBraziersAndWashesAwayWebsAndGas) {
  for (const auto& [before, after] :
       {std::pair("@.=", "..`"), {"@.&", "..`"}, {"@.%", "..~"}, {"@.;", "..~"}, {"@.^", "..~"}}) {
    EXPECT_EQ(laying(spreading("water"), {.map = before}).row(), after);
  }
}

TEST(Water, DoublesLightning) {
  const std::string bolt = "{ do = 'damage', dice = 5, element = 'lightning' }";
  EXPECT_EQ(laying(bolt, {.map = "@.g", .foe = "terrain = 'water'"}).foe().hp, 90);
  EXPECT_EQ(laying(bolt, {.map = "@.g"}).foe().hp, 95);
}

TEST(Gas, DriftsWithersMossAndThinsOut) {
  Stage stage = laying(kFumes, {.map = "@%.,.+."});
  EXPECT_EQ(stage.wait(2).row(), ".%;;;+.");
  EXPECT_EQ(stage.wait(15).row(), ".%...+.");
  EXPECT_EQ(laying(kFumes, {.map = "@:.:."}).wait(2).row(), ".:;:.");
}

TEST(Gas, ExplodesOnReachingABrazierOrLava) {
  for (const std::string map : {"@..&", "@..="})
    EXPECT_TRUE(laying(kFumes, {.map = map}).saw(event::Notice::GasIgnited)) << map;
}

TEST(Gas, PoisonsUnlessHardinessResists) {
  const auto poisoned = [](Stage& run) { return run.east().hero().has(status_named("poisoned")); };
  EXPECT_NEAR(Stage({.map = "@;", .hero = "hd = 15"}).count_seeds(200, poisoned), 50, 28);
}

TEST(Web, HoldsWhatEntersAndIsUsedUp) {
  Stage stage({.map = "@%."});
  const Dice turns =
      std::get<verb::Inflict>(stage.world.content->terrains[kWeb].enter.at(0).verb).turns;
  const int held = stage.east().hero().statuses[status_named("stuck")];
  // The step in was the first of them.
  EXPECT_THAT(held + 1, testing::AllOf(testing::Ge(turns.lowest()), testing::Le(turns.highest())));
  EXPECT_EQ(stage.east(held).hero().at.x, 1);
  EXPECT_EQ(stage.east().hero().at.x, 2);
  EXPECT_EQ(stage.row(), "...");

  const Stage caught = laying(kPush, {.map = "@.d%.."});
  EXPECT_EQ(caught.foe().at.x, 3);
  EXPECT_TRUE(caught.foe().has(status_named("stuck")));
}

TEST(Shove, SendsAMonsterIntoAChasmOrLavaOrOntoATrap) {
  EXPECT_TRUE(laying(kPush, {.map = "@.d:."}).saw(event::Happening::Falls));
  EXPECT_EQ(laying(kPush, {.map = "@.d:."}).foes(), 0);
  EXPECT_EQ(laying(kPush, {.map = "@.d=."}).foes(), 0);
  EXPECT_EQ(laying(kPush, {.map = "@.d^."}).foe().hp, 93);
  EXPECT_EQ(laying(kPush, {.map = "@.g:::", .kind = "traits = ['flying']"}).foes(), 1);
}

TEST(Shove, DoesTheSameToTheHeroWhoLives) {
  const std::string ram = doing("{ do = 'shove' }", "aim = 'bolt'\ncooldown = 99");
  EXPECT_EQ(Stage({.map = ":@g", .trick = ram}).wait().view().depth, 2);
  EXPECT_TRUE(Stage({.map = "=@g", .trick = ram}).wait().hero().has(status_named("burning")));
}

TEST(Lava, TakesItsShareEachTurnLightsMossAndCoolsInWater) {
  EXPECT_EQ(Stage({.map = "@="}).east().hero().hp, 100 - (100 / lava_share()) - 4);
  EXPECT_EQ(laying(spreading("lava"), {.map = "@..,"}).row(), "..=*");
  EXPECT_EQ(laying(spreading("lava"), {.map = "@.~"}).row(), "..`");
}

TEST(Chasm, SwallowsItemsAndWaterButNeverOpensOnTheLastFloor) {
  EXPECT_TRUE(laying(spreading("chasm"), {.map = "@.!"}).world.floor.items.empty());
  EXPECT_EQ(laying(spreading("chasm"), {.map = "@.~"}).row(), "..:");
  EXPECT_EQ(laying(spreading("chasm"), {.map = "@..", .depth = 4}).row(), "...");
}

TEST(Brazier, SpillsItsFireAheadOfWhateverTopplesIt) {
  EXPECT_EQ(Stage({.map = "@&..."}).east().row(), ".***.");
  const Stage stage = laying(kPush, {.map = "@.d&.."});
  EXPECT_EQ(stage.row(), "...***");
  EXPECT_TRUE(stage.foe().has(status_named("burning")));
}

TEST(Trap, SpringsOnceForTheHeroOrAThrownItem) {
  EXPECT_EQ(Stage({.map = "@^."}).east(2).west().hero().hp, 93);
  Stage stage({.map = "@.^", .hero = "gear = ['sword']"});
  EXPECT_EQ(stage.play(command::Throw{0, {2, 0}}).row(), "...");
  EXPECT_EQ(stage.east(2).hero().hp, 100);
}

}  // namespace
}  // namespace emberdeep
