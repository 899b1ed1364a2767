// Whose kill a death is, and when the hero hears of it.

#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// A hero who gains a point of willpower for each kill, and a frail foe.
Stage bloodthirsty(Script script) {
  script.perks =
      "on = [{ when = 'kill', effects = [{ do = 'raise', stat = 'wl' }] }]\n" + script.perks;
  if (script.foe.empty()) script.foe = "hp = 3";
  return Stage(script);
}

// The kills that the View shows, and how many times the boon has worked.
std::pair<int, int> credit(const Stage& stage) {
  return {stage.view().kills, stage.hero().stats[Stat::Wl] - 10};
}

TEST(Kill, IsTheHerosWhateverTheFoeIsShovedInto) {
  for (const std::string hazard : {":", "=", "^", "&", ";"}) {
    Stage stage = bloodthirsty({.map = "@g" + hazard + "#",
                                .power = at_spot("{ do = 'shove' }"),
                                .foe = "hp = 3\nhd = 3",
                                .kind = "damage = 0\nbonus = { speed = -75 }"});
    EXPECT_EQ(stage.cast({{1, 0}}).wait(6).foes(), 0) << hazard;
    EXPECT_EQ(credit(stage), std::pair(1, 1)) << hazard;
  }
}

TEST(Kill, IsTheHerosHoweverLongItTakes) {
  for (const std::string effect : {"'status', status = 'poisoned', turns = 9", "'ignite'", "'gas'",
                                   "'spread', terrain = 'chasm'", "'spread', terrain = 'lava'"}) {
    Stage stage = bloodthirsty({.map = "@....g",
                                .power = at_spot("{ do = " + effect + " }"),
                                .kind = "damage = 0\ntraits = ['rooted']"});
    EXPECT_EQ(stage.cast({{5, 0}}).wait(12).foes(), 0) << effect;
    EXPECT_EQ(credit(stage), std::pair(1, 1)) << effect;
  }
}

TEST(Kill, IsTheHerosWhenItsFireSpreadsOrItsLevitationEnds) {
  Stage fire = bloodthirsty({.map = "@.,,,,g",
                             .power = at_spot("{ do = 'ignite' }"),
                             .foe = "hp = 3\nterrain = 'moss'",
                             .kind = "damage = 0\ntraits = ['rooted']"});
  EXPECT_EQ(credit(fire.cast({{2, 0}}).wait(20)), std::pair(1, 1));
  EXPECT_TRUE(fire.world.floor.heros_clouds.empty());

  Stage lift = bloodthirsty({.map = "@.g",
                             .power = at_spot("{ do = 'status', status = 'levitating', turns = 3 "
                                              "}, { do = 'spread', terrain = 'chasm' }"),
                             .kind = "damage = 0\ntraits = ['rooted']"});
  EXPECT_EQ(credit(lift.cast({{2, 0}}).wait(5)), std::pair(1, 1));
}

TEST(Kill, IsTheHerosAllAlongAChainOfBlastsAndByAReaction) {
  Stage chain = bloodthirsty(
      {.map = "@ggg",
       .foe = "hp = 1",
       .kind = "on = [{ when = 'death', radius = 1, effects = [{ do = 'damage', dice = 9 }] }]"});
  EXPECT_EQ(credit(chain.east()), std::pair(3, 3));

  Stage thorns = bloodthirsty(
      {.map = "@g",
       .hero = "boons = ['thorns']",
       .kind = "damage = 1",
       .content =
           "[boon.thorns]\non = [{ when = 'struck', effects = [{ do = 'damage', dice = 9 }] }]"});
  EXPECT_EQ(credit(thorns.wait()), std::pair(1, 1));
}

TEST(Kill, IsNotTheHerosIfTheHeroHadNoHandInIt) {
  Stage sick = bloodthirsty(
      {.map = "@.g", .foe = "hp = 3\nstatuses = { poisoned = 9 }", .kind = "traits = ['rooted']"});
  EXPECT_EQ(sick.wait(5).foes(), 0);
  EXPECT_EQ(credit(sick), std::pair(0, 0));

  Stage bee = bloodthirsty(
      {.map = "@g",
       .kind = "on = [{ when = 'hit', effects = [{ do = 'perish', who = 'self' }] }]"});
  EXPECT_EQ(bee.wait().foes(), 0);
  EXPECT_EQ(credit(bee), std::pair(0, 0));
}

TEST(Kill, OutOfSightCountsOnlyOnceTheRunIsOver) {
  Stage stage =
      bloodthirsty({.map = "|*@..g",
                    .power = at_spot("{ do = 'status', status = 'poisoned', turns = 20 }"),
                    .kind = "damage = 0\ntraits = ['rooted', 'boss']"});
  const int score = stage.cast({{5, 0}}).play(command::TendLantern{}).view().score;
  EXPECT_EQ(stage.wait(5).foes(), 0);
  EXPECT_EQ(credit(stage), std::pair(0, 0));
  EXPECT_EQ(stage.view().score, score);
  EXPECT_FALSE(stage.saw(event::Happening::Dies));

  EXPECT_EQ(stage.west().play(command::PickUp{}).west().view().state, RunState::Won);
  EXPECT_EQ(stage.view().kills, 1);
  EXPECT_EQ(stage.view().score, score + 400 + 2000 + ((1000 - stage.world.turn) / 2));
}

TEST(Death, IsNotAnnouncedIfItIsOnlyAChangeOfShape) {
  for (const std::string trait : {"boss", "steady"}) {
    Stage stage = bloodthirsty({.map = "@g",
                                .foe = "hp = 1",
                                .kind = "traits = ['" + trait +
                                        "']\non = [{ when = 'death', effects = [{ do = 'become', "
                                        "monster = 'post', who = 'self' }] }]"});
    const int score = stage.view().score;
    EXPECT_EQ(stage.east().all<event::Transformed>().size(), 1U);
    EXPECT_FALSE(stage.saw(event::Happening::Dies));
    EXPECT_EQ(credit(stage), std::pair(0, 0));
    EXPECT_EQ(stage.view().score, score);
  }
}

TEST(Death, IsAnnouncedBeforeWhatItSetsOff) {
  Stage stage(
      {.map = "@g",
       .foe = "hp = 1",
       .kind = "on = [{ when = 'death', radius = 1, effects = [{ do = 'damage', dice = 9 }] }]"});
  ASSERT_GE(stage.east().events.size(), 3U);
  EXPECT_TRUE(std::holds_alternative<event::Befell>(stage.events.at(1)));
  EXPECT_TRUE(std::holds_alternative<event::Hurt>(stage.events.back()));
}

}  // namespace
}  // namespace emberdeep
