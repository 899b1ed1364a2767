// Every screen, driven with no key at all, as a touch screen or a gamepad would drive it.

#include <set>

#include "ui/live.hpp"

namespace emberdeep::ui {
namespace {

constexpr std::string_view kArmoury =
    "map = '''\n##########\n#/.......#\n#@....g..#\n#/=.....>#\n##########\n'''\n"
    "[hero]\nhp = 900\ngear = ['sword', 'healing', { kind = 'dart', count = 9 }]\n"
    "[[monster]]\nmark = 'g'\nkind = 'goblin'\nstate = 'asleep'\nhp = 500\n";

template <class P>
P panel_of(const Ui& ui) {
  return std::get<P>(ui.model().panel);
}

ActionId row_named(const Ui& ui, std::string_view words) {
  for (const Row& row : panel_of<MenuPanel>(ui).rows) {
    if (words_of(row.label).find(words) != std::string::npos) return row.id;
  }
  ADD_FAILURE() << words << " is not on\n" << text_of(ui);
  return {};
}

Replay replay_of_depths(const std::vector<int>& depths) {
  Replay replay;
  for (const int depth : depths) replay.stamps.push_back({10 * count_of(replay.stamps), depth});
  const auto catalogue = std::make_shared<const Catalogue>(game_catalogue());
  replay.frame = [=](int index) {
    View view = room_view();
    view.depth = depths[index];
    return ReplayFrame{catalogue, "Ada", view};
  };
  return replay;
}

TEST(ActionIds, TheTitleBeginsAnyClassFromASeed) {
  Harness harness;
  harness.activate(panel_of<TitlePanel>(harness.ui).classes.rows.at(2).id);
  harness.activate({ActionVerb::Runs});
  harness.activate(row_named(harness.ui, "from a seed"));
  harness.send(
      EnterText{" 4\x1b"
                "2 "});
  harness.activate(kAccept);
  const auto run = std::get<request::NewRun>(harness.request.value());
  EXPECT_EQ(run.hero_class.index, 2);
  EXPECT_EQ(run.seed, 42U);
}

TEST(ActionIds, ARowWithNoKeyCanBeChosen) {
  Harness harness;
  RunList runs;
  for (int i = 0; i < 12; ++i) runs.saved.push_back({std::to_string(i), RunSummary{}});
  harness.ui.set_runs(runs);
  harness.activate({ActionVerb::Runs});
  const Row last = panel_of<MenuPanel>(harness.ui).rows.at(11);
  EXPECT_FALSE(last.key);
  harness.send(Highlight{last.id});
  EXPECT_EQ(panel_of<MenuPanel>(harness.ui).selected, 11);
  harness.activate(last.id);
  EXPECT_EQ(std::get<request::Resume>(harness.request.value()).file, "11");
}

TEST(ActionIds, AnItemIsPickedAimedAndThrown) {
  Live live{std::string(kArmoury)};
  live.send(Activate{id_of(Action::Pack)});
  live.send(Activate{row_named(live.ui, "dart")});
  live.send(Activate{{ActionVerb::Throw}});
  const Point goblin = panel_of<AimPanel>(live.ui).targets.at(0).cell;
  live.send(Activate{id_of(ActionVerb::Nudge, Direction::W)});
  EXPECT_EQ(panel_of<AimPanel>(live.ui).aimed.cell, (goblin - Point{1, 0}));
  live.send(PointAt{PointAt::Intent::Act, goblin});
  EXPECT_THAT(live.text(), HasSubstr("You throw a dart."));
}

TEST(ActionIds, ASearchLeadsToTheLavaAndAYesIntoIt) {
  Live live("map = '''\n#######\n#@...=#\n#######\n'''");
  live.send(Activate{id_of(Action::Find)});
  live.send(EnterText{"lava"});
  live.send(Activate{kAccept});
  ASSERT_EQ(live.world.hero.at, (Point{4, 1}));
  live.send(Activate{id_of(Action::East)});
  EXPECT_EQ(panel_of<ConfirmPanel>(live.ui).question, "Step into the lava?");
  live.send(Activate{kAccept});
  EXPECT_EQ(live.world.hero.at, (Point{5, 1}));
}

TEST(ActionIds, TheCursorExaminesAndTravels) {
  Live live("map = '''\n#######\n#@...>#\n#######\n'''");
  live.send(Activate{id_of(Action::Examine)});
  EXPECT_EQ(panel_of<ExaminePanel>(live.ui).card.title, "The stairs down");
  live.send(Activate{{ActionVerb::More}});
  live.send(Activate{{ActionVerb::Choose, 1}});
  live.send(Activate{{ActionVerb::Last}});
  EXPECT_THAT(live.text(), AllOf(HasSubstr("Blind. "), HasSubstr("▲ more")));
  live.send(Activate{kBack});
  live.send(Activate{kBack});
  live.send(Activate{id_of(Action::Overview)});
  live.send(Activate{{ActionVerb::Next}});
  live.send(Activate{kAccept});
  EXPECT_EQ(live.world.hero.at, (Point{5, 1}));
}

TEST(ActionIds, SettingsChangeAndTheKeyPromptCloses) {
  Harness harness(room_view());
  harness.activate(id_of(Action::Settings));
  harness.send(Highlight{row_named(harness.ui, "Volume")});
  harness.activate({ActionVerb::Left});
  EXPECT_EQ(harness.ui.model().ambience.volume, 60);
  harness.activate(row_named(harness.ui, "Keys"));
  harness.activate(row_named(harness.ui, "Explore"));
  EXPECT_EQ(panel_of<KeyPanel>(harness.ui).card.title, "Explore");
  harness.activate(kBack);
  EXPECT_EQ(panel_of<MenuPanel>(harness.ui).selected, static_cast<int>(Action::Explore));
}

TEST(ActionIds, AReplayStepsAndSeeks) {
  Harness harness;
  harness.ui.watch(replay_of_depths({1, 1, 1, 2, 2, 3}), Showing::Whole);
  harness.activate({ActionVerb::Next});
  EXPECT_EQ(panel_of<ReplayPanel>(harness.ui).move, 3);
  harness.activate({ActionVerb::GoToTurn});
  harness.send(EnterText{"15"});
  harness.activate(kAccept);
  EXPECT_EQ(panel_of<ReplayPanel>(harness.ui).move, 2);
  harness.activate(kBack);
  EXPECT_TRUE(std::holds_alternative<TitlePanel>(harness.ui.model().panel));
}

TEST(ActionIds, ABoonIsACardAndTheEndingAMenu) {
  View view = room_view();
  view.choice = Choice{Question::Boon, {{.boon = BoonKind{0}}, {.boon = BoonKind{1}}}};
  Harness harness(view);
  EXPECT_TRUE(panel_of<MenuPanel>(harness.ui).cards);
  EXPECT_FALSE(harness.ui.model().offers(kBack));
  harness.activate(panel_of<MenuPanel>(harness.ui).rows.at(1).id);
  EXPECT_EQ(harness.take<command::Choose>().value().option, 1);
  view = room_view();
  view.state = RunState::Dead;
  harness.advance(view, {});
  harness.activate(row_named(harness.ui, "Retry"));
  EXPECT_EQ(std::get<request::NewRun>(harness.request.value()).seed, 7U);
}

TEST(ActionIds, OneThatIsNotOnOfferDoesNothing) {
  Harness harness(room_view());
  harness.activate(id_of(Action::Menu));
  const std::string before = harness.text();
  for (const ActionId id : {ActionId{ActionVerb::Choose, 900}, ActionId{ActionVerb::Perform, -1},
                            id_of(Action::North), ActionId{ActionVerb::Left}, ActionId{}}) {
    harness.activate(id);
  }
  EXPECT_FALSE(harness.request);
  EXPECT_EQ(harness.text(), before);
}

TEST(ActionIds, AButtonWorksThoughItsActionHasNoKey) {
  std::vector<Binding> bindings = default_bindings();
  find_by(bindings, &Binding::action, Action::Help)->keys.clear();
  Ui ui({.catalogue = game_catalogue(), .settings = {.keys = KeyMap(bindings)}});
  const std::vector<Button> buttons = ui.model().buttons;
  ui.update(Activate{find_by(buttons, &Button::label, "help")->id});
  EXPECT_EQ(panel_of<PagesPanel>(ui).pages.size(), 8U);
}

TEST(ActionIds, TheWheelScrollsWhateverTheKeysAre) {
  Harness harness(room_view());
  harness.activate(id_of(Action::Menu));
  harness.report(cells::Mouse{cells::Gesture::WheelDown});
  EXPECT_EQ(panel_of<MenuPanel>(harness.ui).selected, 1);
  harness.report(cells::Mouse{cells::Gesture::RightClick});
  harness.report(cells::Mouse{cells::Gesture::WheelDown});
  EXPECT_TRUE(std::holds_alternative<PlayPanel>(harness.ui.model().panel));
  EXPECT_FALSE(harness.request);
}

// Activates every control of every screen that it comes to.
class Explorer {
 public:
  void explore(const std::function<void(Live&)>& reach) {
    Live live{std::string(kArmoury)};
    reach(live);
    const cells::Frame frame = cells::GridLayout().lay_out(live.ui.model(), cells::kSmallestScreen);
    const ScreenModel& model = frame.model;
    const auto* menu = std::get_if<MenuPanel>(&model.panel);
    panels.insert(model.panel.index());
    if (!screens_.insert({model.panel.index(), menu != nullptr ? menu->title : ""}).second) return;
    for (const cells::Hotspot& spot : frame.hotspots)
      EXPECT_TRUE(spot.action == ActionId{} || model.offers(spot.action)) << text_of(frame);
    for (const Control& control : model.controls) {
      explore([&](Live& again) {
        reach(again);
        again.once(Activate{control.id});
      });
    }
  }

  std::set<std::size_t> panels;

 private:
  std::set<std::pair<std::size_t, std::string>> screens_;
};

TEST(ActionIds, TheyLeadToEveryKindOfPanelAndAllThatCanBeClickedIsOne) {
  Explorer explorer;
  explorer.explore([](Live& /*live*/) {});
  explorer.explore([](Live& live) { live.ui.watch(replay_of_depths({1, 2}), Showing::Whole); });
  explorer.explore(
      [](Live& live) { live.ui.begin_lessons(view_of(live.world), Tutor("Over", {})); });
  EXPECT_EQ(explorer.panels.size(), std::variant_size_v<Panel>);
}

}  // namespace

}  // namespace emberdeep::ui
