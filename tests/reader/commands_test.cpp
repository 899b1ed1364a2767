#include "reader/dialogue.hpp"

namespace emberdeep {
namespace {

constexpr std::string_view kStoreroom = R"(map = """
###########
#......g..#
#.........#
#.........#
#.!..@=..>#
#.........#
#####+#####
#.........#
###########
"""
[hero]
hp = 500
statuses = { invisible = 900 }
gear = ["sword", "shortbow", "flame", { kind = "dart", count = 3 }, "identify",
        { kind = "haste", known = false }, { kind = "tar", known = false }]

[[monster]]
mark = "g"
kind = "goblin"
state = "asleep"
hp = 500

[[item]]
mark = "!"
kind = "mace"
)";

struct ReaderCommands : testing::Test {
  const std::string& ask(std::string_view line) { return game.ask(line); }

  TempDir home;
  Dialogue game{home, on_floor(home, kStoreroom)};
};

TEST_F(ReaderCommands, ListsWhatIsAboutWithoutTakingATurn) {
  EXPECT_THAT(game.reply(), HasSubstr("\ngoblin, 3 north 2 east, asleep\n"));
  EXPECT_EQ(ask("enemies"),
            "1. goblin, 3 north 2 east, asleep, health 500 of 500\n"
            "Your shot hits 100 percent for 1 to 6. It hits 30 percent for 1 to 4.\n");
  EXPECT_THAT(ask("examine 1"), HasSubstr("You strike it\nHit "));
  EXPECT_EQ(ask("items"), "1. mace, 3 west\n");
  EXPECT_THAT(ask("1"), HasSubstr("A mace, 3 west."));
  EXPECT_THAT(ask("exits"), AllOf(HasSubstr("door, 2 south\n"), HasSubstr("down, 4 east\n")));
  EXPECT_THAT(ask("around"),
              AllOf(HasSubstr("East: lava."), HasSubstr("West: 4 steps, then wall.")));
  EXPECT_THAT(ask("character"), HasSubstr("Abilities"));
  EXPECT_THAT(ask("discoveries"), HasSubstr("Potion of flame"));
  EXPECT_THAT(ask("help rules"), HasSubstr("The lantern."));
  EXPECT_THAT(ask("status"), AllOf(HasSubstr("Health 500 of 500."), HasSubstr("turn 0.")));
}

TEST_F(ReaderCommands, SaysEachThingOnce) {
  EXPECT_EQ(ask("west"), "Moved 1 west.\n");
  EXPECT_EQ(ask("wait"), "A turn passes.\n");
  EXPECT_EQ(ask("lantern"),
            "You shutter your lantern.\nNo enemy is in view now.\nYou are unlit.\n");
  ask("lantern");
  EXPECT_THAT(ask("w"), Not(HasSubstr("lantern")));
  for (const char* once : {"mace,", "stairs down,", "door,", "The Ember lies", "Floor 1."})
    EXPECT_EQ(times_in(game.transcript(), once), 1) << once << " in\n" << game.transcript();
  EXPECT_THAT(ask("messages"), HasSubstr("You shutter your lantern.\n"));
}

TEST_F(ReaderCommands, ARepeatedMessageIsStillHeard) {
  const std::string refusal = ask("pick up");
  EXPECT_NE(refusal, "");
  EXPECT_EQ(ask("pick up"), refusal);
}

TEST_F(ReaderCommands, LeavingAMenuCancelsNothing) {
  ask("pack");
  EXPECT_THAT(ask("back"), testing::StartsWith("Closed.\n"));
}

TEST_F(ReaderCommands, AWarningCannotBeAnsweredAhead) {
  EXPECT_EQ(ask("east yes"), "Step into the lava?\nType yes or no.\n");
  EXPECT_EQ(ask("east"), "Type yes or no.\n");
  EXPECT_EQ(ask("no"), "Cancelled.\n");
  EXPECT_THAT(ask("drink flame"), HasSubstr("It is better thrown at an enemy."));
  ask("n");
  EXPECT_THAT(ask("throw flame north"), HasSubstr("You would be caught in it too."));
  ask("back");
  EXPECT_THAT(ask("status"), HasSubstr("turn 0."));
}

TEST_F(ReaderCommands, MenusAndTargetsGoByNumber) {
  EXPECT_THAT(ask("pack"), HasSubstr("1. sword (in use)\n2. shortbow (in use)\n"));
  EXPECT_THAT(ask("99"), HasSubstr("There is no number 99"));
  EXPECT_THAT(ask("4"), HasSubstr("1. Throw\n"));
  EXPECT_THAT(ask("1"), HasSubstr("1. A goblin, health 500 of 500"));
  EXPECT_THAT(ask("1"), HasSubstr("You throw a dart."));
  EXPECT_THAT(ask("fire 1"), HasSubstr("goblin"));
  EXPECT_THAT(ask("status"), HasSubstr("turn 2."));
}

TEST_F(ReaderCommands, AChoiceWaitsForItsAnswer) {
  EXPECT_THAT(ask("read identify"), HasSubstr("Identify which item?\n1. "));
  EXPECT_THAT(ask("explore"), HasSubstr("Type a number"));
  EXPECT_THAT(ask("status"), Not(HasSubstr("Identify which")));
  EXPECT_THAT(ask("1"), HasSubstr("is a potion of haste."));
}

TEST_F(ReaderCommands, ACommandClosesAnOpenMenu) {
  ask("pack");
  EXPECT_EQ(ask("w"), "Moved 1 west.\n");
}

TEST_F(ReaderCommands, TravelsAndHandlesThingsByName) {
  EXPECT_THAT(ask("w 3"), HasSubstr("Moved 3 west."));
  EXPECT_THAT(ask("get"), HasSubstr("You pick up a mace."));
  EXPECT_THAT(ask("Wield Mace\r"), HasSubstr("You wield a mace."));
  EXPECT_THAT(ask("drop sword"), HasSubstr("You drop a sword."));
  EXPECT_THAT(ask("run north"), HasSubstr(" north."));
  EXPECT_THAT(ask("descend"), HasSubstr("You reach the stairs down."));
}

TEST_F(ReaderCommands, BadInputIsNamedAndCostsNothing) {
  EXPECT_THAT(ask("explroe"), HasSubstr("The nearest is explore"));
  EXPECT_THAT(ask("\x1b[2J{}"), HasSubstr("is not a command"));
  EXPECT_THAT(ask("go 900 north"), HasSubstr("beyond the edge"));
  EXPECT_THAT(ask("examine 3"), HasSubstr("needs a list"));
  EXPECT_THAT(ask(std::string(200'000, 'n')), HasSubstr("the limit is 64 KiB"));
  EXPECT_EQ(ask(""), "");
  EXPECT_THAT(ask("status"), HasSubstr("turn 0."));
}

TEST(ReaderKeys, NoCommandNeedsOne) {
  const TempDir home;
  home.write("settings.toml", "[keys]\npack = []\nwest = []\nnorth = []\n");
  Dialogue game(home, on_floor(home, kStoreroom));
  EXPECT_THAT(game.ask("drop sword"), HasSubstr("You drop a sword."));
  EXPECT_THAT(game.ask("west"), HasSubstr("Moved 1 west."));
  EXPECT_THAT(game.ask("run north"), HasSubstr(" north."));
}

TEST(ReaderAllies, AreToldOnceAndAreNoEnemies) {
  const TempDir home;
  Dialogue game(
      home,
      on_floor(home, "map = '@.a..'\n[[monster]]\nmark = 'a'\nkind = 'orc'\nfaction = 'hero'\n"));
  EXPECT_THAT(game.reply(), HasSubstr("orc, 2 east, your ally\n"));
  EXPECT_EQ(game.ask("enemies"), "No enemy is in view.\n");
  EXPECT_EQ(game.ask("look"), "1. orc, 2 east, your ally\n");
  EXPECT_THAT(game.ask("examine 1"), HasSubstr("It fights on your side."));
  EXPECT_EQ(game.ask("attack orc"), "No enemy is there.\n");
  EXPECT_THAT(game.ask("wait"), Not(HasSubstr("your ally")));
}

Dialogue with_frost(const TempDir& home, std::string_view scenario) {
  std::vector<std::string> flags = on_floor(home, scenario);
  flags.insert(flags.end(), {"--mod", EMBERDEEP_SOURCE "/examples/frost"});
  return {home, flags};
}

TEST(ReaderMods, ASlideIsAskedAboutWithWhereItEnds) {
  const TempDir home;
  Dialogue game = with_frost(home, "map = '..ii@ii='\nterrain = [{ mark = 'i', kind = 'ice' }]");
  EXPECT_THAT(game.ask("east"), HasSubstr("Step into the ice? You may end up in the lava.\n"));
  game.ask("no");
  EXPECT_THAT(game.ask("west"), HasSubstr("Step into the ice? It will carry you on.\n"));
}

TEST(ReaderMods, AFrozenHeroIsToldToWait) {
  const TempDir home;
  Dialogue game = with_frost(home, "map = '@....'\nhero = { statuses = { frozen = 9 } }");
  for (const char* line : {"wait", "explore"})
    EXPECT_THAT(game.ask(line), HasSubstr("You cannot act. Type wait")) << line;
  EXPECT_THAT(game.ask("east"), HasSubstr("You are frozen, and can only wait."));
}

TEST(ReaderPipe, TakesAWholeScriptAndRepeatsOnRequest) {
  const TempDir home;
  const Finished run = run_program(
      {EMBERDEEP_BINARY, "--reader", "--scenario", home.write("floor.toml", kStoreroom)},
      "\xEF\xBB\xBFwest\r\nagain", {{"EMBERDEEP_HOME", home.path()}});
  EXPECT_EQ(run.status, 0) << run.err;
  EXPECT_THAT(run.out, testing::EndsWith("Moved 1 west.\nMoved 1 west.\n"));
}

TEST(ReaderMarks, SayWhichStepsLeadClear) {
  const TempDir home;
  Dialogue game(home, on_floor(home, R"(map = """
#########
#.......#
#...@O..#
#.......#
#########
"""
[hero]
hp = 5000

[[monster]]
mark = "O"
kind = "ogre"
state = "hunting"
)"));
  for (int turn = 0; turn < 200 && !game.said("lands on you"); ++turn) game.ask("wait");
  const std::size_t advice = game.reply().find("! Step ");
  ASSERT_NE(advice, std::string::npos) << game.transcript();
  const std::string steps = game.reply().substr(advice + 7);
  EXPECT_THAT(game.ask(steps.substr(0, steps.find_first_of(", ."))), HasSubstr("Moved "));
  EXPECT_THAT(game.reply(), Not(HasSubstr("lands on you")));
}

TEST(ReaderSteps, StopWhenAnEnemyAppears) {
  const TempDir home;
  Dialogue game(home, on_floor(home, R"(map = """
############
#@.+......g#
############
"""
[[monster]]
mark = "g"
kind = "goblin"
)"));
  EXPECT_THAT(game.ask("east 8"), HasSubstr("goblin, "));
  EXPECT_THAT(game.ask("status"), HasSubstr("turn 2."));
}

TEST_F(ReaderCommands, ARowOfStepsEndsAtTheFirstRefusal) {
  EXPECT_THAT(ask("n 30"),
              testing::AllOf(HasSubstr("wall in the way"), testing::Not(HasSubstr("times"))));
}

}  // namespace
}  // namespace emberdeep
