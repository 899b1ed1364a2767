#include "support/physics.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// The hero casts the effects on the cell two steps east, and the world has one turn.
Stage cast_east(const std::string& effects, Script script) {
  script.power = at_spot(effects);
  Stage stage(script);
  return stage.cast(stage.hero().at + Point{2, 0});
}

Stage cast_on_self(const std::string& effects, Script script = {.map = "@"}) {
  script.power = doing(effects);
  return Stage(script).cast();
}

TEST(Verb, DamageIgnoresArmourAndGrowsWithAStat) {
  const Script script{.map = "@.g", .hero = "wl = 14", .kind = "bonus = { armour = 9 }"};
  EXPECT_EQ(cast_east("{ do = 'damage', dice = 5 }", script).foe().hp, 95);
  EXPECT_EQ(cast_east("{ do = 'damage', dice = 5, grows_with = 'wl' }", script).foe().hp, 92);
}

TEST(Verb, AttackCarriesWhatFollowsOnlyIfItHits) {
  const std::string barb =
      "{ do = 'attack', ranged = true, dice = 5, bonus = 1 }, { do = 'damage', dice = 10 }";
  EXPECT_EQ(cast_east(barb, {.map = "@.p"}).foe().hp, 84);
  EXPECT_EQ(cast_east(barb, {.map = "@.g", .kind = "traits = ['shielded']"}).foe().hp, 100);
}

TEST(Verb, HealStopsAtFullHealth) {
  const Script hurt{.map = "@", .hero = "hp = 50\nmax_hp = 100"};
  EXPECT_EQ(cast_on_self("{ do = 'heal', dice = 5, percent = 10 }", hurt).hero().hp, 65);
  EXPECT_EQ(cast_on_self("{ do = 'heal', dice = 99 }", hurt).hero().hp, 100);
}

TEST(Verb, StatusKeepsTheLongerTimeAndCureEndsIt) {
  const Script script{.map = "@", .hero = "statuses = { blind = 6, afraid = 6 }"};
  const auto blind_for = [&](const std::string& effect) {
    return cast_on_self(effect, script).hero().statuses[status_named("blind")];
  };
  EXPECT_EQ(blind_for("{ do = 'status', status = 'blind', turns = 3 }"), 5);
  EXPECT_EQ(blind_for("{ do = 'status', status = 'blind', turns = 9 }"), 8);
  EXPECT_EQ(blind_for("{ do = 'cure', statuses = ['blind'] }"), 0);
  EXPECT_EQ(blind_for("{ do = 'cure', statuses = ['afraid'] }"), 5);
}

TEST(Verb, RaiseStopsAtEighteen) {
  const Creature hero = cast_on_self("{ do = 'raise', stat = 'hd' }").cast().hero();
  EXPECT_EQ(std::tuple(hero.stat(Stat::Hd), hero.max_hp, hero.stamina()), std::tuple(12, 104, 13));
  const Script mighty{.map = "@", .hero = "st = 18"};
  EXPECT_EQ(cast_on_self("{ do = 'raise', stat = 'st' }", mighty).hero().stats[Stat::St], 18);
}

TEST(Verb, TireAndRefreshMoveFatigue) {
  const Script script{.map = "@", .hero = "fatigue = 5", .rules = "stamina"};
  EXPECT_EQ(cast_on_self("{ do = 'tire', dice = 4 }", script).hero().fatigue, 9);
  EXPECT_EQ(cast_on_self("{ do = 'refresh', dice = 4 }", script).hero().fatigue, 1);
  EXPECT_EQ(cast_on_self("{ do = 'tire', dice = 4 }").hero().fatigue, 0);
}

TEST(Verb, StaggerCostsAnAction) {
  EXPECT_EQ(cast_east("{ do = 'stagger' }", {.map = "@.g"}).wait().hero().hp, 100);
  EXPECT_EQ(cast_east("{ do = 'map' }", {.map = "@.g"}).wait().hero().hp, 96);
}

