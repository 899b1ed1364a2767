#include <gmock/gmock.h>

#include "game/queries/answers.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

// What one blow of the hero's takes from a foe that never strikes back. Fists deal 2, a sword 6.
int blow_of(Stage& stage) {
  const int before = stage.foe().hp;
  const int shown = stage.view().monsters.at(0).odds.least;
  stage.play(command::Attack{stage.foe().at});
  EXPECT_EQ(before - stage.foe().hp, shown) << "the odds must count every edge";
  return shown;
}

Script armed(const std::string& perks, const std::string& map = "@p") {
  return {.map = map, .hero = "gear = ['sword']", .perks = perks};
}

TEST(Edges, PercentagesAddUpAfterFlatDamage) {
  Stage stage(armed("attack = [{ percent = 50 }, { percent = 50 }, { damage = 1 }]"));
  EXPECT_EQ(blow_of(stage), 14);
}

TEST(Edges, NoStackOfDefencesStopsMoreThanSeventyPercent) {
  Stage stage({.map = "@g",
               .perks = "defence = [{ percent = -90 }, { percent = -90 }]",
               .kind = "damage = 20"});
  EXPECT_EQ(stage.wait().hero().hp, 94);
}

TEST(Edges, CountOnlyStraightAfterTheDeedThatTheyName) {
  Stage stage(
      armed("attack = [{ while = { after = 'wait' }, percent = 100 }, { while = { after = 'step' "
            "}, damage = 1 }]",
            "@.p"));
  EXPECT_EQ(blow_of(stage.east()), 7);
  EXPECT_EQ(blow_of(stage), 6);
  stage.wait().play(command::SetFlame{Flame::Low});  // That takes no time, and so spoils nothing.
  EXPECT_EQ(blow_of(stage), 12);
}

TEST(Edges, KnowEachConditionOfTheHero) {
  const auto doubles = [](const std::string& test, const std::string& map,
                          const std::string& hero = "") {
    Script script = armed("attack = [{ while = { " + test + " }, percent = 100 }]", map);
    script.hero += "\n" + hero;
    Stage stage(script);
    return blow_of(stage) == 12;
  };
  EXPECT_TRUE(doubles("narrow = true", "@p"));
  EXPECT_FALSE(doubles("narrow = true", "...\n.@p\n..."));
  EXPECT_TRUE(doubles("crowded = true", "p@p"));
  EXPECT_FALSE(doubles("crowded = true", "@p"));
  EXPECT_TRUE(doubles("engaged = true, rested = true, unhurt = true, ground = 'floor'", "@p"));
  EXPECT_TRUE(doubles("winded = true", "@p", "fatigue = 6"));
  EXPECT_FALSE(doubles("winded = true", "@p", "fatigue = 5"));
  EXPECT_TRUE(doubles("dim = true", "@p", "flame = 'low'"));
  EXPECT_FALSE(doubles("dim = true", "@p"));
}

TEST(Edges, ChangeTheTestsTheDodgeAndTheArmour) {
  const auto odds_with = [](const std::string& edge) {
    return Stage({.map = "@g",
                  .hero = "gear = ['sword']\nfatigue = 4",
                  .perks = "attack = [{ " + edge + " }]",
                  .kind = "bonus = { armour = 2 }",
                  .rules = "stamina"})
        .view()
        .monsters.at(0)
        .odds;
  };
  const Odds plain = odds_with("");
  EXPECT_EQ(odds_with("roll = 3").miss, plain.miss - 60);
  EXPECT_EQ(odds_with("sure = true").hit, plain.hit + plain.dodge);
  EXPECT_EQ(odds_with("pierces = true").most, plain.most + 2);
  EXPECT_EQ(odds_with("fatigue = 100").most, plain.most + 4);
  EXPECT_EQ(odds_with("with = ['shot', 'heave'], percent = 100"), plain);
}

TEST(Edges, CountForSpellsByDistanceAndAreForecast) {
  Stage stage({.map = "p.@...p",
               .perks = "attack = [{ with = ['spell'], beyond = 2, percent = 50 }]",
               .power = at_spot("{ do = 'damage', dice = 10 }")});
  EXPECT_EQ(forecast_of(stage.world, stage.power(Point{6, 0})).targets.at(0).damage,
            (Range{15, 15}));
  stage.cast(Point{0, 0}).cast(Point{6, 0});
  EXPECT_EQ(stage.foe(0).hp, 90);
  EXPECT_EQ(stage.foe(1).hp, 85);
}

TEST(Edges, OfARuneCountOnlyForItsOwnArm) {
  Stage stage({.map = "p@.p",
               .hero = "gear = ['sword', { kind = 'bow', rune = 'odd' }]",
               .content = "[rune.odd]\nattack = [{ damage = 10 }]\non = [{ when = 'wound', effects "
                          "= [{ do = 'damage', dice = 1 }] }]"});
  stage.west().play(command::Fire{{3, 0}});
  EXPECT_EQ(stage.foe(0).hp, 94);
  EXPECT_EQ(stage.foe(1).hp, 84);
}

