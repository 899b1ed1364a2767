#include "window/desk.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

TEST_F(Desk, PlaysByKeysAndMouseThenContinuesInTheTerminal) {
  ASSERT_NO_FATAL_FAILURE(launch());
  press("l");
  ASSERT_TRUE(stands_at({4, 0}));
  press("KP_2");  // It sends a key and text, and must be one step.
  ASSERT_TRUE(stands_at({4, 1}));

  const Rect square = hero();
  const Grid<std::uint32_t> before = pixels();
  point_at(square.centre() + Point{-2, -2} * square.width);
  EXPECT_TRUE(eventually([&] { return pixels() != before; })) << "no tooltip or path";
  xdotool({"click", "1"});
  ASSERT_TRUE(stands_at({2, -1}));

  press("F5");
  press_close_button(display, std::stoull(window));
  const Finished finished = game->finish();
  ASSERT_EQ(finished.status, 0) << finished.err;

  const Tmux tmux;
  tmux.launch("--terminal --continue --mod " + dir / "mod", "EMBERDEEP_HOME=" + dir / "home");
  EXPECT_TRUE(tmux.shows("turn 4"));
}

TEST_F(Desk, TheEmberIsThrownByAClickAndDrawnWhereItLands) {
  dir.write("mod/sprites/thrown.toml",
            "[palette]\nG = '#00ff00'\n[item]\nember = " + plain_drawing('G'));
  ASSERT_NO_FATAL_FAILURE(launch("[[item]]\nmark = 'E'\nkind = 'ember'\n", "#.S..@E..|#"));
  press("l");
  ASSERT_TRUE(stands_at({4, 0}));
  press("g");
  press("T");
  point_at(hero().centre() + Point{1, -1} * hero().width);
  xdotool({"click", "1"});
  // It is now the first green square, in place of the sword.
  EXPECT_TRUE(stands_at({-1, 1}));
}

TEST_F(Desk, ARightClickExaminesAndAClickGoesBack) {
  ASSERT_NO_FATAL_FAILURE(launch());
  point_at(hero().centre() - Point{hero().width, 0});
  xdotool({"click", "3"});
  press("l");  // It moves the cursor, not the hero.
  xdotool({"click", "1"});
  press("h");
  EXPECT_TRUE(stands_at({2, 0}));
}

TEST_F(Desk, TheLightThemesLettersShowOnTheDarkMap) {
  dir.write("home/settings.toml", "motion = false\ntheme = 'light'\n");
  ASSERT_NO_FATAL_FAILURE(launch());
  const Rect square = hero();
  press("F2");
  ASSERT_TRUE(eventually([&] { return hero().width == 0; }));
  const Grid<std::uint32_t> picture = pixels();
  int bright = 0;
  square.for_each([&](Point at) { bright += (picture[at] & 0xc0c0c0) == 0xc0c0c0 ? 1 : 0; });
  EXPECT_GT(bright, 40);
  EXPECT_LT(bright, square.width * square.height / 2);
}

TEST_F(Desk, ZoomsByWholePixelsAndRemembers) {
  ASSERT_NO_FATAL_FAILURE(launch());
  EXPECT_EQ(hero().width, 32);
  press("plus");
  EXPECT_TRUE(eventually([&] { return hero().width == 48; }));
  point_at(hero().centre() + Point{0, 200});
  xdotool({"click", "5"});
  EXPECT_TRUE(eventually([&] { return hero().width == 32; }));
  xdotool({"click", "5"});
  EXPECT_TRUE(eventually([&] { return hero().width == 16; }));
  const Rect before = hero();
  xdotool({"windowsize", window, "860", "640"});
  EXPECT_TRUE(eventually([&] { return hero().width > 0 && hero().y < before.y; }));
  xdotool({"key", "F3", "F7", "F4", "F2"});
  EXPECT_TRUE(eventually([&] { return hero().width == 0; }));
  EXPECT_EQ(close_by(SIGINT).status, 0);
  EXPECT_EQ(dir.read("home/window.toml"), "tiles = false\nzoom = -1\nwidth = 860\nheight = 640\n");
  EXPECT_EQ(dir.read("home/settings.toml"), "mute = true\nmotion = true\nvolume = 90\n");
}

