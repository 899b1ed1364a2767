// Ways to get something for nothing, each of which the rules must keep shut.

#include <fmt/format.h>

#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

TEST(Door, ShutInAHuntersFaceDoesNotHoldItOff) {
  for (const std::string rules : {"sure", "classic", "brawl"}) {
    for (const std::string kind :
         {"", "traits = ['boss', 'sentinel']", "bonus = { speed = -50 }"}) {
      Stage stage({.map = ".#.\n@/g\n.#.", .kind = kind, .rules = rules});
      int slams = 0;
      for (; slams < 5 && !check(stage.world, command::Close{}); ++slams) {
        stage.play(command::Close{});
        if (stage.world.floor.map.terrain({1, 1}) == Terrain::Door) stage.wait();
      }
      EXPECT_EQ(slams, 1) << rules << kind;
      EXPECT_EQ(stage.foe().at, (Point{1, 1})) << rules << kind;
    }
  }
}

TEST(Door, ShutInABeastsFaceIsBrokenDown) {
  Stage stage({.map = "@/g", .kind = "traits = ['doorless']"});
  EXPECT_EQ(stage.play(command::Close{}).row(), "...");
  EXPECT_TRUE(stage.saw(event::Happening::BreaksDoor));
  EXPECT_LT(stage.wait(2).hero().hp, 100);
}

const std::string kOilForWill =
    "{ do = 'raise', stat = 'wl', who = 'self' }, { do = 'oil', amount = -60, who = 'self' }";

TEST(Price, OfAnAbilityIsCheckedBeforeItIsPaid) {
  const std::vector<std::string> powers{
      doing("{ do = 'refresh', dice = 30 }, { do = 'oil', amount = -60 }"),
      doing(kOilForWill, "radius = 2"),
      doing("{ do = 'oil', amount = -30 }, { do = 'invoke', ability = 'toll' }")};
  for (const std::string& power : powers) {
    Script script{.map = "@.",
                  .hero = "oil = 59\nlantern = 'shuttered'",
                  .power = power,
                  .content = "[ability.toll]" + doing("{ do = 'oil', amount = -30 }")};
    Stage poor(script);
    EXPECT_EQ(poor.refusal(poor.power()), "That costs 60 oil, and the lantern holds 59.") << power;
    script.hero = "oil = 60\nlantern = 'shuttered'";
    EXPECT_EQ(Stage(script).cast().view().hero.oil, 0) << power;
  }
}

TEST(Price, OfAKnownItemIsCheckedAndAnUnknownOneFails) {
  const std::string potion = "[potion.tar]\neffects = [" + kOilForWill +
                             "]\nthrown = { aim = 'bolt', effects = [" + kOilForWill + "] }";
  Stage known({.map = "@.", .hero = "oil = 5\ngear = ['tar']", .content = potion});
  EXPECT_TRUE(says(known.refusal(command::Use{0}), "costs 60 oil"));
  EXPECT_TRUE(says(known.refusal(command::Throw{0, {1, 0}}), "costs 60 oil"));

  Stage unknown({.map = "@.",
                 .hero = "oil = 5\ngear = [{ kind = 'tar', known = false }]",
                 .content = potion});
  EXPECT_EQ(unknown.play(command::Use{0}).hero().stats[Stat::Wl], 10);
  EXPECT_TRUE(unknown.saw(event::Notice::NothingHappens));
}

TEST(Price, OfAReactionStopsItOnceTheOilRunsShort) {
  Stage stage({.map = "@",
               .hero = "oil = 130\nlantern = 'shuttered'",
               .perks = "on = [{ when = 'wait', effects = [" + kOilForWill + "] }]"});
  EXPECT_EQ(stage.wait(4).hero().stats[Stat::Wl], 12);
  EXPECT_EQ(stage.view().hero.oil, 10);
}

TEST(Price, IsNotAskedOfWhatAnEnemyDrains) {
  Stage stage({.map = "@g",
               .hero = "oil = 5",
               .kind = "on = [{ when = 'hit', effects = [{ do = 'oil', amount = -60 }] }]"});
  EXPECT_EQ(stage.wait().view().hero.oil, 0);
}

TEST(Boss, ClimbsOutOfAPitAndFightsOn) {
  const std::string open = ".........\n.........\n@.....g..\n.........\n.........";
  for (const std::string& map : {open, std::string("@.....g...")}) {
    Stage stage({.map = map,
                 .power = doing("{ do = 'spread', terrain = 'chasm' }", "aim = 'spot'\nradius = 1"),
                 .kind = "traits = ['boss']"});
    stage.cast(stage.foe().at);
    EXPECT_TRUE(stage.saw(event::Happening::Clambers));
    EXPECT_TRUE(stage.world.floor.map.is(stage.foe().at, Layer::Safe));
    EXPECT_LT(stage.wait(9).hero().hp, 100) << map;
  }
}

TEST(Monster, WadesOutOfAPatchOfHarmfulGround) {
  Stage stage({.map = "@......g..",
               .power = doing("{ do = 'spread', terrain = 'acid' }", "aim = 'spot'\nradius = 2"),
               .content = "[terrain.acid]\nqualities = ['clear', 'walkable']\nstay = [{ do = "
                          "'damage', dice = 1 }]"});
  EXPECT_LT(stage.cast({{7, 0}}).wait(9).hero().hp, 100);
}

