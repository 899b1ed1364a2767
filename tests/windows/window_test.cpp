#include <set>

#include "support/tmux.hpp"
#include "window/x_client.hpp"
#include "windows/wine.hpp"

namespace emberdeep {
namespace {

namespace fs = std::filesystem;

struct WindowUnderWine : Wine {
  // With no EMBERDEEP_HOME, as after a double click.
  void launch(Words arguments) {
    arguments.insert(arguments.begin(),
                     {"wine", variable("EMBERDEEP_UNPACKED") + "/emberdeep.exe"});
    game.emplace(arguments, Environment{{"EMBERDEEP_HOME", std::nullopt}});
    ASSERT_TRUE(eventually([&] {
      window = run_program({"xdotool", "search", "--onlyvisible", "--name", "^Emberdeep$"}).out;
      return !window.empty() && colours() > 20;
    }));
    window.pop_back();
    run_program({"xdotool", "windowfocus", "--sync", window});
  }

  std::size_t colours() const {
    const Grid<std::uint32_t> picture = read_pixels(variable("DISPLAY"), std::stoull(window));
    std::set<std::uint32_t> seen;
    bounds(picture.size()).for_each([&](Point at) { seen.insert(picture[at]); });
    return seen.size();
  }

  static void press(const std::string& key) { run_program({"xdotool", "key", key}); }

  // Empty until there is one.
  static fs::path save() {
    for (const auto& user : fs::directory_iterator(variable("WINEPREFIX") + "/drive_c/users")) {
      std::error_code missing;
      for (const auto& file :
           fs::directory_iterator(user.path() / "AppData/Roaming/Emberdeep/saves", missing)) {
        if (file.path().extension() == ".json") return file.path();
      }
    }
    return {};
  }

  bool reaches_turn(int turn) const {
    return eventually([&] {
      const std::string verdict = run_program(native({"save", "check", save()})).out;
      return verdict.find("turn " + std::to_string(turn) + " (") != std::string::npos;
    });
  }

  std::optional<Child> game;
  std::string window;
};

TEST_F(WindowUnderWine, PlaysFromTheTitleSurvivesAKillAndSavesOnClosing) {
  launch({"--seed", "1"});
  const std::size_t on_title = colours();
  press("Return");
  ASSERT_TRUE(reaches_turn(0));
  // Light falls off across the map in many more shades than the title has.
  EXPECT_TRUE(eventually([&] { return colours() != on_title && colours() > 200; }));
  press("period");
  ASSERT_TRUE(reaches_turn(1));
  game->kill();
  ASSERT_TRUE(eventually([&] { return !fs::exists(save() += ".lock"); }));

  launch({"--continue"});
  press("period");
  ASSERT_TRUE(reaches_turn(2));
  press_close_button(variable("DISPLAY"), std::stoull(window));
  EXPECT_EQ(game->finish().status, 0);
  EXPECT_FALSE(fs::exists(save() += ".journal"));
}

}  // namespace
}  // namespace emberdeep
