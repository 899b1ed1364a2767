#include "reader/dialogue.hpp"
#include "support/floors.hpp"

namespace emberdeep {
namespace {

using testing::StartsWith;

void hold_enter(Dialogue& game) {
  for (int repeat = 0; repeat < 40; ++repeat) game.ask("");
}

TEST(ReaderRepeats, AnEmptyLineRepeatsTheLastOrderButNoQuestion) {
  const TempDir home;
  Dialogue game(home, on_floor(home, "map = '@........'"), Typist::Person);
  EXPECT_EQ(game.ask(""), "There is no order to repeat.\n");
  game.ask("east");
  game.ask("look");
  EXPECT_EQ(game.ask(""), "Moved 1 east.\n");
  game.ask("east 2");
  EXPECT_EQ(game.ask(""), "Moved 2 east.\n");
}

TEST(ReaderRepeats, ThroughAPipeAnEmptyLineDoesNothing) {
  const TempDir home;
  Dialogue game(home, on_floor(home, "map = '@........'"));
  game.ask("east");
  EXPECT_EQ(game.ask(""), "");
  EXPECT_EQ(game.turn(), 1);
}

TEST(ReaderRepeats, AFightIsTypedOnce) {
  const TempDir home;
  Dialogue game(home,
                on_floor(home, drawn("@..g", "hp = 500\ngear = ['sword']") + hunter('g', "goblin")),
                Typist::Person);
  game.ask("fight");
  hold_enter(game);
  EXPECT_THAT(game.transcript(), HasSubstr("The goblin dies."));
}

TEST(ReaderRepeats, AShotKeepsItsTargetAndEndsWithIt) {
  const TempDir home;
  Dialogue game(home,
                on_floor(home, drawn("r.@...r", "hp = 500\nag = 18\ngear = ['shortbow']") +
                                   hunter('r', "rat", "hp = 12\nstatuses = { stuck = 900 }")),
                Typist::Person);
  game.ask("fire second rat");
  hold_enter(game);
  EXPECT_THAT(game.transcript(), HasSubstr("The second rat dies."));
  EXPECT_THAT(game.ask("enemies"),
              HasSubstr("1. first rat, 2 west, hunting, stuck, health 12 of 12"));
}

TEST(ReaderRepeats, NothingThatIsUsedUpIsRepeated) {
  const TempDir home;
  Dialogue game(home, on_floor(home, drawn("@...", "gear = [{ kind = 'haste', count = 3 }]")),
                Typist::Person);
  game.ask("east");
  game.ask("drink haste");
  EXPECT_EQ(game.ask(""), "That is not repeated. Type an order.\n");
  EXPECT_EQ(game.ask(""), "");
  EXPECT_THAT(game.ask("pack"), HasSubstr("2 potions of haste"));
}

TEST(ReaderRepeats, HeldEnterStopsForAnEnemyAWarningAndAChoice) {
  const std::string lurker = drawn("@.+......g", "") + monster('g', "goblin");
  for (const auto& [floor, order, turns] :
       {std::tuple<std::string, const char*, int>{lurker, "east", 2},
        {"map = '@..=..'", "east", 2},
        {"map = '@.>'", "descend", 2}}) {
    const TempDir home;
    Dialogue game(home, on_floor(home, floor), Typist::Person);
    game.ask(order);
    hold_enter(game);
    EXPECT_THAT(game.transcript(), Not(HasSubstr("You gain a boon")));
    EXPECT_LE(game.turn(), turns + 1) << game.transcript();
    EXPECT_THAT(game.reply(), Not(HasSubstr("lava"))) << game.transcript();
  }
}

TEST(ReaderRepeats, NeitherHeldEnterNorACountKills) {
  const std::string floor =
      drawn("@o", "hp = 30\ngear = ['shortbow']") + hunter('o', "orc", "hp = 900\nst = 18");
  for (const char* order :
       {"east", "wait", "fight", "attack orc", "fire orc", "east 99", "wait 99", "fight 99"}) {
    const TempDir home;
    Dialogue game(home, on_floor(home, floor), Typist::Person);
    game.ask(order);
    hold_enter(game);
    EXPECT_THAT(game.transcript(), Not(HasSubstr("You die"))) << game.transcript();
    EXPECT_GT(game.turn(), 1) << game.transcript();
  }
}

// The order itself is a decision, whatever comes of it.
TEST(ReaderRepeats, NoneIsTakenOnceOneHitCouldKill) {
  const std::string floor = drawn("@.o", "hp = 2\ngear = ['shortbow']") +
                            hunter('o', "orc", "hp = 900\nstatuses = { stuck = 900 }");
  for (const char* order : {"wait", "wait 9", "fire orc"}) {
    const TempDir home;
    Dialogue game(home, on_floor(home, floor), Typist::Person);
    EXPECT_THAT(game.ask(order), StartsWith("One hit could kill you!"));
    hold_enter(game);
    EXPECT_EQ(game.turn(), 1) << game.transcript();
    EXPECT_EQ(game.ask("1"), "A number needs a list: type look, enemies, items or exits first.\n");
  }
}

TEST(ReaderCounts, StopWhenTheHeroIsInACloudOrNothingIsLeftToDo) {
  const TempDir home;
  Dialogue game(home, on_floor(home, drawn("@r", "gear = [{ kind = 'sword', bonus = 9 }]") +
                                         monster('r', "rat")));
  EXPECT_THAT(game.ask("fight 20"), AllOf(HasSubstr("The rat dies."), Not(HasSubstr("times"))));

  const TempDir other;
  Dialogue gassed(other, on_floor(other, drawn("@f.", "") + hunter('f', "puffball")));
  EXPECT_THAT(gassed.ask("wait 60"), HasSubstr("gas"));
  EXPECT_LT(gassed.turn(), 60);

  const TempDir third;
  Dialogue choking(third, on_floor(third, drawn("@;.", "")));
  choking.ask("e");
  choking.ask("yes");
  choking.ask("wait 30");
  EXPECT_EQ(choking.turn(), 2);
}

TEST(ReaderCounts, ThatAreNoneAreRefused) {
  const TempDir home;
  Dialogue game(home, on_floor(home, drawn(".g\n@.\n", "") + monster('g', "goblin")));
  for (const char* line :
       {"ne 0", "ne -1", "ne 1.5", "ne 00", "ne two", "ne 99999999999999999999", "wait 0",
        "fight 0", "rest 0", "explore 0", "run east 0", "messages 0"}) {
    EXPECT_THAT(game.ask(line), HasSubstr("a count")) << line;
    EXPECT_EQ(game.turn(), 0) << line;
  }
  EXPECT_THAT(game.ask("ne 1"), HasSubstr("You hit the goblin"));
}

}  // namespace
}  // namespace emberdeep