TEST(Verb, SleepAndPerish) {
  EXPECT_EQ(cast_east("{ do = 'sleep' }", {.map = "@.g"}).wait(2).foe().brain.mind, Mind::Asleep);
  EXPECT_EQ(cast_east("{ do = 'perish' }", {.map = "@.g"}).foes(), 0);
}

TEST(Verb, ShoveAndPullStopAtWhatIsInTheWay) {
  EXPECT_EQ(cast_east("{ do = 'shove', distance = 2 }", {.map = "@.d...."}).foe().at.x, 4);
  EXPECT_EQ(cast_east("{ do = 'shove', distance = 5 }", {.map = "@.d.#.."}).foe().at.x, 3);
  EXPECT_EQ(cast_east("{ do = 'shove', distance = 5 }", {.map = "@.d.p.."}).foe().at.x, 3);
  EXPECT_EQ(cast_east("{ do = 'pull', distance = 5 }", {.map = "@.d"}).foe().at.x, 1);
}

TEST(Verb, BlinkAndTeleportLandOnSafeGround) {
  EXPECT_EQ(cast_on_self("{ do = 'blink', distance = 4 }", {.map = "@.=.:"}).hero().at.x, 3);
  EXPECT_EQ(cast_east("{ do = 'blink', distance = 2 }", {.map = "@.d..."}).foe().at.x, 4);
  const Script hall{.map = "@" + std::string(20, '.') + "=#."};
  EXPECT_EQ(cast_on_self("{ do = 'teleport' }", hall).hero().at.x, 20);
}

TEST(Verb, NoJumpEndsWhereThereIsNoWayBack) {
  // A brazier stops feet and not eyes, as bars do.
  EXPECT_EQ(cast_on_self("{ do = 'blink', distance = 4 }", {.map = "@&..."}).hero().at.x, 0);
  EXPECT_EQ(cast_east("{ do = 'leap' }", {.map = "@&."}).hero().at.x, 0);
  EXPECT_EQ(cast_east("{ do = 'swap' }", {.map = "@&d"}).hero().at.x, 0);
  EXPECT_EQ(cast_east("{ do = 'tumble' }", {.map = "@&d."}).hero().at.x, 0);
  EXPECT_EQ(cast_east("{ do = 'swap' }", {.map = "@&d\n..."}).hero().at.x, 2);
}

TEST(Verb, LeapTumbleAndSwapMoveTheUser) {
  EXPECT_EQ(cast_east("{ do = 'leap' }", {.map = "@:."}).hero().at.x, 2);
  EXPECT_EQ(cast_east("{ do = 'leap' }", {.map = "@.p"}).hero().at.x, 1);
  const Stage tumbled = cast_east("{ do = 'tumble' }", {.map = "@.d."});
  EXPECT_EQ(tumbled.hero().at.x, 3);
  EXPECT_TRUE(tumbled.foe().unaware());
  const Stage swapped = cast_east("{ do = 'swap' }", {.map = "@.d"});
  EXPECT_EQ(std::pair(swapped.hero().at.x, swapped.foe().at.x), std::pair(2, 0));
}

TEST(Verb, SpreadIgniteAndGasChangeTheGround) {
  EXPECT_EQ(cast_east("{ do = 'spread', terrain = 'moss' }", {.map = "@..."}).row(), "..,.");
  EXPECT_EQ(cast_east("{ do = 'spread', terrain = 'lava' }", {.map = "@.>."}).row(), "..>.");
  EXPECT_EQ(cast_east("{ do = 'ignite' }", {.map = "@..."}).row(), "..*.");
  EXPECT_EQ(cast_east("{ do = 'gas' }", {.map = "@...."}).row(), ".;;;.");
}

