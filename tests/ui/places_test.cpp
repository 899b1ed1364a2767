// Shrines, braziers, ways down and vaults, as a player meets them.

#include "base/text.hpp"
#include "game/light/sight.hpp"
#include "ui/describe/remarks.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

// Its offers are of use to any hero, whatever the seed would have drawn.
struct AtShrine : Live {
  AtShrine(std::string_view map, std::string_view hero)
      : Live(scene(map, hero) + "[[fixture]]\nmark = 'S'\nkind = 'shrine'\n") {
    const auto& offers = steady_catalogue().offers;
    world.floor.fixtures.at(0).offers = {kind_in(offers, "toughen"), kind_in(offers, "quicken"),
                                         kind_in(offers, "strengthen")};
    look_around(world);
    ui.begin(view_of(world));
  }
};

std::string two_ways() {
  const auto& routes = game_catalogue().routes;
  return scene("a..@..b", "") +
         fmt::format("[[way]]\nmark = 'a'\nroute = '{}'\n[[way]]\nmark = 'b'\nroute = '{}'\n",
                     routes[RouteKind{0}].id, routes[RouteKind{1}].id);
}

// The hero stands in a sealed vault, whose first solution wants the cell at the far end.
View vault_view() {
  View view = room_view();
  view.vaults = {
      {VaultKind{0}, bounds(view.map.size()), VaultState::Sealed, 1, {{0, {{7, 2}}, 3, 9}}}};
  view.map.set_terrain({1, 1}, kind_in(game_catalogue().terrains, "cage"));
  view.fixtures = {{{1, 1}, "pedestal", "caged", known_item("sword")}};
  return view;
}

TEST(Shrine, WalkingIntoItShowsPricesAndEscLeaves) {
  AtShrine live("@S", "oil = 1000");
  const std::vector<OfferView> offers = view_of(live.world).fixtures.at(0).offers;
  live.type("l");
  for (const OfferView& offer : offers) {
    EXPECT_THAT(live.text(),
                HasSubstr(fmt::format("{} oil, leaving {}", offer.price, 1000 - offer.price)));
  }
  live.press(KeyName::Escape);
  EXPECT_FALSE(view_of(live.world).choice);
  EXPECT_EQ(live.world.inventory.oil, 1000);
  EXPECT_EQ(live.world.turn, 0);
}

TEST(Shrine, SellsWhatIsOfUseAndSaysWhatIsTooDear) {
  AtShrine rich("@S", "oil = 1000\ngear = ['sword']");
  const std::vector<OfferView> offers = view_of(rich.world).fixtures.at(0).offers;
  const auto useful = std::ranges::find(offers, true, &OfferView::useful);
  ASSERT_NE(useful, offers.end());
  rich.type(" ");
  rich.send(typed(U'a' + static_cast<char32_t>(useful - offers.begin())));
  EXPECT_EQ(rich.world.inventory.oil, 1000 - useful->price);

  AtShrine poor("@S", "oil = 1");
  poor.type(" a");
  EXPECT_THAT(poor.text(), HasSubstr(fmt::format("{} short", offers[0].price - 1)));
  EXPECT_EQ(poor.world.inventory.oil, 1);
}

TEST(Shrine, IsExaminedFromAfarAndOpensAtTheEndOfAClick) {
  AtShrine live("@....S", "");
  live.type("x");
  EXPECT_THAT(live.text(), HasSubstr("leaving"));
  live.type("x");
  live.send(PointAt{PointAt::Intent::Act, Point{5, 0}});
  EXPECT_EQ(view_of(live.world).choice.value().question, Question::Shrine);
}

TEST(Shrine, TheKeyThatUsesThingsGoesThereFromAfar) {
  AtShrine live("@....S", "");
  EXPECT_THAT(live.text(), HasSubstr("to shrine"));
  live.type(" ");
  EXPECT_EQ(view_of(live.world).choice.value().question, Question::Shrine);
}

TEST(Shrine, AnOfferKeepsItsLetterOnceAnotherIsSold) {
  AtShrine live("@S", "oil = 1000\ngear = ['sword', 'leather_armour']");
  const auto last_row = [&] { return std::get<MenuPanel>(live.ui.model().panel).rows.back(); };
  const std::vector<OfferView> offers = view_of(live.world).fixtures.at(0).offers;
  ASSERT_TRUE(offers.front().useful);
  live.type(" ");
  const std::optional<Key> key = last_row().key;
  live.type("a");

  live.send(Activate{id_of(Action::Interact)});
  EXPECT_EQ(view_of(live.world).fixtures.at(0).offers.size(), offers.size() - 1);
  EXPECT_EQ(last_row().key, key) << live.text();
}

