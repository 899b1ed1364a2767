#include "ui/settings/settings.hpp"

#include <cmath>

#include "ui/settings/key_names.hpp"
#include "ui/settings/theme_file.hpp"
#include "ui/stage.hpp"

namespace emberdeep::ui {
namespace {

bool asked_to_save(Stage& stage) {
  const std::optional<Request> asked = std::exchange(stage.request, std::nullopt);
  return asked && std::holds_alternative<request::SaveSettings>(*asked);
}

void begin_rebinding(Stage& stage, Action action) {
  stage.type("Ok");
  for (int row = 0; row < static_cast<int>(action); ++row) stage.press(KeyName::Down);
  stage.press(KeyName::Enter);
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
  Stage stage(view);
  stage.type("O");
  stage.press(KeyName::Left);
  EXPECT_TRUE(asked_to_save(stage));
  stage.press(KeyName::Escape);
  const Frame frame = stage.ui.draw();
  EXPECT_THAT(text_of(frame), HasSubstr("Choose a boon"));
  EXPECT_EQ(frame.background, find_by(built_in_themes(), &Theme::id, "light")->background);
  for (const Cell& cell : frame.cells.cells())
    ASSERT_NE(cell.style.ink, default_theme().tones[Tone::Plain]);
}

TEST(Settings, MotionAndSoundTravelInTheFrame) {
  Stage stage;
  stage.type("Omv");
  EXPECT_EQ(stage.ui.draw().ambience, (Ambience{.motion = false, .volume = 80}));
  for (const KeyName key : {KeyName::F3, KeyName::F7, KeyName::F7, KeyName::F4}) {
    stage.request.reset();
    stage.press(key);
    EXPECT_TRUE(asked_to_save(stage));
  }
  EXPECT_EQ(stage.ui.draw().ambience, (Ambience{.volume = 60, .mute = true}));
  EXPECT_THAT(stage.text(), HasSubstr("Sound off"));
}

TEST(Rebinding, AddsAndRemovesAKeyButNeverTheLast) {
  Stage stage(room_view());
  begin_rebinding(stage, Action::Explore);
  stage.type("o");
  EXPECT_THAT(stage.text(), HasSubstr("its only key"));
  stage.type("+");
  EXPECT_THAT(stage.text(), HasSubstr("belongs to the window"));
  stage.type("0");
  EXPECT_TRUE(asked_to_save(stage));
  stage.press(KeyName::Enter);
  stage.type("o");
  EXPECT_EQ(key_labels(stage.ui.state().keys[Action::Explore].keys), "0");
  stage.type("!y");
  EXPECT_EQ(key_labels(stage.ui.state().keys[Action::Explore].keys), "o");
}

TEST(Rebinding, AConflictIsAskedAboutAndLeavesNoActionWithoutAKey) {
  Stage stage(room_view());
  const KeyMap& keys = stage.ui.state().keys;
  begin_rebinding(stage, Action::Explore);
  stage.type("r");
  EXPECT_THAT(stage.text(), HasSubstr("r is the key for \"rest until well\""));
  stage.type("n");
  EXPECT_FALSE(stage.request);
  stage.press(KeyName::Enter);
  stage.type("ry");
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
  Stage stage(room_view());
  stage.send(Key{.name = KeyName::Up, .ctrl = true});
  EXPECT_EQ(stage.take<command::Move>().value().direction, Direction::NE);
  stage.send(Key{.name = KeyName::Left, .alt = true});
  EXPECT_EQ(stage.take<command::Move>().value().direction, Direction::NW);
}

TEST(Diagonals, TwoArrowsTogetherAreOneStepAndNoOtherKeyIsLost) {
  Stage stage(room_view());
  stage.type("Oa");
  stage.press(KeyName::Escape);
  stage.press(KeyName::Down);
  EXPECT_FALSE(stage.take<command::Move>());
  stage.press(KeyName::Left);
  EXPECT_EQ(stage.take<command::Move>().value().direction, Direction::SW);

  stage.press(KeyName::Up);
  stage.type(".");
  EXPECT_EQ(stage.take<command::Move>().value().direction, Direction::N);
  EXPECT_TRUE(stage.ui.patience());
  stage.pause();
  EXPECT_TRUE(stage.take<command::Wait>());
}

TEST(Rebinding, LeavesTheArrowsWorkingInMenus) {
  std::vector<Binding> bindings = default_bindings();
  find_by(bindings, &Binding::action, Action::South)->keys = {typed('j')};
  Ui title({.catalogue = game_catalogue(), .keys = KeyMap(bindings), .screen = kSmallestScreen});
  title.update(Key{KeyName::Down});
  EXPECT_EQ(title.state().hero_class.index, 1);
}

}  // namespace
}  // namespace emberdeep::ui
