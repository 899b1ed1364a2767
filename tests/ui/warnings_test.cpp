// Whatever could move the hero into harm or set it off asks first, whatever is harmless for this
// hero does not, and every number shown is the one that the rules will use.

#include "base/text.hpp"
#include "game/commands/commands.hpp"
#include "game/light/sight.hpp"
#include "ui/describe/describe.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

TEST(Warnings, AskHoweverTheHeroWouldBeMovedIntoLava) {
  struct Case {
    std::string scenario;
    std::string hero_class;
    std::string keys;  // Enter follows.
  };
  const std::vector<Case> cases{
      {scene("@m=.", ""), "rogue", "z"},
      {scene("@.=.", "boons = ['vault']"), "fighter", "zbll"},
      {scene("@.=", "gear = ['blinking']"), "fighter", "iaull"},
      {scene("@.m", "gear = ['exchange']", "bat") + "terrain = 'lava'", "fighter", "iau"}};
  for (const Case& one : cases) {
    Live live(one.scenario, one.hero_class);
    live.type(one.keys);
    live.press(KeyName::Enter);
    EXPECT_THAT(live.question(), HasSubstr("You may end up in the lava."))
        << one.scenario << live.text();
    EXPECT_EQ(live.world.turn, 0);
  }
}

TEST(Warnings, ABlowThatMayStumbleAsksByAnyInput) {
  for (const Input& input : {Input(typed('l')), Input(Key{KeyName::Tab}),
                             Input(PointAt{PointAt::Intent::Act, Point{2, 0}})}) {
    Live live(scene("=@m", "statuses = { confused = 9 }"));
    live.send(input);
    EXPECT_THAT(live.question(), HasSubstr("may stumble into the lava"));
  }
}

TEST(Warnings, AskBeforeAFlameIsSentIntoTheGasThatTheHeroStandsIn) {
  const auto in_gas = [](const std::string& hero, std::string_view keys) {
    Live live(scene("@;;m", hero), "mage");
    for (const int x : {0, 3}) live.world.floor.map.set({x, 0}, live.world.floor.map[{1, 0}]);
    look_around(live.world);
    live.ui.begin(view_of(live.world));
    live.type(keys);
    live.press(KeyName::Enter);
    return live.question();
  };
  EXPECT_NE(in_gas("", "z"), "");
  EXPECT_NE(in_gas("gear = ['kindling']", "iau"), "");
  EXPECT_NE(in_gas("gear = ['flame']", "ta"), "");
}

TEST(Warnings, AskBeforeAKillThatWouldCatchTheHeroButNotBeforeAReply) {
  const auto question = [](std::string_view monster, std::string_view hero = "") {
    Live live(scene("@m..", hero, monster, "asleep"));
    live.world.floor.monsters.at(0).hp = monster == "quillback" ? 50 : 1;
    live.type("l");
    return live.question();
  };
  EXPECT_THAT(question("bloater"), HasSubstr("caught in it"));
  EXPECT_THAT(question("puffball"), HasSubstr("the gas"));
  EXPECT_THAT(question("keg_beetle", "gear = ['smiths_apron']"), HasSubstr("caught in it"));
  EXPECT_EQ(question("quillback"), "");
  EXPECT_EQ(question("puffball", "boons = ['venom_eater']"), "");
}

TEST(Warnings, AskBeforeGasIsReleasedWhereItWillReachTheHero) {
  const auto question = [](std::string_view aim) {
    Live live(scene("@......", "gear = ['miasma']"));
    live.type("ta");
    live.type(aim);
    live.press(KeyName::Enter);
    return live.question();
  };
  EXPECT_THAT(question("l"), HasSubstr("the gas"));
  EXPECT_EQ(question("lllll"), "");
}

TEST(Warnings, ATrapIsNoShore) {
  Live live(scene("@==^#", "statuses = { levitating = 4 }") +
            "[[trap]]\nmark = '^'\nkind = 'trapdoor'");
  live.type("lll");
  EXPECT_THAT(live.question(), HasSubstr("in time"));
}