TEST(Verb, NoiseWakesWhatIsInEarshot) {
  const Stage stage =
      cast_east("{ do = 'noise', distance = 9 }", {.map = "@..+g#g", .mind = "asleep"});
  EXPECT_EQ(stage.foe(0).brain.mind, Mind::Wandering);
  EXPECT_EQ(stage.foe(1).brain.mind, Mind::Asleep);
}

TEST(Verb, InvokeUsesAnotherAbility) {
  const Script script{.map = "@.p",
                      .content = "[ability.jab]\n" + at_spot("{ do = 'damage', dice = 3 }")};
  EXPECT_EQ(cast_east("{ do = 'invoke', ability = 'jab' }", script).foe().hp, 97);
}

TEST(Verb, SummonKeepsToFourAtOnce) {
  Stage stage({.map = "@......\n....g..\n.......",
               .trick = doing("{ do = 'summon', monster = 'post', count = 3, who = 'self' }")});
  EXPECT_EQ(stage.wait().foes(), 4);
  EXPECT_EQ(stage.wait(5).foes(), 5);
}

TEST(Verb, BecomeChangesKindButNotABoss) {
  const std::string curse = "{ do = 'become', monster = 'post' }";
  const Stage stage = cast_east(curse, {.map = "@.g"});
  EXPECT_EQ(stage.foe().kind, stage.id<MonsterKind>("post"));
  EXPECT_EQ(cast_east(curse, {.map = "@.g", .kind = "traits = ['boss']"}).foe().kind,
            stage.id<MonsterKind>("foe"));
}

TEST(Verb, SplitSharesOutHealth) {
  const Stage stage = cast_east("{ do = 'split' }", {.map = "@.d."});
  EXPECT_EQ(std::pair(stage.foe(0).max_hp, stage.foe(1).max_hp), std::pair(50, 50));
  EXPECT_EQ(cast_east("{ do = 'split' }", {.map = "@.g.", .foe = "hp = 3"}).foes(), 1);
}

TEST(Verb, StealTakesLooseGearAndDeathGivesItBack) {
  Stage stage({.map = "@g",
               .hero = "gear = ['sword', 'healing']",
               .foe = "hp = 1",
               .trick = at_spot("{ do = 'steal' }")});
  ASSERT_EQ(stage.wait(3).view().pack.size(), 1U);
  EXPECT_TRUE(stage.view().pack[0].equipped);
  EXPECT_EQ(stage.foe().brain.mind, Mind::Fleeing);
  EXPECT_EQ(stage.east(2).play(command::PickUp{}).view().pack.size(), 2U);
}

TEST(Verb, OilAndSnuffActOnTheLantern) {
  EXPECT_EQ(cast_on_self("{ do = 'oil', amount = -100 }").world.inventory.oil, 900);
  EXPECT_EQ(cast_on_self("{ do = 'snuff' }").world.inventory.lantern, Lantern::Out);
}

TEST(Verb, MapShowsGroundAndItemsButNoMonsters) {
  const View view = cast_on_self("{ do = 'map' }", {.map = "@#!p>"}).view();
  EXPECT_EQ(view.map.rows().at(0), ".#..>");
  EXPECT_EQ(std::pair(count_of(view.items), count_of(view.monsters)), std::pair(1, 0));
}

TEST(Verb, RechargeFeedsEveryWand) {
  const View view =
      cast_on_self("{ do = 'recharge' }", {.map = "@", .hero = "gear = ['sparks']"}).view();
  EXPECT_EQ(view.pack.at(0).item.charges, 4);
}

