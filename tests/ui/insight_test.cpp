#include <fmt/format.h>

#include <ranges>

#include "game/items/pack.hpp"
#include "game/light/sight.hpp"
#include "game/queries/queries.hpp"
#include "narration/naming.hpp"
#include "support/physics.hpp"
#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

constexpr std::string_view kHall = "map = '''\n#########\n#@.....>#\n#########\n'''\n";

Item item_of(std::string_view id) {
  return {kind_in(game_catalogue().items, id)};
}

void show_world(Live& live) {
  look_around(live.world);
  live.ui.begin(view_of(live.world));
}

// Leaves a flask behind on the first floor, and clears the second of monsters.
void go_down_past_a_flask(Live& live) {
  live.world.floor.items.push_back({item_of("oil"), {2, 1}});
  show_world(live);
  live.type(">>a");
  ASSERT_EQ(live.world.floor.depth, 2);
  for (const Creature& monster : live.world.floor.monsters)
    live.world.floor.occupied.remove(monster.at);
  live.world.floor.monsters.clear();
  show_world(live);
}

TEST(Travel, FindSearchesEveryFloorAndGoesThere) {
  Live live{std::string(kHall)};
  go_down_past_a_flask(live);
  live.type("/zzz");
  EXPECT_THAT(live.text(), HasSubstr("nothing like that"));
  for (int i = 0; i < 3; ++i) live.press(KeyName::Backspace);
  live.type("OIL floor 1");
  EXPECT_THAT(live.text(), AllOf(HasSubstr("  floor 1"), Not(HasSubstr("stairs down  floor"))));
  live.press(KeyName::Enter);
  EXPECT_EQ(live.world.floor.depth, 1);
  EXPECT_EQ(live.world.hero.at, (Point{2, 1}));

  live.type("/up 2");
  live.press(KeyName::Enter);
  EXPECT_EQ(live.world.floor.depth, 2);
}

TEST(Travel, TheOverviewReachesAnyCellOfAnyFloor) {
  Live live{std::string(kHall)};
  go_down_past_a_flask(live);
  live.type("M<hhh");
  EXPECT_THAT(live.text(), AllOf(HasSubstr("Floor 1"), Not(HasSubstr("@"))));
  live.press(KeyName::Enter);
  EXPECT_EQ(live.world.floor.depth, 1);
  EXPECT_EQ(live.world.hero.at, (Point{4, 1}));
}

TEST(Travel, MemoryOfOtherFloorsHoldsNothingUnseen) {
  Live live{std::string(kHall)};
  go_down_past_a_flask(live);
  const std::vector<FloorMemory> before = other_floors_of(live.world);
  live.world.other_floors.at(0).items.clear();
  live.world.other_floors.at(0).map.set_terrain({3, 1}, kLava);
  EXPECT_TRUE(other_floors_of(live.world) == before);
}

TEST(Travel, StopsBesideWhatCannotBeStoodOn) {
  Live live("map = '''\n#######\n#@...=#\n#######\n'''");
  live.type("/lava");
  live.press(KeyName::Enter);
  EXPECT_EQ(live.world.hero.at, (Point{4, 1}));
}

TEST(Explore, FetchesItemsWithoutStoppingUntilOneIsGear) {
  Live live("map = '''\n#########\n#@.+....#\n#########\n'''");
  live.world.floor.items = {{item_of("oil"), {6, 1}}, {item_of("dagger"), {7, 1}}};
  live.type("o");
  EXPECT_EQ(live.world.inventory.pack.size(), 2U);
  EXPECT_THAT(live.log(), AllOf(HasSubstr("your new gear"), Not(HasSubstr("You find"))));
}

TEST(Rest, SaysWhatItCostInOilEvenIfCutShort) {
  for (const bool cut_short : {false, true}) {
    Live live(std::string(kHall) + "[hero]\nhp = 20\nmax_hp = 40");
    const int oil = live.world.inventory.oil;
    live.once(typed('r'));
    for (int turn = 0; turn < 3; ++turn) live.once(Idle{});
    live.send(cut_short ? Input(kEscape) : Idle{});
    EXPECT_EQ(live.world.hero.hp == 40, !cut_short);
    EXPECT_THAT(live.text(), HasSubstr(fmt::format("{} turns and burned {} oil", live.world.turn,
                                                   oil - live.world.inventory.oil)));
  }
}

TEST(Alerts, OilThatRunsLowIsAnnounced) {
  Live live(fmt::format("{}[hero]\nflame = 'high'\noil = {}", kHall, steady_catalogue().low_oil));
  live.type(".");
  const Message& last = live.ui.context().log.messages().back();
  EXPECT_THAT(last.text, testing::ContainsRegex("oil|lantern"));
  EXPECT_GE(last.tone, Tone::Warning);
}

TEST(EquipPreviews, WhatIsPromisedIsWhatEquippingAndEnchantingDo) {
  Live live{std::string(kHall)};
  World& world = live.world;
  for (const ItemKind kind : game_catalogue().items.kinds()) {
    if (equipment_slots(game_catalogue().items[kind].category) == 0) continue;
    std::erase_if(world.inventory.pack, [](const Carried& carried) { return !carried.equipped; });
    const int slot = add_to_pack(world, {kind}).value();
    const EquipPreview promised = equip_preview_of(world, view_of(world).in_slot(slot)->item);
    const auto expect_figures = [&](const Figures& figures) {
      const HeroView hero = view_of(world).hero;
      EXPECT_TRUE(std::tie(hero.damage, hero.armour, hero.stats, hero.stamina, hero.speed,
                           hero.reach) == std::tie(figures.damage, figures.armour, figures.stats,
                                                   figures.stamina, figures.speed, figures.reach))
          << game_catalogue().items[kind].id;
    };
    ASSERT_TRUE(step(world, command::Equip{{slot}}));
    expect_figures(promised.equipped.value());
    if (!promised.enchanted) continue;
    world.choices.push_back({Question::Enchant});
    const std::vector<Option> options = view_of(world).choice->options;
    ASSERT_TRUE(step(world, command::Choose{static_cast<int>(find_by(options, &Option::slot, slot) -
                                                             options.data())}));
    expect_figures(*promised.enchanted);
  }
}