TEST(Warnings, ASlowStepOutlastsLevitation) {
  Live live(scene("@=.", "statuses = { levitating = 2, slowed = 9 }"));
  live.type("l");
  EXPECT_THAT(live.question(), HasSubstr("lava"));
}

TEST(Warnings, ComeWhileThereIsStillAWayBack) {
  for (const char* map : {"@=========.", "@:::::::::."}) {
    for (const char* slowed : {"", ", slowed = 30"}) {
      for (int turns = 2; turns <= 8; ++turns) {
        SCOPED_TRACE(fmt::format("{} {} {}", map, slowed, turns));
        Live live(scene(map, fmt::format("statuses = {{ levitating = {}{} }}", turns, slowed)));
        const int hp = live.world.hero.hp;
        for (int i = 0; i < 9 && live.question().empty(); ++i) live.type("l");
        ASSERT_NE(live.question(), "");
        live.type("n");
        for (int x = live.world.hero.at.x; x > 0; --x) live.type("h");
        EXPECT_EQ(live.world.hero.at, Point());
        EXPECT_EQ(live.world.hero.hp, hp);
        EXPECT_EQ(live.world.floor.depth, 1);
      }
    }
  }
}

TEST(Warnings, SayWhenThereIsNoTimeLeftToLinger) {
  Live live(scene("@=========.", "statuses = { levitating = 9 }"));
  live.type("ll");
  EXPECT_THAT(live.log(), Not(HasSubstr("make for safe ground")));
  for (int i = 0; i < 9 && live.question().empty(); ++i) live.type(".");
  EXPECT_THAT(live.log(), HasSubstr("make for safe ground now"));
  EXPECT_THAT(live.question(), HasSubstr("would not get clear of the lava in time"));
}

TEST(Warnings, ACrossingThatThereIsTimeForAsksNothing) {
  Live live(scene("@====.", "statuses = { levitating = 6 }"));
  live.type("lllll");
  EXPECT_EQ(live.world.hero.at.x, 5);
}

TEST(Warnings, WhatIsHarmlessForThisHeroAsksNothing) {
  const auto trap = [](std::string_view kind) {
    return fmt::format("[[trap]]\nmark = '^'\nkind = '{}'\n", kind);
  };
  for (const std::string& scenario :
       {scene("@~", "gear = ['silver_wick']"), scene("@%", "boons = ['light_step']"),
        scene("@;", "boons = ['venom_eater']"),
        scene("@^", "boons = ['light_step']") + trap("spike_trap"),
        scene("@^", "boons = ['venom_eater']") + trap("gas_trap"),
        scene("@^", "statuses = { levitating = 9 }") + trap("trapdoor")}) {
    Live live(scenario);
    live.type("l");
    EXPECT_EQ(live.world.hero.at.x, 1) << scenario << live.question();
  }
}

TEST(Warnings, AutoPlayCrossesWhatIsHarmlessForThisHero) {
  Live fighting(scene("@%..m", "boons = ['light_step']", "goblin", "asleep"));
  fighting.once(kTab);  // Whether the fight plays on from there is up to the dice.
  EXPECT_EQ(fighting.world.hero.at.x, 1);
  Live wading(scene("@~~>", "gear = ['silver_wick']"));
  wading.type(">");
  EXPECT_EQ(wading.world.hero.at.x, 3);
}

TEST(Numbers, AShotHasOddsJustWhenItCanBeFired) {
  int shots = 0;
  for (int gap = 0; gap < 8; ++gap) {
    const Live live(
        scene("@" + std::string(gap, '.') + "m&", "gear = ['shortbow']", "goblin", "asleep"));
    const View view = view_of(live.world);
    const MonsterView& sleeper = view.monsters.at(0);
    EXPECT_EQ(sleeper.shot.has_value(), !check(live.world, command::Fire{sleeper.at})) << gap;
    shots += sleeper.shot ? 1 : 0;
  }
  EXPECT_GT(shots, 0);
  EXPECT_LT(shots, 8);
}