TEST(Effect, FallsOnlyOnItsSubjectAndByItsChance) {
  const auto health_after = [](const std::string& who) {
    const std::string blast = "{ do = 'damage', dice = 5, who = '" + who + "' }";
    const Stage stage =
        Stage({.map = "@p", .power = doing(blast, "aim = 'spot'\nradius = 1")}).cast({{1, 0}});
    return std::pair(stage.hero().hp, stage.foe().hp);
  };
  EXPECT_EQ(health_after("target"), std::pair(95, 95));
  EXPECT_EQ(health_after("enemy"), std::pair(100, 95));
  EXPECT_EQ(health_after("ally"), std::pair(95, 100));
  EXPECT_EQ(health_after("self"), std::pair(95, 100));
  const Stage gamble({.map = "@", .power = doing("{ do = 'damage', dice = 1, chance = 25 }")});
  EXPECT_NEAR(gamble.count_seeds(400, [](Stage& run) { return run.cast().hero().hp < 100; }), 100,
              40);
}

TEST(Aim, EachShapeTouchesItsOwnCells) {
  const auto struck = [](const std::string& aim) {
    Stage stage({.map = "@p.ppp", .power = doing("{ do = 'damage', dice = 1 }", aim)});
    std::string marks;
    for (const Creature& post : stage.cast({{3, 0}}).world.floor.monsters)
      marks += post.hp < 100 ? 'x' : '-';
    return marks;
  };
  EXPECT_EQ(struck("aim = 'bolt'"), "x---");
  EXPECT_EQ(struck("aim = 'beam'\nrange = 4"), "xxx-");
  EXPECT_EQ(struck("aim = 'spot'"), "-x--");
  EXPECT_EQ(struck("aim = 'spot'\nradius = 1"), "-xx-");
  EXPECT_EQ(struck("aim = 'nearest'"), "x---");
  EXPECT_EQ(struck("radius = 3"), "xx--");
}

TEST(Missiles, StoppedAtOnceStrikeTheDoorAndNeverTheirSender) {
  Stage stage({.map = "@+.",
               .power = doing("{ do = 'damage', dice = 5, element = 'fire' }", "aim = 'bolt'")});
  stage.cast(Point{1, 0});
  EXPECT_EQ(stage.hero().hp, 100);
  EXPECT_NE(stage.row(), ".+.");
}

TEST(Fear, StopsBlowsThatComeFromAbilitiesAndReactions) {
  Stage stage({.map = "@g",
               .hero = "statuses = { afraid = 9 }",
               .perks = "on = [{ when = 'struck', effects = [{ do = 'attack' }] }]",
               .power = doing("{ do = 'attack' }", "radius = 1")});
  EXPECT_TRUE(says(stage.refusal(stage.power()), "afraid"));
  stage.wait();
  EXPECT_LT(stage.hero().hp, 100);
  EXPECT_EQ(stage.foe().hp, 100);
}

TEST(Lava, AMonstersNeverPlugsACorridorEvenWhileItBurns) {
  Stage stage({.map = "g...@..",
               .kind = "traits = ['rooted']",
               .trick = at_spot("{ do = 'spread', terrain = 'lava' }")});
  stage.world.floor.map.set({5, 0}, {Terrain::Floor, 0, 9});
  stage.wait(3);
  EXPECT_EQ(stage.world.floor.map.terrain({4, 0}), Terrain::Floor);
}

TEST(Doors, AnUnseenBodyInOneCostsTheTurnThatFindsIt) {
  Stage stage({.map = "@p", .content = "[monster.post]\ntraits = ['rooted', 'unseen']"});
  stage.world.floor.map.set_terrain({1, 0}, Terrain::OpenDoor);
  stage.play(command::Close{});
  EXPECT_EQ(stage.world.turn, 1);
  EXPECT_EQ(stage.world.floor.map.terrain({1, 0}), Terrain::OpenDoor);
}

TEST(Abilities, OneThatIsNotReadySaysSoWhereverItIsAimed) {
  Stage stage({.map = "@.p", .power = doing("{ do = 'stagger' }", "aim = 'bolt'\ncooldown = 5")});
  EXPECT_TRUE(says(stage.cast(Point{2, 0}).refusal(stage.power(Point{0, 0})), "is ready in"));
}

}  // namespace
}  // namespace emberdeep
