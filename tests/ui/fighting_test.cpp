// Guard, heave, the fight that plays itself, and the key that repeats.

#include "support/floors.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

// Notes each command that is played.
struct Watched : Live {
  explicit Watched(const std::string& scenario, std::string_view hero_class = "fighter")
      : Live(scenario, hero_class) {
    on_command = [this](const Command& command) { commands.push_back(command); };
  }
  std::vector<Command> commands;
};

TEST(Breath, TheKeysAreOfferedBesideAFoeAndTheOddsAreExamined) {
  EXPECT_THAT(Live(scene("@...m", "")).text(), Not(AnyOf(HasSubstr("heave"), HasSubstr("guard"))));
  Watched live(scene("@m", "hp = 500"));
  EXPECT_THAT(live.text(), AllOf(HasSubstr("v heave"), HasSubstr("p guard")));
  live.type("x");
  EXPECT_THAT(live.text(), AllOf(HasSubstr("You heave: hit"), HasSubstr("If you guard: hit")));
  live.type("xpv");
  ASSERT_EQ(live.commands.size(), 2U);
  EXPECT_TRUE(std::holds_alternative<command::Guard>(live.commands[0]));
  EXPECT_TRUE(std::holds_alternative<command::Heave>(live.commands[1]));
}

TEST(Breath, AHeaveGoesForTheExhaustedFoeAndOtherwiseAsks) {
  Watched live(scene("a@b", "hp = 500") + hunter('a', "goblin") +
               hunter('b', "goblin", "stamina = 3\nfatigue = 6"));
  EXPECT_EQ(live.ui.model().map->cells[Point(2, 0)].creature->icon.symbol.role, Role::Spent);
  EXPECT_THAT(live.text(), AllOf(HasSubstr("exhausted(3)"), HasSubstr("v HEAVE")));
  live.type("v");
  EXPECT_EQ(std::get<command::Heave>(live.commands.at(0)).target, (Point{2, 0}));

  Live even(scene("m@m", "hp = 500"));
  even.type("v");
  EXPECT_TRUE(std::holds_alternative<AimPanel>(even.ui.model().panel));
}

TEST(Breath, AStanceShowsAtAGlance) {
  View view = drawn_view({"g@g"});
  view.monsters[0].stances.add(Stance::Guarding);
  view.monsters[1].stances.add(Stance::Heaving);
  const Harness harness(view);
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("guarding"), HasSubstr("about to heave")));
  EXPECT_TRUE(harness.cell(view.monsters[0].at).creature->guarding);
  EXPECT_TRUE(harness.cell(view.monsters[1].at).creature->winding_up);
}

TEST(Breath, OtherRulesOfferNeitherMoveAndSaySo) {
  for (const char* rules : {"classic", "brawl"}) {
    View view = drawn_view({"@g"});
    view.rules = kind_in(game_catalogue().rules, rules);
    Harness harness(view);
    EXPECT_THAT(harness.text(), Not(AnyOf(HasSubstr("heave"), HasSubstr("guard"))));
    harness.type("?");
    harness.click_on("Breath");
    EXPECT_THAT(harness.text(), HasSubstr("rules have neither"));
  }
}

TEST(OneKey, AnEasyFightIsPlayedToItsEnd) {
  Watched live(scene("@...a", "hp = 900\nst = 16\ngear = ['sword']") +
               hunter('a', "goblin", "hp = 12"));
  live.press(KeyName::Tab);
  EXPECT_GT(live.commands.size(), 2U);
  EXPECT_EQ(view_of(live.world).kills, 1);
}

TEST(OneKey, AHardFightStopsAtEachWoundAndLeavesTheNextKeyAlone) {
  Watched live(scene("@a", "hp = 60") + hunter('a', "goblin", "hp = 900"));
  int presses = 0;
  for (; live.world.hero.hp > 45; ++presses) {
    const int health = live.world.hero.hp;
    live.once(kTab);
    while (live.ui.context().auto_play.active()) {
      ASSERT_GE(live.world.hero.hp, health);
      live.once(Idle{});
    }
    live.send(Idle{});
  }
  EXPECT_LT(presses, std::ssize(live.commands));
}