TEST(EquipPreviews, ShowOnTheFloorAndInThePack) {
  Live live{std::string(kHall)};
  live.world.floor.items.push_back({item_of("sword"), live.world.hero.at});
  show_world(live);
  const Dice damage = steady_catalogue().items[item_of("sword").kind].damage;
  const auto promise = AllOf(HasSubstr(fmt::format("If equipped: damage {} (now {})", damage.text(),
                                                   view_of(live.world).hero.damage.text())),
                             HasSubstr("If enchanted: damage " + damage.text()));
  live.type("x ");
  EXPECT_THAT(live.text(), promise);
  live.press(KeyName::Escape);
  live.press(KeyName::Escape);
  live.type("gia");
  EXPECT_THAT(live.text(), promise);
}

TEST(Examine, ExplainsTheHerosStatusesAndEveryNumber) {
  Live live(std::string(kHall) + "[hero]\nstatuses = {hasted = 9}");
  live.type("xhhhhhh");
  EXPECT_THAT(live.text(), HasSubstr("Hasted, 9 turns."));
  live.type(" ");
  live.press(KeyName::Tab);
  EXPECT_THAT(live.text(), AllOf(HasSubstr("WL. "), HasSubstr("Armour. "), HasSubstr("Speed. ")));
}

// Text that does not fit ends in an ellipsis, and a box that does not fit loses a corner.
void expect_whole(const std::string& screen) {
  const auto count = [&](std::string_view piece) {
    int found = 0;
    for (auto at = screen.find(piece); at != std::string::npos; at = screen.find(piece, at + 1))
      ++found;
    return found;
  };
  EXPECT_EQ(count("…"), 0) << screen;
  EXPECT_EQ(count("┌"), count("┘")) << screen;
}

template <class K, class T>
std::vector<K> longest_named(const Table<K, T>& table) {
  std::vector<K> kinds = table.kinds();
  std::ranges::sort(kinds, std::greater{},
                    [&](K kind) { return std::pair(table[kind].name.size(), kind); });
  return kinds;
}

// No walls, whose corners would pass for a box's.
View crowded_view() {
  const Catalogue& catalogue = game_catalogue();
  View view = drawn_view({"/.......", "/@......", ".......>"});
  view.depth = catalogue.last_depth;
  view.turn = view.score = 99'999;
  view.hero.hp = view.hero.max_hp = 199;
  for (const StatusKind status : real_world()->statuses.kinds()) view.hero.statuses.set(status, 99);
  for (const BoonKind boon : catalogue.boons.kinds()) view.hero.boons.push_back(boon);
  for (const AbilityKind ability : catalogue.abilities.kinds())
    view.hero.abilities.push_back({ability, 10, 10});
  for (const ItemKind kind : longest_named(catalogue.items) | std::views::take(kPackSlots)) {
    SeenItem item = known_item(catalogue.items[kind].id);
    if (stacks(item.category)) item.count = 10;
    if (item.category == Category::Wand) item.charges = 10;
    if (equipment_slots(item.category) == 1) item.bonus = 10;
    view.pack.push_back({count_of(view.pack), item, equipment_slots(item.category) > 0});
    if (view.items.size() < 3) view.items.push_back({{count_of(view.pack), 2}, item});
  }
  view.monsters = {monster_of(catalogue.monsters[longest_named(catalogue.monsters)[0]].id, {4, 1})};
  return view;
}

TEST(Fitting, EveryScreenHoldsTheLongestNames) {
  const World world = world_behind(crowded_view());
  const UiSetup setup{game_catalogue(), queries_of(world)};

  const auto walk_through = [&](const std::optional<View>& view, std::string_view keys) {
    SCOPED_TRACE(keys);
    Ui ui(setup);
    if (view) ui.begin(*view);
    expect_whole(text_of(ui));
    for (const char key : keys) {
      ui.update(key == '\t' ? kTab : typed(key));
      expect_whole(text_of(ui));
    }
  };
  walk_through(std::nullopt, "Oka");
  for (const std::string_view keys : {"ia", "ta", "z", "c", "x\t\t \t", "/", "M\t", "m", "@  ",
                                      "\\", "?\t\t\t", "Ottt", "Okakn!", "q"}) {
    walk_through(crowded_view(), keys);
  }
  for (const Binding& binding : setup.settings.keys.bindings()) {
    Ui ui(setup);
    ui.begin(crowded_view());
    ui.update(binding.keys.front());
    expect_whole(text_of(ui));
  }
  View view = crowded_view();
  for (const Question question : {Question::Identify, Question::Enchant}) {
    view.choice = Choice{question};
    for (const PackEntry& carried : view.pack)
      view.choice->options.push_back({.slot = carried.slot});
    walk_through(view, "j");
  }
  view.choice.reset();
  view.killer = Cause{"", a_monster(view.monsters[0].kind, game_catalogue())};
  for (const RunState end : {RunState::Dead, RunState::Won}) {
    view.state = end;
    walk_through(view, "");
  }
}

}  // namespace
}  // namespace emberdeep::ui