TEST(Trigger, WoundFollowsBlowsShotsAndSpellsButNotReactions) {
  Stage stage({.map = "p@.p",
               .hero = "gear = ['bow']",
               .perks = "on = [{ when = 'wound', effects = [{ do = 'damage', dice = 10 }] }]",
               .power = at_spot("{ do = 'damage', dice = 1 }")});
  stage.west().play(command::Fire{{3, 0}}).cast(Point{3, 0});
  EXPECT_EQ(stage.foe(0).hp, 88);
  EXPECT_EQ(stage.foe(1).hp, 74);
}

TEST(Trigger, SlayIsCentredOnTheVictimAndAsksOfIt) {
  const auto neighbours_health = [](const std::string& foe) {
    Stage stage({.map = "@gp",
                 .perks = "on = [{ when = 'slay', against = { status = 'slowed' }, radius = 1, "
                          "effects = [{ do = 'damage', dice = 9, who = 'enemy' }] }]",
                 .foe = "hp = 1\n" + foe});
    EXPECT_EQ(stage.east().hero().hp, 100);
    return stage.foe().hp;
  };
  EXPECT_EQ(neighbours_health("statuses = { slowed = 9 }"), 91);
  EXPECT_EQ(neighbours_health(""), 100);
}

TEST(Trigger, GuardFlareHeaveAndMissFollowTheirDeeds) {
  const auto oil_after = [](const std::string& trigger, const Command& command,
                            std::uint64_t seed) {
    Stage stage({.map = "@p",
                 .hero = "oil = 100",
                 .perks = "bonus = { thrift = 100 }\non = [{ when = '" + trigger +
                          "', effects = [{ do = 'oil', amount = 1, who = 'self' }] }]",
                 .rules = "stamina",
                 .seed = seed});
    stage.play(command);
    return std::pair(stage.world.inventory.oil - 100, stage.foe().hp < 100 ? 1 : 0);
  };
  EXPECT_EQ(oil_after("guard", command::Guard{}, 1).first, 1);
  EXPECT_EQ(oil_after("flare", command::SetFlame{Flame::High}, 1).first, 1);
  EXPECT_EQ(oil_after("flare", command::SetFlame{Flame::Low}, 1).first, 0);
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const auto [heaves, hit] = oil_after("heave", command::Heave{{1, 0}}, seed);
    EXPECT_EQ(heaves, hit);
    EXPECT_EQ(oil_after("miss", command::Heave{{1, 0}}, seed).first, 1 - hit);
  }
}

TEST(Trigger, WhatWasSummonedIsANewcomer) {
  Stage stage({.map = "g@.",
               .hero = "oil = 100",
               .perks = "bonus = { thrift = 100 }\non = [{ when = 'slay', against = { newcomer = "
                        "false }, effects = [{ do = 'oil', amount = 5, who = 'self' }] }]",
               .power = doing("{ do = 'summon', monster = 'foe', faction = 'dungeon' }"),
               .kind = "hp = 1"});
  EXPECT_EQ(stage.cast().east().world.inventory.oil, 100);
  EXPECT_EQ(stage.west().world.inventory.oil, 105);
  EXPECT_EQ(stage.foes(), 0);
}

TEST(Verb, ReadyShortensCooldowns) {
  Stage stage({.map = "@",
               .perks = "on = [{ when = 'wait', effects = [{ do = 'ready', turns = 3 }] }]",
               .power = doing("{ do = 'map' }", "cooldown = 10")});
  EXPECT_EQ(stage.cast().wait().view().hero.abilities.at(0).ready_in, 5);
}

TEST(Prices, APerkCanForbidAMoveAndAnAbilityCanNeedACondition) {
  Stage stage({.map = "@p",
               .perks = "forbids = ['guard', 'heave']",
               .power = doing("{ do = 'map' }", "while = { dim = true }"),
               .rules = "stamina"});
  EXPECT_TRUE(says(stage.refusal(command::Guard{}), "given it up"));
  EXPECT_TRUE(says(stage.refusal(command::Heave{{1, 0}}), "given it up"));
  EXPECT_TRUE(says(stage.refusal(stage.power()), "only while out of any open"));
  stage.play(command::SetFlame{Flame::Low}).cast();
}

TEST(Prices, ABurdenIsPaidOnlyForSpells) {
  const auto cost = [](const std::string& power) {
    return Stage({.map = "@",
                  .perks = "bonus = { burden = 3 }",
                  .power = doing("{ do = 'map' }", power)})
        .cast()
        .hero()
        .fatigue;
  };
  EXPECT_EQ(cost("fatigue = 2\nspell = true"), 5);
  EXPECT_EQ(cost("fatigue = 2"), 2);
}

}  // namespace
}  // namespace emberdeep