TEST(OneKey, WaitsForAFoeThatIsComing) {
  Watched live(scene("@......a", "hp = 40") + hunter('a', "goblin", "hp = 900"));
  live.press(KeyName::Tab);
  EXPECT_EQ(live.world.hero.at.x, 0);
  EXPECT_EQ(live.world.floor.monsters.front().at.x, 1);
}

TEST(OneKey, WalksOneStepAtATimeToAHardFoeThatHangsBack) {
  Watched live(scene("@......m", "hp = 12", "slinger"));
  live.press(KeyName::Tab);
  EXPECT_EQ(live.commands.size(), 1U);
  EXPECT_EQ(live.world.hero.at.x, 1);
  EXPECT_THAT(live.log(), Not(HasSubstr("next move is yours")));
}

TEST(OneKey, ARefusalToFightSaysWhy) {
  Live live(scene("@m", "hp = 20\nfatigue = 20"));
  live.world.floor.monsters.front().stances.add(Stance::Heaving);
  live.ui.begin(view_of(live.world));
  live.press(KeyName::Tab);
  EXPECT_THAT(live.log(), HasSubstr("a heave is coming, and you are exhausted."));
}

TEST(OneKey, RepeatsAWandAtTheSameCreature) {
  Watched live(scene("@......a", "hp = 500\ngear = ['sparks']") +
               hunter('a', "goblin", "hp = 500"));
  live.type("iau");
  live.press(KeyName::Enter);
  const Point moved_to = view_of(live.world).monsters.front().at;
  live.type(";");
  EXPECT_EQ(std::get<command::Use>(live.commands.at(1)).target, moved_to);
}

TEST(OneKey, AnyOtherKeyStopsAFight) {
  Watched live(scene("@......a", "hp = 900") + hunter('a', "goblin", "hp = 12"));
  live.once(kTab);
  live.once(kTab);
  EXPECT_EQ(live.commands.size(), 2U);
  live.type("h");
  EXPECT_EQ(live.commands.size(), 2U);
  EXPECT_THAT(live.log(), HasSubstr("You stop."));
}

TEST(OneKey, RepeatsAThrowAtTheSameCreatureUntilNoneIsLeft) {
  Watched live(scene("a......@....b", "hp = 500\ngear = [{ kind = 'dart', count = 2 }]") +
               hunter('a', "goblin", "hp = 500") + hunter('b', "goblin", "hp = 500"));
  live.type(";");
  EXPECT_THAT(live.log(), HasSubstr("no ability or throw to repeat"));
  live.type("ta");
  live.press(KeyName::Enter);
  const Point moved_to = view_of(live.world).monsters.front().at;
  live.type(";;");
  ASSERT_EQ(live.commands.size(), 2U);
  EXPECT_EQ(std::get<command::Throw>(live.commands[1]).target, moved_to);
  EXPECT_THAT(live.log(), HasSubstr("no more of those"));
}

TEST(OneKey, ARepeatAimsAfreshOnceItsCreatureIsGone) {
  Live live(scene("@...m", "hp = 500\ngear = [{ kind = 'dart', count = 2 }]"));
  live.type("tah");
  live.press(KeyName::Enter);
  live.type(";");
  EXPECT_TRUE(std::holds_alternative<AimPanel>(live.ui.model().panel));
}

TEST(OneKey, ExploringFollowsThePlayersRules) {
  const std::string floor =
      scene("@..p..", "hp = 5\nmax_hp = 9") + "[[item]]\nmark = 'p'\nkind = 'healing'\n";
  Live usual(floor);
  usual.type("o");
  EXPECT_TRUE(usual.world.floor.items.empty());
  EXPECT_THAT(usual.log(), Not(HasSubstr("Resting took")));

  Live choosy(floor);
  choosy.type("Orpa");
  choosy.press(KeyName::Escape);
  choosy.press(KeyName::Escape);
  choosy.type("o");
  EXPECT_EQ(choosy.world.hero.hp, 9);
  EXPECT_EQ(choosy.world.floor.items.size(), 1U);
  EXPECT_THAT(choosy.log(), HasSubstr("Resting took"));
}

}  // namespace
}  // namespace emberdeep::ui
