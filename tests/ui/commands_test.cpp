#include "ui/harness.hpp"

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
  Harness harness(room_view());
  for (const std::string_view set : {"kulnjbhy", "89632147", "wudnsbay"}) {
    for (const Direction way : kAll<Direction>) {
      harness.type(set.substr(static_cast<int>(way), 1));
      EXPECT_EQ(harness.take<command::Move>().value().direction, way);
    }
  }
}

TEST(Keys, SimpleCommandsTakeOneKey) {
  View view = room_view();
  view.map.set_terrain(view.hero.at, Terrain::StairsDown);
  Harness harness(view);
  harness.type(".");
  EXPECT_TRUE(harness.take<command::Wait>());
  harness.type("g");
  EXPECT_TRUE(harness.take<command::PickUp>());
  harness.type("e");
  EXPECT_TRUE(harness.take<command::TendLantern>());
  harness.type("c");
  EXPECT_TRUE(harness.take<command::Close>());
  harness.type(">");
  EXPECT_TRUE(harness.take<command::Descend>());
  view.map.set_terrain(view.hero.at, Terrain::Exit);
  harness.advance(view, {});
  harness.type("<");
  EXPECT_TRUE(harness.take<command::Ascend>());
}

TEST(Keys, TwoDoorsNeedADirection) {
  Harness harness(drawn_view({"/@/"}));
  harness.type("c");
  harness.press(KeyName::Left);
  EXPECT_EQ(harness.take<command::Close>().value().direction, Direction::W);
}

TEST(Pack, UsesEquipsThrowsAndDrops) {
  View view = armed_view({known_item("healing"), known_item("axe"), known_item("mail")}, {"@..g"});
  view.pack[2].equipped = true;
  Harness harness(view);
  harness.type("iau");
  EXPECT_EQ(harness.take<command::Use>().value().slot, 0);
  harness.type("ibe");
  EXPECT_EQ(harness.take<command::Equip>().value().slot, 1);
  harness.type("ice");
  EXPECT_EQ(harness.take<command::Unequip>().value().slot, 2);
  harness.type("ibd");
  EXPECT_EQ(harness.take<command::Drop>().value().slot, 1);
  harness.type("tat");
  EXPECT_EQ(harness.take<command::Throw>().value().target, (Point{3, 0}));
}

TEST(Pack, CanBeWorkedWithTheMouseAlone) {
  Harness harness(armed_view({known_item("axe"), known_item("healing")}, {"@.."}));
  harness.click_on("i pack");
  harness.click_on("potion of healing");
  harness.click_on("u  Drink");
  EXPECT_EQ(harness.take<command::Use>().value().slot, 1);
}

TEST(Pack, AsksBeforeAPotionThatIsKnownToBeBad) {
  Harness harness(armed_view({known_item("flame")}, {"@.."}));
  harness.type("iau");
  EXPECT_FALSE(harness.request);
  EXPECT_THAT(harness.text(), HasSubstr("better thrown"));
}

TEST(Targeting, StartsOnTheNearestEnemyCyclesAndPreviews) {
  Harness harness(armed_view({known_item("fireball")}, {"g......@....g..",  //
                                                        "..............."}));
  harness.type("iau");
  EXPECT_EQ(harness.ui.model().map->cursor, (Point{12, 0}));
  EXPECT_TRUE(harness.cell({9, 0}).path);
  EXPECT_TRUE(harness.cell({12, 1}).blast);
  EXPECT_FALSE(harness.cell({7, 0}).blast);
  harness.press(KeyName::Tab);
  harness.press(KeyName::Enter);
  EXPECT_EQ(harness.take<command::Use>().value().target, (Point{0, 0}));
}

TEST(Targeting, AsksBeforeABlastThatWouldCatchTheHero) {
  Harness harness(armed_view({known_item("fireball")}, {"@g.."}));
  harness.type("iau");
  harness.press(KeyName::Enter);
  EXPECT_FALSE(harness.request);
  EXPECT_THAT(harness.text(), HasSubstr("caught in it too"));
  harness.type("y");
  EXPECT_TRUE(harness.take<command::Use>());
}

TEST(Targeting, OpensWhenAScrollTurnsOutToNeedIt) {
  Harness harness(armed_view({unknown_item(Category::Scroll)}, {"@....g"}));
  harness.type("iau");
  EXPECT_FALSE(harness.take<command::Use>().value().target);
  harness.advance(armed_view({known_item("confusion")}, {"@....g"}), {event::AimWanted{0}});
  harness.press(KeyName::Enter);
  EXPECT_EQ(harness.take<command::Use>().value().target, (Point{5, 0}));
}

TEST(Targeting, ServesWandsAbilitiesBowsAndSpears) {
  View view = armed_view({unknown_item(Category::Wand), known_item("shortbow")}, {"g.@...g"});
  view.pack[1].equipped = true;
  view.hero.reach = 2;
  Harness harness(view);
  harness.type("iauf");
  EXPECT_EQ(harness.take<command::Use>().value().target, (Point{0, 0}));
  harness.type("zz");
  EXPECT_EQ(harness.take<command::UseAbility>().value().target, (Point{0, 0}));
  harness.type("ff");
  EXPECT_EQ(harness.take<command::Attack>().value().target, (Point{0, 0}));
  harness.type("f");
  harness.press(KeyName::Tab);
  harness.type("f");
  EXPECT_EQ(harness.take<command::Fire>().value().target, (Point{6, 0}));
}

TEST(Choices, CannotBeEscapedAndGoByTheirPlaceInTheOffer) {
  View view = armed_view({known_item("healing"), known_item("axe"), known_item("mail")}, {"@."});
  view.choice = {Question::Enchant, {{.slot = 1}, {.slot = 2}}};
  Harness harness(view);
  harness.press(KeyName::Escape);
  harness.press(KeyName::Escape);
  EXPECT_THAT(harness.text(), HasSubstr("Enchant which item?"));
  harness.type("c");
  EXPECT_EQ(harness.take<command::Choose>().value().option, 1);
}

TEST(Mouse, AClickAttacksAndAFrontEndMayNameTheMapCell) {
  Harness harness(drawn_view({".@g"}));
  harness.click_on("g goblin");
  EXPECT_EQ(harness.take<command::Attack>().value().target, (Point{2, 0}));
  harness.send(PointAt{PointAt::Intent::Act, Point{0, 0}});
  EXPECT_EQ(harness.take<command::Move>().value().direction, Direction::W);
  harness.send(PointAt{PointAt::Intent::Act, Point{-5, 900}});
  EXPECT_FALSE(harness.request);
}

}  // namespace
}  // namespace emberdeep::ui
