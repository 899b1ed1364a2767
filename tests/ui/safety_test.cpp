#include "support/physics.hpp"
#include "ui/harness.hpp"

namespace emberdeep::ui {
namespace {

TEST(Safety, AsksBeforeEachKindOfHazard) {
  for (const char* row : {"@=", "@:", "@~", "@%", "@&"}) {
    Harness harness(drawn_view({row}));
    harness.type("l");
    EXPECT_FALSE(harness.request) << row;
    harness.pause();
    harness.type("n");
    EXPECT_FALSE(harness.request) << row;
    harness.type("l");
    harness.pause();
    harness.type("y");
    EXPECT_TRUE(harness.take<command::Move>()) << row;
  }
}

TEST(Safety, AHeldYCannotAnswerItsOwnQuestion) {
  Harness harness(drawn_view({"=.", ".@"}));
  harness.type("y");
  harness.pause();
  harness.send(Press{typed('y'), Repeat::Perhaps});
  harness.pause();
  for (int i = 0; i < 5; ++i) harness.send(Press{typed('y'), Repeat::Held});
  EXPECT_FALSE(harness.request);
}

TEST(Safety, AsksBeforeQuittingARunThatIsNotSaved) {
  Harness harness(room_view());
  harness.ui.set_unsaved(true);
  harness.type("q");
  EXPECT_FALSE(harness.request);
  EXPECT_THAT(harness.text(), HasSubstr("not saved"));
  harness.type("y");
  EXPECT_TRUE(std::holds_alternative<request::Quit>(harness.request.value()));
}

TEST(Safety, DoesNotAskWhereThereIsNothingToLose) {
  View view = drawn_view({"@="});
  view.hero.statuses.set(status_named("levitating"), 5);
  Harness floating(view);
  floating.type("l");
  EXPECT_TRUE(floating.take<command::Move>());

  view = drawn_view({"@~"});
  view.map.set_terrain(view.hero.at, kWater);
  Harness wading(view);
  wading.type("l");
  EXPECT_TRUE(wading.take<command::Move>());
}

TEST(Safety, QueuedMovesAreDroppedWhenDangerGrows) {
  View hurt = drawn_view({"@...."});
  hurt.hero.hp = 5;
  View marked = drawn_view({"@...."});
  marked.windups = {{marked.hero.at}};
  for (const View& danger : {drawn_view({"@...g"}), hurt, marked}) {
    Harness harness(drawn_view({"@...."}));
    EXPECT_FALSE(harness.ui.timeout());
    harness.advance(danger, {});
    harness.type("ll.Ll");
    EXPECT_FALSE(harness.request);
    ASSERT_TRUE(harness.ui.timeout());
    harness.pause();
    harness.type("l");
    EXPECT_TRUE(harness.take<command::Move>());
  }
}

TEST(Safety, AHeldMoveDoesNotPickABoon) {
  Harness harness(room_view());
  harness.type("a");
  ASSERT_TRUE(harness.take<command::Move>());
  View fallen = room_view();
  fallen.choice = {Question::Boon, {{.boon = BoonKind{0}}}};
  harness.advance(fallen, {});
  harness.type("aaa");
  EXPECT_FALSE(harness.request);
}

TEST(Safety, QuittingLosesNothingAndSoAsksNothing) {
  Harness harness(room_view());
  harness.type("q");

  EXPECT_TRUE(std::holds_alternative<request::Quit>(harness.request.value()));
}

TEST(Safety, KeysDoNothingWhileTheScreenIsTooSmall) {
  Harness harness(room_view());
  harness.report(cells::Resize{{60, 20}});
  harness.report(typed('l'));
  EXPECT_FALSE(harness.request);
  EXPECT_THAT(harness.text(), HasSubstr("needs 80x24"));
}

TEST(Errands, EachHasItsKeyAndAnyKeyInterrupts) {
  View view = drawn_view({"############",  //
                          "#@.......>. ",  //
                          "############"});
  view.hero.fatigue = 5;
  for (const char* key : {"o", ">", "L", "r", "/"}) {
    Harness harness(view);
    harness.type(key);
    if (key[0] == '/') harness.press(KeyName::Enter);
    harness.pause();
    EXPECT_TRUE(std::exchange(harness.request, std::nullopt)) << key;
    harness.type("l");
    harness.pause();
    EXPECT_FALSE(harness.request) << key;
    EXPECT_THAT(harness.text(), HasSubstr("You stop."));
  }
}

TEST(Errands, SayWhyTheyStop) {
  const auto after = [](const View& view, const char* key) {
    Harness harness(view);
    harness.type(key);
    harness.pause();
    return harness.text();
  };
  EXPECT_THAT(after(room_view(), "o"), HasSubstr("Nothing is left to explore"));
  EXPECT_THAT(after(room_view(), ">"), HasSubstr("not found the way"));
  EXPECT_THAT(after(drawn_view({"@..g. "}), "o"), HasSubstr("A goblin is in view."));
  View in_gas = drawn_view({"@g"});
  in_gas.map.set(in_gas.hero.at, {.terrain = Terrain::Floor, .gas = 3});
  Harness choking(in_gas);
  choking.press(KeyName::Tab);
  EXPECT_THAT(choking.text(), HasSubstr("you are standing in gas"));
}

TEST(Errands, AnEnemyOutOfReachIsNoDeadEnd) {
  View view = drawn_view({"@.~~g"});
  view.monsters[0].mind = Mind::Asleep;
  Harness harness(view);
  harness.press(KeyName::Tab);
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("no safe way to reach it"), HasSubstr("o explore")));
}

TEST(Errands, AutoFightRefusesWhenOneHitCouldKill) {
  View view = drawn_view({"@g"});
  Harness harness(view);
  harness.press(KeyName::Tab);
  EXPECT_TRUE(std::exchange(harness.request, std::nullopt));
  view.hero.hp = 2;
  harness.advance(view, {});
  harness.press(KeyName::Tab);
  EXPECT_FALSE(harness.request);
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("Too dangerous"), HasSubstr("Your health is low!")));
}

}  // namespace
}  // namespace emberdeep::ui
