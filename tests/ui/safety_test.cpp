#include "support/physics.hpp"
#include "ui/stage.hpp"

namespace emberdeep::ui {
namespace {

TEST(Safety, AsksBeforeEachKindOfHazard) {
  for (const char* row : {"@=", "@:", "@~", "@%", "@&"}) {
    Stage stage(drawn_view({row}));
    stage.type("l");
    EXPECT_FALSE(stage.request) << row;
    stage.pause();
    stage.type("n");
    EXPECT_FALSE(stage.request) << row;
    stage.type("l");
    stage.pause();
    stage.type("y");
    EXPECT_TRUE(stage.take<command::Move>()) << row;
  }
}

TEST(Safety, AHeldYCannotAnswerItsOwnQuestion) {
  Stage stage(drawn_view({"=.", ".@"}));
  stage.type("y");
  EXPECT_GT(stage.ui.patience(), std::chrono::milliseconds(660)) << "X11's wait before a repeat";
  stage.type("yyyyyyy");
  EXPECT_FALSE(stage.request);
}

TEST(Safety, AsksBeforeQuittingARunThatIsNotSaved) {
  Stage stage(room_view());
  stage.ui.set_unsaved(true);
  stage.type("q");
  EXPECT_FALSE(stage.request);
  EXPECT_THAT(stage.text(), HasSubstr("not saved"));
  stage.type("y");
  EXPECT_TRUE(std::holds_alternative<request::Quit>(stage.request.value()));
}

TEST(Safety, DoesNotAskWhereThereIsNothingToLose) {
  View view = drawn_view({"@="});
  view.hero.statuses.set(status_named("levitating"), 5);
  Stage floating(view);
  floating.type("l");
  EXPECT_TRUE(floating.take<command::Move>());

  view = drawn_view({"@~"});
  view.map.set_terrain(view.hero.at, kWater);
  Stage wading(view);
  wading.type("l");
  EXPECT_TRUE(wading.take<command::Move>());
}

TEST(Safety, QueuedMovesAreDroppedWhenDangerGrows) {
  View hurt = drawn_view({"@...."});
  hurt.hero.hp = 5;
  View marked = drawn_view({"@...."});
  marked.windups = {{marked.hero.at}};
  for (const View& danger : {drawn_view({"@...g"}), hurt, marked}) {
    Stage stage(drawn_view({"@...."}));
    EXPECT_FALSE(stage.ui.patience());
    stage.advance(danger, {});
    stage.type("ll.Ll");
    EXPECT_FALSE(stage.request);
    ASSERT_TRUE(stage.ui.patience());
    stage.pause();
    stage.type("l");
    EXPECT_TRUE(stage.take<command::Move>());
  }
}

TEST(Safety, AHeldMoveDoesNotPickABoon) {
  Stage stage(room_view());
  stage.type("a");
  ASSERT_TRUE(stage.take<command::Move>());
  View fallen = room_view();
  fallen.choice = {Question::Boon, {{.boon = BoonKind{0}}}};
  stage.advance(fallen, {});
  stage.type("aaa");
  EXPECT_FALSE(stage.request);
}

TEST(Safety, QuittingLosesNothingAndSoAsksNothing) {
  Stage stage(room_view());
  stage.type("q");

  EXPECT_TRUE(std::holds_alternative<request::Quit>(stage.request.value()));
}

TEST(Safety, KeysDoNothingWhileTheScreenIsTooSmall) {
  Stage stage(room_view());
  stage.send(Resize{{60, 20}});
  stage.type("l");
  EXPECT_FALSE(stage.request);
  EXPECT_THAT(stage.text(), HasSubstr("needs 80x24"));
}

TEST(Errands, EachHasItsKeyAndAnyKeyInterrupts) {
  View view = drawn_view({"############",  //
                          "#@.......>. ",  //
                          "############"});
  view.hero.fatigue = 5;
  for (const char* key : {"o", ">", "L", "r", "/"}) {
    Stage stage(view);
    stage.type(key);
    if (key[0] == '/') stage.press(KeyName::Enter);
    stage.pause();
    EXPECT_TRUE(std::exchange(stage.request, std::nullopt)) << key;
    stage.type("l");
    stage.pause();
    EXPECT_FALSE(stage.request) << key;
    EXPECT_THAT(stage.text(), HasSubstr("You stop."));
  }
}

TEST(Errands, SayWhyTheyStop) {
  const auto after = [](const View& view, const char* key) {
    Stage stage(view);
    stage.type(key);
    stage.pause();
    return stage.text();
  };
  EXPECT_THAT(after(room_view(), "o"), HasSubstr("Nothing is left to explore"));
  EXPECT_THAT(after(room_view(), ">"), HasSubstr("not found the way"));
  EXPECT_THAT(after(drawn_view({"@..g. "}), "o"), HasSubstr("A goblin is in view."));
  View in_gas = drawn_view({"@g"});
  in_gas.map.set(in_gas.hero.at, {.terrain = Terrain::Floor, .gas = 3});
  Stage choking(in_gas);
  choking.press(KeyName::Tab);
  EXPECT_THAT(choking.text(), HasSubstr("you are standing in gas"));
}

TEST(Errands, AnEnemyOutOfReachIsNoDeadEnd) {
  View view = drawn_view({"@.~~g"});
  view.monsters[0].mind = Mind::Asleep;
  Stage stage(view);
  stage.press(KeyName::Tab);
  EXPECT_THAT(stage.text(), AllOf(HasSubstr("no safe way to reach it"), HasSubstr("o explore")));
}

TEST(Errands, AutoFightRefusesWhenOneHitCouldKill) {
  View view = drawn_view({"@g"});
  Stage stage(view);
  stage.press(KeyName::Tab);
  EXPECT_TRUE(std::exchange(stage.request, std::nullopt));
  view.hero.hp = 2;
  stage.advance(view, {});
  stage.press(KeyName::Tab);
  EXPECT_FALSE(stage.request);
  EXPECT_THAT(stage.text(), AllOf(HasSubstr("Too dangerous"), HasSubstr("Your health is low!")));
}

}  // namespace
}  // namespace emberdeep::ui
