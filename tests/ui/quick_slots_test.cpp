#include "ui/state/quick_slots.hpp"

#include "ui/harness.hpp"

namespace emberdeep::ui {
namespace {

using testing::ElementsAre;

View carrying(const std::vector<std::string_view>& ids) {
  View view = room_view();
  view.pack.clear();
  view.hero.abilities.clear();
  for (const std::string_view id : ids) view.pack.push_back({count_of(view.pack), known_item(id)});
  return view;
}

QuickSlots refill(const QuickSlots& slots, const View& view,
                  const std::vector<std::string>& placed = {}) {
  const Queries none;
  return refilled(slots, {game_catalogue(), view, none}, placed);
}

TEST(QuickSlots, FillByThemselvesAndNeverCloseUp) {
  QuickSlots slots = refill({}, carrying({"healing", "haste", "oil", "teleport"}));
  EXPECT_EQ(slots, (QuickSlots{"haste", "teleport"}));
  slots = refill(slots, carrying({"teleport"}));
  EXPECT_EQ(slots, (QuickSlots{"", "teleport"}));
}

TEST(QuickSlots, AnAbilityGoesBeforeWhatThePlayerHasNotPlaced) {
  View view = carrying({"haste", "teleport"});
  const QuickSlots slots = refill({}, view);
  view.hero.abilities = {{kind_in(game_catalogue().abilities, "shove")}};
  EXPECT_EQ(refill(slots, view), (QuickSlots{"shove", "teleport", "haste"}));
  EXPECT_EQ(refill(slots, view, {"haste"}), (QuickSlots{"haste", "shove", "teleport"}));
}

TEST(QuickSlots, TwoThatAreSwappedStaySoInAnotherRun) {
  const View view = carrying({"haste", "teleport"});
  const std::vector<std::string> placed = with_placed({}, refill({}, view), "haste", 1);
  EXPECT_THAT(placed, ElementsAre("teleport", "haste"));
  EXPECT_EQ(refill({}, view, placed), (QuickSlots{"teleport", "haste"}));
}

TEST(Healing, TakesOnePressButWastesNothing) {
  View view = carrying({"haste", "healing"});
  Harness whole(view);
  whole.type("Q");
  EXPECT_FALSE(whole.request);
  EXPECT_THAT(whole.text(), HasSubstr("You are not hurt"));

  view.hero.hp = 3;
  Harness hurt(view);
  hurt.type("Q");
  EXPECT_EQ(hurt.take<command::Use>().value().slot, 1);

  view.pack = {{0, unknown_item(Category::Potion)}};
  Harness ignorant(view);
  ignorant.type("Q");
  EXPECT_FALSE(ignorant.request);
}

TEST(Advice, NamesTheControlsOfTheDeviceInUse) {
  const KeyMap keys;
  const auto advice = [&](Device device) {
    return Wording{.keys = keys, .device = device}.press(Action::Explore);
  };
  EXPECT_EQ(advice(Device::Keyboard), "Press o");
  EXPECT_EQ(advice(Device::Mouse), "Click Explore");
  EXPECT_EQ(advice(Device::Touch), "Tap Explore");
  EXPECT_EQ(advice(Device::Gamepad), "Press " + pad_character(PadButton::North));
}

}  // namespace
}  // namespace emberdeep::ui
