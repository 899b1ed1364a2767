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

TEST(Floors, AtOneDepthDifferByBranchAndLeadBackUp) {
  Stage usual({.map = "@>"});
  Stage other = usual;
  other.world.floor.branch_below = 1;
  usual.east().play(command::Descend{});
  other.east().play(command::Descend{});
  EXPECT_EQ(other.world.floor.id(), (FloorId{2, 1}));
  EXPECT_FALSE(other.world.floor.map == usual.world.floor.map);
  EXPECT_EQ(other.play(command::Ascend{}).row(), ".>");
  EXPECT_EQ(other.play(command::Descend{}).world.floor.id(), (FloorId{2, 1}));
}

}  // namespace

}  // namespace emberdeep