TEST(Shrine, AHeldMoveBuysNothing) {
  AtShrine live("S..@", "oil = 1000");
  live.hold(typed('a'), 20);
  EXPECT_EQ(view_of(live.world).fixtures.at(0).offers.size(), 3U);
}

TEST(Brazier, WalkingIntoOneAsksBeforeItSpendsOil) {
  const std::string floor = scene("@c", "") + "[[terrain]]\nmark = 'c'\nkind = 'cold_brazier'\n";
  Live walker(floor);
  walker.type("l");
  EXPECT_THAT(walker.question(), testing::MatchesRegex("Light the cold brazier for [0-9]+ oil\\?"));
  walker.type("y");
  EXPECT_THAT(walker.log(), HasSubstr("You light"));

  Live meaning_to(floor);
  EXPECT_THAT(meaning_to.text(), HasSubstr("Space light the cold brazier"));
  meaning_to.type(" ");
  EXPECT_THAT(meaning_to.log(), HasSubstr("You light"));
}

TEST(WaysDown, TwoAreAChoiceAndTheOneUnderfootIsLabelled) {
  const RouteEntry& second = game_catalogue().routes[RouteKind{1}];
  Live live(two_ways());
  live.type("P>");
  const auto menu = std::get<MenuPanel>(live.ui.model().panel);
  ASSERT_EQ(menu.rows.size(), 2U);
  EXPECT_THAT(words_of(menu.rows[1].about.at(0)),
              AllOf(HasSubstr(second.twist), HasSubstr(second.prize)));
  live.type("b");
  EXPECT_FALSE(live.world.inventory.lantern_at);
  EXPECT_THAT(live.log(), AllOf(HasSubstr(second.twist), HasSubstr("closes the other")));
  EXPECT_EQ(live.ui.model().hud->route, capitalised(second.name));
}

TEST(Vault, ShowsItsStepItsCellsAndItsPrizes) {
  Harness harness(vault_view());
  const Hud hud = harness.ui.model().hud.value();
  EXPECT_THAT(words_of(hud.vault.value().tasks.at(0)), HasSubstr("for 3 turns, 9 turns left"));
  EXPECT_TRUE(harness.cell({7, 2}).wanted);
  EXPECT_EQ(harness.cell({1, 1}).item->symbol.role, Role::Prize);
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("caged: sword"), HasSubstr("V vault")));
  harness.type("x");
  EXPECT_THAT(harness.text(), AllOf(HasSubstr("A sword"), HasSubstr("If equipped")));
  harness.type("xVa");
  harness.pause();
  EXPECT_EQ(harness.take<command::Move>().value().direction, Direction::E);
}

TEST(Vault, AnErrandStopsAsItIsEntered) {
  Harness harness(drawn_view({"@...... "}));
  harness.type("o");
  harness.pause();
  ASSERT_TRUE(harness.ui.context().auto_play.active());
  harness.advance(vault_view(), {});
  EXPECT_FALSE(harness.ui.context().auto_play.active());
}

TEST(Vault, AThresholdIsNamed) {
  View view = room_view();
  view.rooms = {{RoomSort::Guarded, "barracks", {3, 0, 5, 5}}};
  const Harness harness(view);
  const Context now = harness.ui.context();
  EXPECT_EQ(
      explain_halt(now.known, now.wording, {pilot::Reason::Threshold, Point{3, 2}}).at(0).text,
      "You stop before the barracks, a guarded room. Press o to go in.");
}

TEST(Vault, ExploringStopsOnceAtADoorway) {
  Live live(scene("@..+..p", "") + "[[item]]\nmark = 'p'\nkind = 'healing'\n");
  live.world.floor.rooms = {{RoomSort::Guarded, "barracks", {3, 0, 4, 1}}};
  live.ui.begin(view_of(live.world));
  live.type("o");
  EXPECT_EQ(live.world.hero.at.x, 2);
  live.type("o");
  EXPECT_GT(live.world.hero.at.x, 2);
}

TEST(Boons, SixFitTheSmallestScreen) {
  View view = room_view();
  view.choice = {Question::Boon};
  for (int index = 0; index < 6; ++index) view.choice->options.push_back({.boon = BoonKind{index}});
  Harness harness(view);
  for (const Option& option : view.choice->options)
    EXPECT_THAT(harness.text(), HasSubstr(capitalised(game_catalogue().boons[*option.boon].name)));
  harness.type("f");
  EXPECT_EQ(harness.take<command::Choose>().value().option, 5);
}

}  // namespace
}  // namespace emberdeep::ui
