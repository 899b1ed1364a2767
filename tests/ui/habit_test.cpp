// Errands and held keys act with nobody watching each turn, so they must stop short of harm.

#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

constexpr std::string_view kEmber = "[[item]]\nmark = '*'\nkind = 'ember'\n";

TEST(Habit, NoErrandStartsUnderFire) {
  for (const char* hero : {"hp = 2\nmax_hp = 21", "hp = 15\nmax_hp = 21"}) {
    for (const char* key : {"r", "H", ">"}) {
      Live live(scene(">..@.:..m.", hero, "slinger"));
      live.type(key);
      EXPECT_EQ(live.world.turn, 0) << key;
      EXPECT_THAT(live.log(), AnyOf(HasSubstr("can attack you"), HasSubstr("could die")));
    }
  }
}

TEST(Habit, AHunterThatCannotGetAtTheHeroIsNoBarToRest) {
  Live live(scene("@.:..m.", "hp = 15\nmax_hp = 21"));
  live.type("r");
  EXPECT_EQ(live.world.hero.hp, 21);
}

TEST(Habit, NoErrandPlaysTheTurnOnWhichAStatusKills) {
  for (const char* status : {"poisoned", "burning"}) {
    for (int hp = 1; hp <= 3; ++hp) {
      for (const char* key : {"o", "r", "L", ">"}) {
        Live live(
            scene("@..............>",
                  fmt::format("hp = {}\nmax_hp = 30\ngear = ['healing']\nstatuses = {{ {} = 9 }}",
                              hp, status)));
        for (int again = 0; again < 9; ++again) live.type(key);
        EXPECT_TRUE(live.world.hero.alive()) << status << hp << key;
      }
    }
  }
}

TEST(Habit, NoKeyRepeatsOnceAHitCouldKill) {
  for (const Key key : {Key{KeyName::Right}, Key{KeyName::Tab}, typed('.'), typed('h')}) {
    for (int seed = 0; seed < 10; ++seed) {
      Live live("depth = 3\n" + scene("......@m", "hp = 20", "orc"), "mage");
      live.world.rng = Rng(seed);
      live.hold(key, 60);
      EXPECT_TRUE(live.world.hero.alive());
      EXPECT_GT(live.world.turn, 0);
    }
  }
}

TEST(Habit, NoKeyRepeatsInACrowdThatCouldTakeHalfOfTheHerosHealth) {
  const auto hold_wait = [](Live& live) {
    // A fresh key lowers the guard that the sight of a monster has raised.
    live.press(KeyName::F12);
    live.once(Press{typed('.'), Repeat::Held});
  };
  for (const std::string_view map : {"m@m", ".@m"}) {
    Live sturdy(scene(map, "hp = 200\nmax_hp = 200"));
    const int worst = sturdy.ui.context().known.queries.peril(command::Wait{}).damage;
    hold_wait(sturdy);
    EXPECT_EQ(sturdy.world.turn, 1) << map;

    Live hurt(scene(map, fmt::format("hp = {}\nmax_hp = 200", worst * 3 / 2)));
    hold_wait(hurt);
    const bool is_crowd = map == "m@m";
    EXPECT_EQ(hurt.world.turn, is_crowd ? 0 : 1) << map;
    EXPECT_EQ(hurt.log().find("half your health") != std::string::npos, is_crowd) << map;
  }
}

TEST(Habit, AFreshPressIsAlwaysTaken) {
  Live live(scene("@m", "hp = 1\nmax_hp = 20", "orc"));
  live.once(Press{typed('.'), Repeat::Perhaps});
  live.once(Press{typed('.'), Repeat::Held});
  EXPECT_EQ(live.world.turn, 0);
  live.type(".");
  EXPECT_EQ(live.world.turn, 1);
}

TEST(Habit, AHeldKeyWalksOnWhileNothingThreatens) {
  Live live(scene("@.........", ""));
  live.hold(typed('l'), 20);
  EXPECT_EQ(live.world.hero.at.x, 9);
}

