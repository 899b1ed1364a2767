#include "ui/settings/settings.hpp"

#include <cmath>

#include "ui/harness.hpp"
#include "ui/input/key_names.hpp"
#include "ui/settings/theme_file.hpp"

namespace emberdeep::ui {
namespace {

bool asked_to_save(Harness& harness) {
  const std::optional<Request> asked = std::exchange(harness.request, std::nullopt);
  return asked && std::holds_alternative<request::SaveSettings>(*asked);
}

void begin_rebinding(Harness& harness, Action action) {
  harness.type("Ok");
  for (int row = 0; row < static_cast<int>(action); ++row) harness.press(KeyName::Down);
  harness.press(KeyName::Enter);
}

// The ratio that WCAG defines, from 1 to 21.
double contrast(Rgb one, Rgb other) {
  const auto luminance = [](Rgb colour) {
    const auto linear = [](int channel) {
      const double share = channel / 255.0;
      return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    return 0.05 + (0.2126 * linear(colour.red)) + (0.7152 * linear(colour.green)) +
           (0.0722 * linear(colour.blue));
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

Settings settings_in(const std::string& text) {
  Problems problems;
  Settings settings = read_settings(parse_toml({"settings.toml", text}, problems).value(),
                                    built_in_themes(), problems);
  EXPECT_TRUE(problems.empty()) << problems.error().message;
  return settings;
}

TEST(Settings, APlayersOwnKeyWinsOverANewDefault) {
  const KeyMap keys = settings_in("[keys]\nexplore = ['v', 'Space']\nnorth = 'p'").keys;
  EXPECT_EQ(keys.action(typed('v')), Action::Explore);
  EXPECT_EQ(keys.action(typed(' ')), Action::Explore);
  EXPECT_EQ(keys.action(typed('p')), Action::North);
  EXPECT_EQ(keys.shifted_direction(typed('P')), Direction::N);
  for (const Action displaced : {Action::Heave, Action::Interact, Action::Guard, Action::SetDown})
    EXPECT_EQ(keys.action(keys.key_for(displaced).value()), displaced);
}

TEST(Settings, NoNewDefaultTakesAKeyThatRan) {
  const KeyMap keys;
  for (const char letter : std::string_view("HJKLYUBNWASD"))
    EXPECT_TRUE(keys.shifted_direction(typed(letter))) << letter;
}

TEST(Settings, TheRulesOfExploringAreKept) {
  const Settings read =
      settings_in("rest_first = true\npick_up_spares = true\nnever_pick_up = ['wand']");
  Problems problems;
  const Settings again = read_settings(write_settings(read), built_in_themes(), problems);
  EXPECT_TRUE(again.explore.rests_first);
  EXPECT_EQ(again.explore.pickup, (pilot::PickupRules{{Category::Wand}, true}));
}

TEST(Themes, TextIsLegibleInAllFour) {
  ASSERT_EQ(built_in_themes().size(), 4U);
  for (const Theme& theme : built_in_themes()) {
    const double least = theme.id == "high_contrast" ? 7 : 4.5;
    std::vector inks{theme.accent, theme.bright, theme.lantern};
    append(inks, theme.tones.values);
    append(inks, theme.hues.values);
    for (const Rgb ink : inks) EXPECT_GE(contrast(ink, theme.background), least) << theme.id;
    for (const Rgb paper : {theme.selection, theme.mark, theme.blast, theme.health, theme.danger,
                            theme.fatigue, theme.oil, theme.trough}) {
      EXPECT_GE(contrast(theme.bright, paper), least) << theme.id;
    }
    for (const Rgb faint : {theme.memory, theme.dusk, theme.border})
      EXPECT_GE(contrast(faint, theme.background), 3) << theme.id;
  }
}

TEST(Themes, AFileNeedGiveOnlyWhatDiffers) {
  Problems problems;
  const Theme theme =
      read_theme({"Sea.toml", "accent = '#00FFaa'\nborder = 'teal'"}, default_theme(), problems);
  EXPECT_EQ(theme.id, "sea");
  EXPECT_EQ(theme.accent, rgb(0x00ffaa));
  EXPECT_EQ(theme.border, default_theme().border);
  EXPECT_THAT(problems.error().message, HasSubstr("Sea.toml:2: border: 'teal' is not a colour"));
}

TEST(Themes, AChangeReachesTheChoiceBeneathTheSettings) {
  View view = room_view();
  view.choice = Choice{Question::Boon, {{.boon = BoonKind{0}}}};
  Harness harness(view);
  harness.type("O");
  harness.press(KeyName::Left);
  EXPECT_TRUE(asked_to_save(harness));
  harness.press(KeyName::Escape);
  const cells::Frame frame = harness.frame();
  EXPECT_THAT(text_of(frame), HasSubstr("Choose a boon"));
  EXPECT_EQ(frame.model.theme.background,
            find_by(built_in_themes(), &Theme::id, "light")->background);
  for (const cells::Cell& cell : frame.cells.cells())
    ASSERT_NE(cell.style.ink, default_theme().tones[Tone::Plain]);
}

TEST(Settings, MotionAndSoundTravelInTheModel) {
  Harness harness;
  harness.type("Omv");
  EXPECT_EQ(harness.ui.model().ambience, (Ambience{.motion = false, .volume = 80}));
  for (const KeyName key : {KeyName::F3, KeyName::F7, KeyName::F7, KeyName::F4}) {
    harness.request.reset();
    harness.press(key);
    EXPECT_TRUE(asked_to_save(harness));
  }
  EXPECT_EQ(harness.ui.model().ambience, (Ambience{.volume = 60, .mute = true}));
  EXPECT_THAT(harness.text(), HasSubstr("Sound off"));
}

TEST(Rebinding, AddsAndRemovesAKeyButNeverTheLast) {
  Harness harness(room_view());
  begin_rebinding(harness, Action::Explore);
  harness.type("o");
  EXPECT_THAT(harness.text(), HasSubstr("its only key"));
  harness.type("+");
  EXPECT_THAT(harness.text(), HasSubstr("belongs to the window"));
  harness.type("0");
  EXPECT_TRUE(asked_to_save(harness));
  harness.press(KeyName::Enter);
  harness.type("o");
  EXPECT_EQ(key_labels(harness.ui.context().settings.keys[Action::Explore].keys), "0");
  harness.type("!y");
  EXPECT_EQ(key_labels(harness.ui.context().settings.keys[Action::Explore].keys), "o");
}

TEST(Rebinding, AConflictIsAskedAboutAndLeavesNoActionWithoutAKey) {
  Harness harness(room_view());
  const KeyMap& keys = harness.ui.context().settings.keys;
  begin_rebinding(harness, Action::Explore);
  harness.type("r");
  EXPECT_THAT(harness.text(), HasSubstr("r is the key for \"rest until well\""));
  harness.type("n");
  EXPECT_FALSE(harness.request);
  harness.press(KeyName::Enter);
  harness.type("ry");
  EXPECT_EQ(keys.action(typed('r')), Action::Explore);
  EXPECT_EQ(keys.action(typed('o')), Action::Rest);
}

TEST(KeyNames, EveryLabelReadsBack) {
  for (const Binding& binding : default_bindings()) {
    for (const Key key : binding.keys) EXPECT_EQ(parse_key(key_label(key)), key);
  }
  EXPECT_EQ(parse_key("ALT+ctrl+X"), (Key{.text = U'x', .ctrl = true, .alt = true}));
  EXPECT_EQ(parse_key("shift-a"), typed('A'));
  EXPECT_EQ(parse_key("pagedown"), Key{KeyName::PageDown});
  EXPECT_EQ(parse_key("ß"), typed(U'ß'));
  for (const char* bad : {"", "Ctrl-", "Text", "ab", "Shift-1", "\x1b"})
    EXPECT_FALSE(parse_key(bad));
}

TEST(Diagonals, CtrlOrAltTurnsAnArrowClockwise) {
  Harness harness(room_view());
  harness.send(Key{.name = KeyName::Up, .ctrl = true});
  EXPECT_EQ(harness.take<command::Move>().value().direction, Direction::NE);
  harness.send(Key{.name = KeyName::Left, .alt = true});
  EXPECT_EQ(harness.take<command::Move>().value().direction, Direction::NW);
}

TEST(Diagonals, TwoArrowsTogetherAreOneStepAndNoOtherKeyIsLost) {
  Harness harness(room_view());
  harness.type("Oa");
  harness.press(KeyName::Escape);
  harness.press(KeyName::Down);
  EXPECT_FALSE(harness.take<command::Move>());
  harness.press(KeyName::Left);
  EXPECT_EQ(harness.take<command::Move>().value().direction, Direction::SW);

  harness.press(KeyName::Up);
  harness.type(".");
  EXPECT_EQ(harness.take<command::Move>().value().direction, Direction::N);
  EXPECT_TRUE(harness.ui.timeout());
  harness.pause();
  EXPECT_TRUE(harness.take<command::Wait>());
}

TEST(Rebinding, LeavesTheArrowsWorkingInMenus) {
  std::vector<Binding> bindings = default_bindings();
  find_by(bindings, &Binding::action, Action::South)->keys = {typed('j')};
  Ui title({.catalogue = game_catalogue(), .settings = {.keys = KeyMap(bindings)}});
  title.update(Key{KeyName::Down});
  EXPECT_EQ(title.context().lobby.choices.hero_class.index, 1);
}

}  // namespace
}  // namespace emberdeep::ui
