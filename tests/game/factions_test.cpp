#include "game/monsters/factions.hpp"

#include "game/dungeon/stairs.hpp"
#include "game/light/light.hpp"
#include "game/queries/queries.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// `a` is an ally that hits for 4, like the foe.
Stage with_ally(Script script, const std::string& kind = "foe") {
  script.hero +=
      "\n[[monster]]\nmark = 'a'\nkind = '" + kind + "'\nfaction = 'hero'\nstate = 'hunting'";
  return Stage(script);
}

TEST(Factions, AreHostileBothWaysAndAllToTheHero) {
  const auto content = small_world("[faction]\ngoblins = { enemies = ['dead'] }\ndead = {}");
  const Faction goblins = content->lexicon.find<Faction>("goblins").value();
  const Faction dead = content->lexicon.find<Faction>("dead").value();
  EXPECT_TRUE(hostile(*content, goblins, dead) && hostile(*content, dead, goblins));
  EXPECT_TRUE(hostile(*content, dead, Faction::Hero));
  EXPECT_FALSE(hostile(*content, dead, Faction::Dungeon) || hostile(*content, dead, dead));
}

TEST(Factions, FightEachOtherOutOfTheHerosSight) {
  Stage stage({.map = "@#gd",
               .kind = "faction = 'goblins'",
               .content = "[faction.goblins]\nenemies = ['dungeon']"});
  EXPECT_EQ(stage.wait(3).foe(1).hp, 88);
  EXPECT_TRUE(stage.all<event::Attacked>().empty());
}

TEST(Factions, SeeEachOtherByTheLightWhereTheyStand) {
  const auto goes_for_it = [](const std::string& map) {
    Stage stage({.map = map,
                 .kind = "faction = 'goblins'",
                 .content = "[faction.goblins]\nenemies = ['dungeon']"});
    return stage.wait().foe().brain.target.has_value();
  };
  EXPECT_FALSE(goes_for_it("@#g.....p."));
  EXPECT_TRUE(goes_for_it("@#g.....p&"));
}

TEST(Factions, DoNotDrawABossAwayFromTheHero) {
  for (const std::string traits : {"", "'boss'"}) {
    Stage stage({.map = "@...gd",
                 .kind = "faction = 'goblins'\ntraits = [" + traits + "]",
                 .content = "[faction.goblins]\nenemies = ['dungeon']"});
    EXPECT_EQ(stage.wait(5).hero().hp == 100, traits.empty());
  }
}

TEST(Light, HasALevelInEveryCell) {
  const Stage stage({.map = "@.#..&...."});
  EXPECT_EQ(light_at(stage.world, {1, 0}), Light::Lantern);
  EXPECT_EQ(light_at(stage.world, {8, 0}), Light::Glow);
  EXPECT_EQ(light_at(stage.world, {9, 0}), Light::Dark);
}

TEST(Allies, AreWhatTheHeroSummonsAndNotWhatAMonsterDoes) {
  const std::string summon = doing("{ do = 'summon', monster = 'dummy', who = 'self' }");
  EXPECT_EQ(Stage({.map = "@.", .power = summon}).cast().view().allies.size(), 1U);
  const View view = Stage({.map = "@.g.", .trick = summon}).wait().view();
  EXPECT_EQ(view.monsters.size(), 2U);
  EXPECT_TRUE(view.allies.empty());
}

TEST(Allies, FightAndAreFoughtAndTheirKillsCount) {
  Stage stage = with_ally({.map = "@.a..g", .foe = "hp = 8"});
  stage.wait(4);
  EXPECT_EQ(stage.hero().hp, 100);
  EXPECT_LT(stage.foe().hp, 100);
  EXPECT_EQ(stage.foes(), 1);
  EXPECT_EQ(stage.view().kills, 1);
}

TEST(Allies, FollowTheHeroAndLetSleepersLie) {
  Stage stage =
      with_ally({.map = "g.a.......@", .hero = "lantern = 'shuttered'", .mind = "asleep"});
  stage.wait(9);
  EXPECT_EQ(stage.foe(0).hp, 100);
  EXPECT_EQ(stage.foe(1).at, (Point{8, 0}));
}

TEST(Allies, TradePlacesAndCannotBeStruck) {
  Stage stage = with_ally({.map = "@a."});
  EXPECT_TRUE(says(stage.refusal(command::Attack{{1, 0}}), "nothing there"));
  EXPECT_EQ(stage.east().hero().at, (Point{1, 0}));
  EXPECT_EQ(stage.foe().at, (Point{0, 0}));
  EXPECT_EQ(stage.foe().hp, 100);
  EXPECT_TRUE(
      says(with_ally({.map = "@a"}, "post").refusal(command::Move{Direction::E}), "make way"));
}

TEST(Allies, AreSparedBySweepsAndByEffectsForEnemies) {
  Stage stage =
      with_ally({.map = "a@p",
                 .perks = "traits = ['sweep']",
                 .power = doing("{ do = 'damage', dice = 5, who = 'enemy' }", "radius = 1")},
                "post");
  stage.east().cast();
  EXPECT_EQ(stage.foe(0).hp, 100);
  EXPECT_EQ(stage.foe(1).hp, 93);
}

TEST(Allies, DoNotKeepTheHeroFromRecoveringOnTheMove) {
  EXPECT_EQ(with_ally({.map = "a@..", .hero = "fatigue = 5"}).east(2).hero().fatigue, 3);
}

// A goblin hunts the hero past a beast, which is `r`.
Stage with_rival(const std::string& map, const std::string& rivals_mind = "wandering") {
  return Stage({.map = map,
                .hero = "[[monster]]\nmark = 'r'\nkind = 'foe'\nfaction = 'beasts'\nstate = '" +
                        rivals_mind + "'",
                .kind = "faction = 'goblins'"});
}

TEST(Sides, CanBeLedIntoEachOtherEvenAsleep) {
  Stage stage = with_rival("@.....rg", "asleep");
  stage.wait(3);
  EXPECT_TRUE(stage.saw(event::Happening::Quarrels));
  EXPECT_LT(stage.foe(0).hp, 100);
  EXPECT_LT(stage.foe(1).hp, 100);
  EXPECT_EQ(stage.hero().hp, 100);
  EXPECT_TRUE(stage.view().monsters.back().quarrelling);
}

TEST(Sides, DoNotFightFarFromTheHero) {
  Stage stage = with_rival("@#..........#rg");
  stage.wait(50);
  EXPECT_EQ(stage.foe(0).hp + stage.foe(1).hp, 200);
}

TEST(Sides, StopFightingWhenTheHeroLeaves) {
  Stage stage = with_rival("......@.....#rg");
  stage.wait(6).west(3);
  const int health = stage.foe(0).hp + stage.foe(1).hp;
  ASSERT_LT(health, 200);
  stage.wait(20);
  EXPECT_EQ(stage.foe(0).hp + stage.foe(1).hp, health);
}

TEST(Allies, AFreedCaptiveIsOneAndStaysOnItsFloor) {
  Stage stage({.map = ">@c.",
               .hero = "[[fixture]]\nmark = 'c'\nkind = 'captive'",
               .content = R"([fixture.captive]
states = [{ id = "held", terrain = "shackles", next = "free", effects = [{ do = "summon", monster = "foe", faction = "hero" }] },
          { id = "free", terrain = "floor" }])"});
  EXPECT_EQ(stage.east().view().allies.size(), 1U);
  EXPECT_TRUE(stage.west().play(command::Descend{}).view().allies.empty());
}

}  // namespace

}  // namespace emberdeep