TEST_F(Desk, AMistakeInItsPreferencesIsShownAndTheRestStillCounts) {
  const std::string text = "\xef\xbb\xbfWidth = 900\r\nheight = 700\r\nzom = 3\r\n";
  dir.write("home/window.toml", text);
  dir.write("home/themes/default.toml", "selection = '#0000ff'");
  ASSERT_NO_FATAL_FAILURE(launch());
  EXPECT_EQ(pixels().size(), (Size{900, 700}));
  const auto has_banner = [&] {
    return std::ranges::count(pixels().cells(), 0x0000ffU,
                              [](std::uint32_t pixel) { return pixel & 0xffffff; }) > 1000;
  };
  EXPECT_TRUE(has_banner());
  press("F12");
  EXPECT_TRUE(eventually([&] { return !has_banner(); }));
  press("plus");
  EXPECT_TRUE(eventually([&] { return hero().width == 48; }));
  EXPECT_EQ(dir.read("home/window.toml"), text.substr(0, 3) + "zoom = 1\r\n" + text.substr(3));

  dir.write("home/window.toml", "zoom = = 1");
  press("minus");
  EXPECT_TRUE(eventually(has_banner)) << "it should say that the change is not saved";
  EXPECT_EQ(close_by(SIGHUP).status, 0);
  EXPECT_EQ(dir.read("home/window.toml"), "zoom = = 1");
}

TEST_F(Desk, OutlivesAHangUpUnderNohup) {
  wrapper = {"nohup"};
  ASSERT_NO_FATAL_FAILURE(launch());
  game->kill(SIGHUP);
  press("l");
  ASSERT_TRUE(stands_at({4, 0}));
  press("j");
  ASSERT_TRUE(stands_at({4, 1}));
  EXPECT_EQ(close_by(SIGTERM).status, 0);
}

TEST_F(Desk, SleepsOnceMotionEnds) {
  ASSERT_NO_FATAL_FAILURE(launch());
  xdotool({"key", "F3", "l"});
  ASSERT_TRUE(stands_at({4, 0}));
  // The kernel counts how often the main thread has run. SDL itself wakes it every 3 seconds.
  const auto wakings = [&] {
    return status_field(game->pid(), "voluntary_ctxt_switches") + " " +
           status_field(game->pid(), "nonvoluntary_ctxt_switches");
  };
  std::string last;
  int unchanged = 0;
  EXPECT_TRUE(eventually([&] {
    const std::string now = wakings();
    unchanged = now == std::exchange(last, now) ? unchanged + 1 : 0;
    return unchanged == 100;
  }));
  EXPECT_EQ(close_by(SIGTERM).status, 0);
}

TEST_F(Desk, ClosesAndSaysWhyIfThereIsNothingToContinue) {
  const Finished finished = run_program({EMBERDEEP_BINARY, "--continue"}, "", environment);
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("no run in progress"));
}

TEST_F(Desk, SaysWhyNoWindowOpens) {
  environment["DISPLAY"] = std::nullopt;
  const Finished finished = run_program({EMBERDEEP_BINARY, "--window"}, "", environment);
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("cannot open a window"));
}

TEST_F(Desk, EachFlameIsBrighterThanTheLast) {
  launch();
  const Rect body = hero();
  // The red of the floor beside the hero.
  const auto warmth = [&] {
    return (pixels()[body.centre() + Point{0, body.height}] >> 16) & 0xff;
  };
  const std::uint32_t open = warmth();
  press("F");
  ASSERT_TRUE(eventually([&] { return warmth() > open; }));
  press("e");
  ASSERT_TRUE(eventually([&] { return warmth() < open; }));
  const std::uint32_t shuttered = warmth();
  press("bracketright");
  EXPECT_TRUE(eventually([&] { return warmth() > shuttered; }));
}

}  // namespace
}  // namespace emberdeep
