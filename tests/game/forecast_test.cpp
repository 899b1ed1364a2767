#include "game/queries/queries.hpp"
#include "support/stage.hpp"

namespace emberdeep {
namespace {

Forecast stepping_east(const Script& script) {
  return forecast_of(Stage(script).world, command::Move{Direction::E});
}

Forecast casting(const Script& script, std::optional<Point> target = {}) {
  const Stage stage(script);
  return forecast_of(stage.world, stage.power(target));
}

std::vector<HazardSource> sources_of(const Forecast& forecast) {
  std::vector<HazardSource> sources;
  sources.reserve(forecast.hazards.size());
  for (const Hazard& hazard : forecast.hazards) sources.push_back(hazard.source);
  return sources;
}

TEST(Forecast, GivesTheOddsOfEachRuleSet) {
  for (const std::string rules : {"stamina", "classic", "brawl"}) {
    const Stage stage({.map = "@g", .hero = "gear = ['sword']", .rules = rules});
    const Forecast forecast = forecast_of(stage.world, command::Attack{{1, 0}});
    EXPECT_TRUE(forecast.exact);
    EXPECT_EQ(forecast.targets.at(0).odds, stage.view().monsters.at(0).odds) << rules;
    EXPECT_EQ(forecast.hero.damage.most > 0, rules == "brawl") << "only there does it strike back";
    EXPECT_FALSE(forecast.is_risky());
  }
}

TEST(Forecast, GivesExactChancesForAnyEffects) {
  // The foe resists on 8 faces of 20, and 2d6 reaches 10 in 6 ways of 36.
  const Forecast forecast =
      casting({.map = "@.g",
               .power = at_spot("{ do = 'damage', dice = '2d6', resist = 'wl' }, { do = 'status', "
                                "status = 'blind', turns = 2, chance = 30 }"),
               .foe = "hp = 10"},
              {{2, 0}});
  const Impact& foe = forecast.targets.at(0);
  EXPECT_EQ(foe.damage, (Range{0, 10}));
  EXPECT_EQ(foe.harmed.millionths, 600'000);
  EXPECT_EQ(foe.killed.millionths, 100'000);
  EXPECT_EQ(foe.statuses[status_named("blind")].millionths, 270'000);
}

TEST(Forecast, SaysWhenThereAreTooManyWaysToTryEach) {
  const Forecast forecast =
      casting({.map = "ggg\ng@g\nggg",
               .power = doing("{ do = 'damage', dice = '2d6', resist = 'wl' }", "radius = 1")});
  EXPECT_FALSE(forecast.exact);
  ASSERT_EQ(forecast.targets.size(), 8U);
  for (const Impact& foe : forecast.targets) {
    EXPECT_EQ(foe.damage, (Range{0, 12}));
    EXPECT_EQ(foe.harmed.millionths, 600'000);
  }
}

TEST(Forecast, GivesTheCostThatTheRulesWillTake) {
  const Forecast forecast =
      casting({.map = "@.p",
               .perks = "bonus = { discount = 1 }",
               .power = doing("{ do = 'oil', amount = -40 }", "fatigue = 6")});
  EXPECT_EQ(forecast.fatigue, (Range{5, 5}));
  EXPECT_EQ(forecast.oil, (Range{41, 41}));
  // With no enemy about, whether the flame burns hangs on what comes to light.
  EXPECT_EQ(forecast_of(Stage({.map = "@."}).world, command::Move{Direction::E}).oil,
            (Range{0, 1}));
  EXPECT_FALSE(forecast_of(Stage({.map = "@"}).world, command::TendLantern{}).takes_turn);
}

TEST(Forecast, NamesTheHazardHoweverTheHeroGetsThere) {
  const Forecast tumble = casting({.map = "@g=", .power = at_spot("{ do = 'tumble' }")}, {{1, 0}});
  EXPECT_EQ(tumble.ends, (std::vector<Point>{{2, 0}}));
  EXPECT_EQ(tumble.hazards,
            (std::vector<Hazard>{{{2, 0}, HazardSource::Terrain, Danger::Wounds, kLava}}));
  EXPECT_GE(tumble.hero.damage.least, 100 / lava_share());

  const Forecast stumble = stepping_east({.map = ":@g", .hero = "statuses = { confused = 5 }"});
  EXPECT_TRUE(stumble.stumbles && stumble.leaves_floor && stumble.is_risky());
  EXPECT_EQ(stumble.hero.harmed.millionths, 62'500);

  EXPECT_TRUE(
      stepping_east({.map = "@=", .hero = "statuses = { levitating = 2, slowed = 9 }"}).is_risky());
  EXPECT_EQ(sources_of(stepping_east({.map = "@^"})), std::vector{HazardSource::Trap});
  EXPECT_EQ(sources_of(stepping_east({.map = "@;"})), std::vector{HazardSource::Gas});
  EXPECT_TRUE(stepping_east({.map = "@~"}).douses);
  EXPECT_TRUE(stepping_east({.map = "@&."}).topples);
}

TEST(Forecast, FindsNoHazardInWhatIsHarmlessToThisHero) {
  EXPECT_FALSE(stepping_east({.map = "@=", .hero = "statuses = { levitating = 2 }"}).is_risky());
  EXPECT_FALSE(stepping_east({.map = "@~", .perks = "traits = ['sealed_lantern']"}).is_risky());
  EXPECT_FALSE(
      stepping_east({.map = "@~", .hero = "lantern = 'shuttered'\nstatuses = { burning = 3 }"})
          .is_risky());
  EXPECT_FALSE(stepping_east({.map = "@%", .perks = "traits = ['web_walker']"}).is_risky());
  EXPECT_FALSE(stepping_east({.map = "@;", .perks = "immune = ['poisoned']"}).is_risky());
  EXPECT_FALSE(stepping_east({.map = "@^", .perks = "traits = ['light_footed']"}).is_risky());
}

TEST(Forecast, KnowsWhenTheHeroIsInTheWayOfAnEffect) {
  const std::string bolt = doing("{ do = 'damage', dice = 1, element = 'fire' }", "aim = 'bolt'");
  Stage stage({.map = "@;;p", .power = bolt});
  EXPECT_FALSE(forecast_of(stage.world, stage.power({{2, 0}})).backfires);
  EXPECT_TRUE(forecast_of(stage.east().world, stage.power({{2, 0}})).backfires);
}

TEST(Forecast, CountsWhatTheHerosOwnPerksDoToTheHero) {
  const auto cursed = [](const std::string& when) {
    return "on = [{ when = '" + when +
           "', effects = [{ do = 'damage', dice = 4, who = 'self' }] }]";
  };
  EXPECT_TRUE(stepping_east({.map = "@p", .perks = cursed("hit")}).backfires);
  EXPECT_FALSE(stepping_east({.map = "@.", .perks = cursed("hit")}).backfires);
  Stage stage({.map = "@>", .perks = cursed("descend")});
  EXPECT_TRUE(forecast_of(stage.east().world, command::Descend{}).backfires);
}

TEST(Forecast, SaysThatNothingWouldComeOfIt) {
  const Forecast forecast = casting(
      {.map = "@g", .power = at_spot("{ do = 'sleep' }"), .kind = "traits = ['boss']"}, {{1, 0}});
  EXPECT_FALSE(forecast.targets.at(0).affected);
}

TEST(Forecast, TellsNothingOfAnUnknownItemOrARefusedCommand) {
  const Stage stage({.map = "@.g", .hero = "gear = [{ kind = 'venom', known = false }]"});
  const Forecast drink = forecast_of(stage.world, command::Use{0});
  EXPECT_TRUE(drink.unknown);
  EXPECT_FALSE(drink.is_risky() || drink.hero.affected);
  EXPECT_TRUE(forecast_of(stage.world, command::Fire{{2, 0}}).refusal->is(Refusal::NoBow));
}

TEST(Hazards, CountLastingProtectionOnlyWhenAskedTo) {
  const Stage stage(
      {.map = "@%=", .hero = "statuses = { levitating = 9 }", .perks = "traits = ['web_walker']"});
  EXPECT_EQ(hazards_at(stage.world, {1, 0}, Protection::None).size(), 1U);
  EXPECT_TRUE(hazards_at(stage.world, {1, 0}, Protection::Lasting).empty());
  EXPECT_EQ(passable_cells(stage.world, Danger::None, Protection::Lasting).count(), 2);
  EXPECT_EQ(passable_cells(stage.world, Danger::Wounds, Protection::None).count(), 3);
}

TEST(Forecast, CountsWhatTimeDoesToMonsters) {
  const Stage stage({.map = "@.g", .foe = "hp = 1\nstatuses = { poisoned = 3 }"});
  EXPECT_EQ(forecast_of(stage.world, command::Wait{}).targets.at(0).killed.millionths,
            Chance::kCertain);
}

}  // namespace

}  // namespace emberdeep
