#include "ui/stage.hpp"

namespace emberdeep::ui {
namespace {

View armed_view(const std::vector<SeenItem>& items, const std::vector<std::string>& rows) {
  View view = drawn_view(rows);
  for (const SeenItem& item : items) view.pack.push_back({count_of(view.pack), item});
  view.hero.abilities = {{kind_in(game_catalogue().abilities, "firebolt"), 3}};
  return view;
}

TEST(Keys, TheTableIsInOrderAndNoKeyIsBoundTwice) {
  const KeyMap keys;
  ASSERT_EQ(keys.bindings().back().action, Action::Quit);
  for (const Binding& binding : keys.bindings()) {
    EXPECT_EQ(&keys[binding.action], &binding);
    for (const Key key : binding.keys) EXPECT_EQ(keys.action(key), binding.action);
  }
}

TEST(Keys, EverySetOfMovementKeysWorks) {
  Stage stage(room_view());
  for (const std::string_view set : {"kulnjbhy", "89632147", "wudnsbay"}) {
    for (const Direction way : kAll<Direction>) {
      stage.type(set.substr(static_cast<int>(way), 1));
      EXPECT_EQ(stage.take<command::Move>().value().direction, way);
    }
  }
}

TEST(Keys, SimpleCommandsTakeOneKey) {
  View view = room_view();
  view.map.set_terrain(view.hero.at, Terrain::StairsDown);
  Stage stage(view);
  stage.type(".");
  EXPECT_TRUE(stage.take<command::Wait>());
  stage.type("g");
  EXPECT_TRUE(stage.take<command::PickUp>());
  stage.type("e");
  EXPECT_TRUE(stage.take<command::TendLantern>());
  stage.type("c");
  EXPECT_TRUE(stage.take<command::Close>());
  stage.type(">");
  EXPECT_TRUE(stage.take<command::Descend>());
  view.map.set_terrain(view.hero.at, Terrain::Exit);
  stage.advance(view, {});
  stage.type("<");
  EXPECT_TRUE(stage.take<command::Ascend>());
}

TEST(Keys, TwoDoorsNeedADirection) {
  Stage stage(drawn_view({"/@/"}));
  stage.type("c");
  stage.press(KeyName::Left);
  EXPECT_EQ(stage.take<command::Close>().value().direction, Direction::W);
}

TEST(Pack, UsesEquipsThrowsAndDrops) {
  View view = armed_view({known_item("healing"), known_item("axe"), known_item("mail")}, {"@..g"});
  view.pack[2].equipped = true;
  Stage stage(view);
  stage.type("iau");
  EXPECT_EQ(stage.take<command::Use>().value().slot, 0);
  stage.type("ibe");
  EXPECT_EQ(stage.take<command::Equip>().value().slot, 1);
  stage.type("ice");
  EXPECT_EQ(stage.take<command::Unequip>().value().slot, 2);
  stage.type("ibd");
  EXPECT_EQ(stage.take<command::Drop>().value().slot, 1);
  stage.type("tat");
  EXPECT_EQ(stage.take<command::Throw>().value().target, (Point{3, 0}));
}

TEST(Pack, CanBeWorkedWithTheMouseAlone) {
  Stage stage(armed_view({known_item("axe"), known_item("healing")}, {"@.."}));
  stage.click_on("i pack");
  stage.click_on("potion of healing");
  stage.click_on("u  Drink");
  EXPECT_EQ(stage.take<command::Use>().value().slot, 1);
}

TEST(Pack, AsksBeforeAPotionThatIsKnownToBeBad) {
  Stage stage(armed_view({known_item("flame")}, {"@.."}));
  stage.type("iau");
  EXPECT_FALSE(stage.request);
  EXPECT_THAT(stage.text(), HasSubstr("better thrown"));
}

TEST(Targeting, StartsOnTheNearestEnemyCyclesAndPreviews) {
  Stage stage(armed_view({known_item("fireball")}, {"g......@....g..",  //
                                                    "..............."}));
  stage.type("iau");
  EXPECT_EQ(stage.ui.draw().map->cursor, (Point{12, 0}));
  EXPECT_TRUE(stage.cell({9, 0}).path);
  EXPECT_TRUE(stage.cell({12, 1}).blast);
  EXPECT_FALSE(stage.cell({7, 0}).blast);
  stage.press(KeyName::Tab);
  stage.press(KeyName::Enter);
  EXPECT_EQ(stage.take<command::Use>().value().target, (Point{0, 0}));
}

TEST(Targeting, AsksBeforeABlastThatWouldCatchTheHero) {
  Stage stage(armed_view({known_item("fireball")}, {"@g.."}));
  stage.type("iau");
  stage.press(KeyName::Enter);
  EXPECT_FALSE(stage.request);
  EXPECT_THAT(stage.text(), HasSubstr("caught in it too"));
  stage.type("y");
  EXPECT_TRUE(stage.take<command::Use>());
}

TEST(Targeting, OpensWhenAScrollTurnsOutToNeedIt) {
  Stage stage(armed_view({unknown_item(Category::Scroll)}, {"@....g"}));
  stage.type("iau");
  EXPECT_FALSE(stage.take<command::Use>().value().target);
  stage.advance(armed_view({known_item("confusion")}, {"@....g"}), {event::AimWanted{0}});
  stage.press(KeyName::Enter);
  EXPECT_EQ(stage.take<command::Use>().value().target, (Point{5, 0}));
}

TEST(Targeting, ServesWandsAbilitiesBowsAndSpears) {
  View view = armed_view({unknown_item(Category::Wand), known_item("shortbow")}, {"g.@...g"});
  view.pack[1].equipped = true;
  view.hero.reach = 2;
  Stage stage(view);
  stage.type("iauf");
  EXPECT_EQ(stage.take<command::Use>().value().target, (Point{0, 0}));
  stage.type("zz");
  EXPECT_EQ(stage.take<command::UseAbility>().value().target, (Point{0, 0}));
  stage.type("ff");
  EXPECT_EQ(stage.take<command::Attack>().value().target, (Point{0, 0}));
  stage.type("f");
  stage.press(KeyName::Tab);
  stage.type("f");
  EXPECT_EQ(stage.take<command::Fire>().value().target, (Point{6, 0}));
}

TEST(Choices, CannotBeEscapedAndGoByTheirPlaceInTheOffer) {
  View view = armed_view({known_item("healing"), known_item("axe"), known_item("mail")}, {"@."});
  view.choice = {Question::Enchant, {{.slot = 1}, {.slot = 2}}};
  Stage stage(view);
  stage.press(KeyName::Escape);
  stage.press(KeyName::Escape);
  EXPECT_THAT(stage.text(), HasSubstr("Enchant which item?"));
  stage.type("c");
  EXPECT_EQ(stage.take<command::Choose>().value().option, 1);
}

TEST(Mouse, AClickAttacksAndAFrontEndMayNameTheMapCell) {
  Stage stage(drawn_view({".@g"}));
  stage.click_on("g goblin");
  EXPECT_EQ(stage.take<command::Attack>().value().target, (Point{2, 0}));
  stage.send(Mouse{.gesture = Gesture::Click, .map_cell = Point{0, 0}});
  EXPECT_EQ(stage.take<command::Move>().value().direction, Direction::W);
  stage.send(Mouse{.gesture = Gesture::Click, .map_cell = Point{-5, 900}});
  EXPECT_FALSE(stage.request);
}

}  // namespace
}  // namespace emberdeep::ui