TEST(Stagger, NeverLetsItsVictimActSooner) {
  for (const std::string effect : {"'stagger'", "'attack'", "'sleep'", "'tumble'"}) {
    Stage start({.map = "@g.",
                 .perks = "traits = ['stagger']",
                 .power = at_spot("{ do = " + effect + " }")});
    for (int energy = -900; energy < kActionEnergy; energy += 45) {
      start.world.floor.monsters.front().energy = energy;
      EXPECT_LE(Stage(start).cast({{1, 0}}).foe().energy,
                Stage(start).wait().foe().energy + (energy >= 0 ? kActionEnergy : 0))
          << effect << " at " << energy;
    }
  }
}

TEST(Stairs, AreFollowedOnlyByWhatCouldGetThere) {
  const auto follows = [](const std::string& between, const std::string& kind = "") {
    Stage stage({.map = "@" + between + "g", .kind = kind});
    stage.world.floor.map.set_terrain({0, 0}, Terrain::StairsDown);
    return stage.play(command::Descend{}).saw(event::Happening::Follows);
  };
  EXPECT_TRUE(follows("."));
  for (const std::string barrier : {":", "=", "&", "%", "^"})
    EXPECT_FALSE(follows(barrier)) << barrier;
  EXPECT_TRUE(follows(":", "traits = ['flying']"));
  EXPECT_TRUE(follows("=", "traits = ['fireproof']"));
  EXPECT_FALSE(follows(".", "traits = ['frozen_by_gaze']"));
}

TEST(Immunity, EndsItsStatusHoweverItIsGained) {
  for (const std::string perk : {"traits = ['fireproof']", "immune = ['burning']"}) {
    SCOPED_TRACE(perk);
    const Stage start({.map = "@",
                       .hero = "statuses = { burning = 9 }\ngear = ['mail', 'apron']",
                       .power = doing("{ do = 'status', status = 'warded', turns = 5 }"),
                       .content = fmt::format(
                           "[armour.apron]\n{0}\n[boon.hide]\n{0}\n[status.warded]\n{0}", perk)});
    Stage offered = start;
    offered.world.choices.push_back({Question::Boon, {start.id<BoonKind>("hide")}});
    for (const Stage& stage : {Stage(start).play(command::Equip{{1}}), Stage(start).cast(),
                               offered.play(command::Choose{0})}) {
      EXPECT_FALSE(stage.hero().has(status_named("burning")));
      EXPECT_EQ(stage.hero().hp, 100);
    }
  }
}

TEST(Immunity, EndsAStatusThatAScenarioGave) {
  Stage stage({.map = "@.g",
               .foe = "statuses = { burning = 9 }",
               .kind = "traits = ['rooted', 'fireproof']"});
  EXPECT_FALSE(stage.wait().foe().has(status_named("burning")));
}

TEST(Immunity, ThatAStatusGivesToItselfDoesNotEndIt) {
  Stage stage({.map = "@",
               .power = doing("{ do = 'status', status = 'numb', turns = 5 }"),
               .content = "[status.numb]\nimmune = ['numb']"});
  EXPECT_EQ(stage.cast().cast().hero().statuses[stage.id<StatusKind>("numb")], 3);
}

TEST(Loopholes, AWoundedHunterThatLosesTheHeroStaysOnGuard) {
  for (const int hp : {100, 99}) {
    Stage stage({.map = "@#g..", .foe = fmt::format("hp = {}\nmax_hp = 100", hp)});
    EXPECT_EQ(stage.wait(60).foe().unaware(), hp == 100);
  }
}

TEST(Loopholes, AWoundedSentinelGoesHomeAndHealsBeforeItDropsItsGuard) {
  Stage stage({.map = "@#g", .foe = "hp = 80\nmax_hp = 100", .kind = "traits = ['sentinel']"});
  EXPECT_FALSE(stage.wait(15).foe().unaware());
  EXPECT_TRUE(stage.wait(20).foe().unaware());
  EXPECT_EQ(stage.foe().hp, 100);
}

TEST(Loopholes, WebsAndTrapsAreNoWall) {
  for (const std::string map : {"@%..g", "@^..g", "@%%.g"})
    EXPECT_LT(Stage({.map = map}).wait(25).hero().hp, 100) << map;
  EXPECT_EQ(Stage({.map = "@=..g"}).wait(25).foes(), 1);
}

TEST(Loopholes, SavingsOfOilNeverAddUpToAFreeFlame) {
  const auto burnt_with = [](const std::string& boons) {
    Stage stage(
        {.map = "@.",
         .hero = "oil = 500\nflame = 'high'\nboons = [" + boons + "]",
         .content = "[boon]\na.bonus.thrift = 50\nb.bonus.thrift = 50\nall.bonus.thrift = 100"});
    return 500 - stage.wait(10).world.inventory.oil;
  };
  EXPECT_EQ(burnt_with("'a'"), 20);
  EXPECT_EQ(burnt_with("'a', 'b'"), 16);
  EXPECT_EQ(burnt_with("'all'"), 0);
}

}  // namespace
}  // namespace emberdeep