TEST(Numbers, AnAbilityHasOneCostWhereverItIsShown) {
  Live live(scene("@..m", "boons = ['easy_casting', 'arc']"), "mage");
  const AbilityView bolt = view_of(live.world).hero.abilities.at(0);
  ASSERT_LT(bolt.cost, live.world.content->abilities[bolt.kind].fatigue);
  live.type("z");
  EXPECT_THAT(live.text(), HasSubstr(fmt::format("Firebolt  {} fatigue", bolt.cost)));
  EXPECT_THAT(joined(live.ui.context().known.catalogue.abilities[bolt.kind].about, " "),
              HasSubstr(fmt::format("Costs {} fatigue", bolt.cost)));
}

TEST(Numbers, AimingSaysWhatABossShrugsOff) {
  const auto aiming = [](std::string_view monster, std::string_view hero_class,
                         std::string_view hero, std::string_view keys) {
    Live live(scene(".@m.", hero, monster), hero_class);
    live.type(keys);
    return std::get<AimPanel>(live.ui.model().panel).targets.at(0).text;
  };
  EXPECT_THAT(aiming("goblin", "rogue", "", "z"), HasSubstr("left unaware"));
  EXPECT_THAT(aiming("tallow_king", "rogue", "", "z"), Not(HasSubstr("unaware")));
  EXPECT_THAT(aiming("goblin", "mage", "boons = ['lull']", "zb"), HasSubstr("left unaware"));
  EXPECT_THAT(aiming("tallow_king", "mage", "boons = ['lull']", "zb"), HasSubstr("no effect"));
  const ItemKind slumber = kind_in(game_catalogue().items, "slumber");
  EXPECT_THAT(joined(game_catalogue().items[slumber].about, " "), HasSubstr("any but a boss"));
}

TEST(Numbers, TheOddsOfAnAttackAllowForWhatAilsTheHero) {
  const auto shown = [](std::string_view statuses) {
    const Live live(
        scene("...\n.@m\n...", fmt::format("statuses = {{ {} }}", statuses), "goblin", "asleep"));
    return live.ui.model().hud->creatures.at(0).health.value;
  };
  EXPECT_EQ(shown(""), "hit 100%");
  EXPECT_EQ(shown("confused = 9"), "hit 56.25%");
  EXPECT_EQ(shown("afraid = 9"), "no attack");
}

TEST(Numbers, ASpellsLeastDamageIsThatOfAHit) {
  const Live live(scene("@..m", ""), "mage");
  const Knowledge known = live.ui.context().known;
  const Odds odds = pilot::attack_on(known, known.view.monsters.at(0)).value().odds;
  EXPECT_GT(odds.miss, 0);
  EXPECT_GT(odds.least, 0);
}

TEST(Numbers, TheSidebarHasTheOddsOfWhatAutoFightDoes) {
  struct Case {
    std::string map;
    std::string hero_class;
    std::string verb;
  };
  for (const Case& one : {Case{"@..m", "mage", "cast"}, Case{"@..m", "ranger", "shoot"},
                          Case{"@m", "fighter", "hit"}}) {
    Live live(scene(one.map, one.verb == "shoot" ? "gear = ['shortbow']" : ""), one.hero_class);
    const std::string shown = live.ui.model().hud->creatures.at(0).health.value;
    Impact impact;
    std::string verb;
    live.on_command = [&](const Command& command) {
      impact = forecast_of(live.world, command).targets.at(0);
      verb = std::holds_alternative<command::Heave>(command) ? "heave" : one.verb;
    };
    live.once(kTab);
    const int ways = impact.odds ? impact.odds->hit
                                 : impact.harmed.millionths / (Chance::kCertain / Odds::kWays);
    EXPECT_EQ(shown, verb + " " + percentage(ways));
  }
}

}  // namespace
}  // namespace emberdeep::ui