TEST(Habit, TheEndScreenIgnoresEveryRepeat) {
  Live live(scene("@=", "hp = 1"));
  live.type("ly");
  ASSERT_FALSE(live.world.hero.alive());
  for (const Key key : {typed('r'), typed('q'), Key{KeyName::Enter}}) {
    for (const Repeat repeat : {Repeat::Perhaps, Repeat::Held, Repeat::Asked})
      EXPECT_FALSE(live.ui.update(Press{key, repeat}));
  }
  EXPECT_TRUE(live.ui.update(typed('r')));
}

TEST(Habit, ADoubleClickOnTheStairsTakesNoBoon) {
  Live live(scene("@>", ""));
  live.type("l");
  live.once(PointAt{PointAt::Intent::Act, Point{1, 0}});
  ASSERT_TRUE(view_of(live.world).choice);
  const ActionId first = std::get<MenuPanel>(live.ui.model().panel).rows.at(0).id;
  live.once(Activate{first, Repeat::Held});
  EXPECT_TRUE(view_of(live.world).choice);
  live.once(Activate{first});
  EXPECT_FALSE(view_of(live.world).choice);
}

TEST(Habit, TheEmberIsTakenOnlyOnPurpose) {
  Live live("depth = 12\n" + scene("@..*", "gear = ['sword', 'dagger']") + std::string(kEmber));
  live.type("tblll");
  live.press(KeyName::Enter);
  ASSERT_EQ(live.world.floor.items.back().at, live.world.floor.items.front().at);
  live.type("oooo");
  EXPECT_EQ(live.world.floor.items.size(), 1U);
  EXPECT_FALSE(live.world.inventory.has_ember);
  EXPECT_THAT(live.log(), AllOf(HasSubstr("Press g to take the Ember"), Not(HasSubstr("Press >"))));
  live.type("g");
  EXPECT_TRUE(live.world.inventory.has_ember);
}

TEST(Habit, AnErrandRelightsTheLanternButLeavesItShuttered) {
  for (const char* key : {"o", "r", ">"}) {
    Live dark(scene("@>...........", "lantern = 'out'\nhp = 5\nmax_hp = 9"));
    dark.type(key);
    EXPECT_EQ(dark.world.inventory.lantern, Lantern::Open) << key;
    Live sneaking(scene("@>...........", "lantern = 'shuttered'\nhp = 5\nmax_hp = 9"));
    sneaking.type(key);
    EXPECT_EQ(sneaking.world.inventory.lantern, Lantern::Shuttered) << key;
  }
}

TEST(Habit, RestOutlastsAMildPoison) {
  Live live(scene("@.", "hp = 18\nmax_hp = 20\nstatuses = { poisoned = 3 }"));
  live.type("r");
  EXPECT_EQ(live.world.hero.hp, 20);
  EXPECT_THAT(live.log(), Not(HasSubstr("lantern")));
}

TEST(Habit, AnErrandWalksAwayFromWhatCannotFollow) {
  Live live(scene(">...@.m", "", "puffball"));
  live.type(">");
  EXPECT_EQ(live.world.hero.at.x, 0);
}

TEST(Habit, AHaltNamesItsCause) {
  Live flooded(scene("@.~~~~~~~~~~~~..>", ""));
  flooded.type("oo");
  EXPECT_THAT(flooded.log(),
              AllOf(HasSubstr("a hazard: the water, "), Not(HasSubstr("Nothing is left"))));
  Live afraid(scene("@m", "statuses = { afraid = 9 }"));
  afraid.press(KeyName::Tab);
  EXPECT_THAT(afraid.log(), HasSubstr("You are afraid"));
}

TEST(Habit, AnErrandStopsWhenTheOilRunsOut) {
  Live live(scene("@.....................", "oil = 3"));
  live.type("L");
  EXPECT_EQ(live.world.turn, 3);
  EXPECT_THAT(live.log(), AllOf(HasSubstr("your oil is gone"), Not(HasSubstr("to light it"))));
}

}  // namespace
}  // namespace emberdeep::ui
