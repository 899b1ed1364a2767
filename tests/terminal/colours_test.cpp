#include <gmock/gmock.h>

#include "terminal/painter.hpp"
#include "terminal/scenes.hpp"
#include "ui/settings/theme.hpp"

namespace emberdeep::terminal {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

std::string room_as_seen(const std::string& variables) {
  const Tmux tmux;
  EXPECT_TRUE(start_scene(tmux, kQuietRoom, variables));
  EXPECT_TRUE(tmux.shows("@"));
  EXPECT_TRUE(tmux.shows("Health"));
  return tmux.screen_with_colours();
}

TEST(Colours, TwoHundredAndFiftySixAreUsedWhereThereAreSoMany) {
  EXPECT_THAT(room_as_seen("TERM=xterm-256color"), AllOf(HasSubstr("38;5;"), HasSubstr("48;5;")));
}

TEST(Colours, EightColourTerminalsGetOnlyThoseOnABlackGround) {
  for (const std::string kind : {"xterm", "linux"}) {
    EXPECT_THAT(room_as_seen("TERM=" + kind),
                AllOf(HasSubstr("[33m"), HasSubstr("[40m"), Not(HasSubstr("38;5;"))));
  }
}

TEST(Colours, WithNoneTheBarsAreInReverse) {
  for (const std::string variables : {"TERM=vt100", "NO_COLOR=1"}) {
    EXPECT_THAT(room_as_seen(variables),
                AllOf(ContainsRegex("[[;]7m"), Not(ContainsRegex("\\[[349][0-8][;m]"))));
  }
}

TEST(Colours, EveryInkStandsOutFromItsPaperAtEveryDepth) {
  const ui::Theme& theme = ui::default_theme();
  std::vector<ui::Rgb> inks{theme.memory, theme.dusk, theme.lantern, theme.border, theme.accent};
  inks.insert(inks.end(), theme.hues.values.begin(), theme.hues.values.end());
  inks.insert(inks.end(), theme.tones.values.begin(), theme.tones.values.end());
  for (const int colours : {8, 16, 256, 1 << 24}) {
    for (const ui::Rgb ink : inks) {
      const Pen pen = pen_for({ink, theme.background}, theme.background, {colours});
      EXPECT_NE(pen.paper, Pen::kDefault) << "a light terminal would show through";
      EXPECT_NE(pen.ink, pen.paper);
      EXPECT_THAT(pen.ink, Not(testing::AnyOf(0, 4, 8))) << "some palettes hide these";
    }
  }
}

TEST(Colours, SixteenColoursUseTheBrightOnes) {
  const ui::Theme& theme = ui::default_theme();
  EXPECT_EQ(pen_for({theme.hues[Hue::Red], theme.background}, theme.background, {16}).ink, 9);
  EXPECT_EQ(pen_for({theme.hues[Hue::Red], theme.background}, theme.background, {8}).ink, 1);
}

TEST(Colours, NoDirectColourIsTakenForAnIndexedOne) {
  for (const int indexed : {8, 16, 256}) {
    for (const std::uint32_t colour : {0x000000, 0x00000c, 0x0000ff}) {
      const Pen pen = pen_for({ui::rgb(colour), {}}, {}, {1 << 24, indexed});
      EXPECT_GE(pen.ink, indexed);
      EXPECT_EQ(pen.ink & ~0x100, colour) << "only the last bit of green may change";
    }
  }
  const Tmux tmux;
  tmux.dir().write("home/themes/default.toml", "background = '#000000'");
  ASSERT_TRUE(start_scene(tmux, kQuietRoom, "TERM=xterm-direct256"));
  EXPECT_THAT(tmux.screen_with_colours(), AllOf(HasSubstr("48;2;0;1;0m"), Not(HasSubstr("[100m"))));
}

TEST(Letters, AWideNameTakesTwoCellsForEachCharacter) {
  const Tmux tmux;
  tmux.launch("--seed 7 --class mage --name 王小明e\u0301");
  ASSERT_TRUE(tmux.shows("王小明e\u0301" + std::string(10, ' ') + "turn 0\n"));
  tmux.press({"?"});
  ASSERT_TRUE(tmux.shows("next page"));
  tmux.press({"Escape"});
  EXPECT_TRUE(tmux.shows("王小明e\u0301" + std::string(10, ' ') + "turn 0\n"));
}

TEST(Letters, WallsAreLinesInUtf8) {
  EXPECT_THAT(room_as_seen(""), AllOf(HasSubstr("┌"), HasSubstr("·")));
}

TEST(Letters, EveryScreenIsPlainAsciiInOtherLocales) {
  const Tmux tmux;
  const auto plain = testing::Each(testing::AllOf(testing::Gt(0), testing::Lt(127)));
  tmux.launch("--seed 7", "LC_ALL=C");
  ASSERT_TRUE(tmux.shows("Take a lantern"));
  EXPECT_THAT(tmux.screen(), plain);
  tmux.press({"Enter"});
  ASSERT_TRUE(tmux.shows("###"));
  EXPECT_THAT(tmux.screen(), plain);
  tmux.press({"i"});
  ASSERT_TRUE(tmux.shows("+ Pack"));
  EXPECT_THAT(tmux.screen(), plain);
}

TEST(Painting, OnlyWhatChangedIsSent) {
  Painter painter(*Terminfo::load("xterm-256color"), {.colours = 256});
  cells::Frame frame{.cells = Grid<cells::Cell>({80, 24})};
  EXPECT_GT(painter.paint(frame).size(), 80U * 24);
  EXPECT_EQ(painter.paint(frame), "");
  frame.cells[{4, 2}].glyph = {U'中', '?'};
  EXPECT_THAT(painter.paint(frame),
              AllOf(testing::EndsWith("\x1b[3;5H?"), testing::SizeIs(testing::Lt(24U))));
  painter.forget();
  EXPECT_GT(painter.paint(frame).size(), 80U * 24);
}

}  // namespace
}  // namespace emberdeep::terminal
