#include <fmt/format.h>
#include <gmock/gmock.h>

#include "terminal/scenes.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

Finished settings_from(std::string_view file) {
  const TempDir home;
  home.write("settings.toml", file);
  home.write("themes/sea.toml", "accent = '#00ffff'");
  return run_program({EMBERDEEP_BINARY, "settings"}, "", {{"EMBERDEEP_HOME", home.path()}});
}

TEST(SettingsFile, WhatIsPrintedReadsBackTheSame) {
  const Finished first = settings_from("\xEF\xBB\xBFTheme = 'SEA'\r\n[Keys]\r\nexplore = 'k'");
  EXPECT_EQ(first.status, 0) << first.err;
  EXPECT_THAT(first.out, AllOf(HasSubstr(R"(theme = "sea")"), HasSubstr(R"(explore = ["k"])"),
                               HasSubstr(R"(north = ["Up", "8", "w"])")));
  EXPECT_EQ(settings_from(first.out).out, first.out);
}

TEST(SettingsFile, EachMistakeIsNamedAndTheRestStillCounts) {
  const Finished run = settings_from(
      "volume = 900\nmoton = false\nmute = true\ntheme = 'lihgt'\n"
      "[keys]\nrest = 'v'\nexplore = 'v'\npack = 'Hyper-x'\nfire = 't'\n");
  EXPECT_EQ(run.status, 1);
  for (const char* complaint :
       {":1: volume: 900 is out of range", ":2: unknown key 'moton'; the nearest is 'motion'",
        "the nearest is 'light'", ":7: keys.explore: v is given to rest too",
        "'Hyper-x' is not a key", ":9: keys: fire takes t, which leaves throw with no key"}) {
    EXPECT_THAT(run.err, HasSubstr(complaint));
  }
  EXPECT_THAT(run.out, AllOf(HasSubstr("mute = true"), HasSubstr(R"(explore = ["o"])")));
}

TEST(SettingsFile, AValueOfAnyKindIsOnlyItsOwnMistake) {
  for (const std::string value :
       {"2026-01-05", "07:32:00", "1979-05-27T07:32:00Z", "nan", "-inf", "[nan, 2026-01-05]"}) {
    const Finished run =
        settings_from(fmt::format("volume = 10\nlast_edited = {0}\nmute = {0}", value));
    EXPECT_THAT(run.out, HasSubstr("volume = 10"));
    EXPECT_THAT(run.err, AllOf(HasSubstr(":2: unknown key 'last_edited'; it can be"),
                               HasSubstr(":3: mute: expected true or false")));
  }
}

TEST(SettingsFile, SavingKeepsItsLineEndingsAndMode) {
  namespace fs = std::filesystem;
  const Tmux tmux;
  const std::string file =
      tmux.dir().write("home/settings.toml", "volume = 20\r\nedited = 2026-01-05\r\nodd = nan\r\n");
  fs::permissions(file, fs::perms::owner_read);
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  tmux.press({"O", "t"});
  ASSERT_TRUE(tmux.shows("Colour-blind safe"));
  EXPECT_EQ(tmux.dir().read("home/settings.toml"),
            "theme = \"colour_blind\"\r\nvolume = 20\r\nedited = 2026-01-05\r\nodd = nan\r\n");
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read);
}

TEST(SettingsFile, TheWindowsMistakesAreListedToo) {
  const TempDir home;
  home.write("window.toml", "zom = 3\n");
  const Finished run =
      run_program({EMBERDEEP_BINARY, "settings"}, "", {{"EMBERDEEP_HOME", home.path()}});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("window.toml:1: unknown key 'zom'; the nearest is 'zoom'"));
}

TEST(SettingsFile, SavingKeepsWhatItDoesNotKnow) {
  const Tmux tmux;
  tmux.dir().write("home/settings.toml", "# Mine.\nvolume = 20\n[later]\nx = 1\n");
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  // Edited while the game runs.
  tmux.dir().write("home/settings.toml", "# Mine.\nvolume = 30\n[later]\nx = 2\n");
  tmux.press({"O", "t", "k", "k", "0"});
  ASSERT_TRUE(tmux.shows("0 o"));
  EXPECT_EQ(tmux.dir().read("home/settings.toml"),
            "# Mine.\ntheme = \"colour_blind\"\nvolume = 30\n[later]\nx = 2\n\n"
            "[keys]\nexplore = [\"0\", \"o\"]\n");
}

TEST(SettingsFile, ItsKeysAndThemeAreInForceAtLaunch) {
  const Tmux tmux;
  tmux.dir().write("home/settings.toml", "theme = 'Light'\nkeys.explore = 0\n");
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  EXPECT_THAT(tmux.screen_with_colours(), HasSubstr("48;5;231"));
  EXPECT_TRUE(tmux.shows("0 explore"));
}

TEST(SettingsFile, OneThatCannotBeReadStopsNothingAndIsNeverOverwritten) {
  const Tmux tmux;
  tmux.dir().write("home/settings.toml", "volume = [");
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  EXPECT_TRUE(tmux.shows("settings.toml:1: not valid TOML"));
  tmux.press({"O", "t"});
  EXPECT_TRUE(tmux.shows("not saved"));
  EXPECT_TRUE(tmux.shows("Colour-blind safe"));
  EXPECT_EQ(tmux.dir().read("home/settings.toml"), "volume = [");
}

}  // namespace
}  // namespace emberdeep
