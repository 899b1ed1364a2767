#ifdef EMBERDEEP_HAS_WINDOW

#include "release/fixtures.hpp"
#include "window/desk.hpp"

namespace emberdeep {
namespace {

using ForGoodInAWindow = Desk;

// The file has letters and a zoom of -1. From the defaults, these keys give letters and 1.
TEST_F(ForGoodInAWindow, ThePreferencesAreTakenUpAndChangedFromThere) {
  std::filesystem::copy_file(std::filesystem::path(kReleaseFolder) / "home/window.toml",
                             dir / "home/window.toml",
                             std::filesystem::copy_options::overwrite_existing);
  game.emplace(std::vector<std::string>{EMBERDEEP_BINARY, "--window", "--class", "fighter"},
               environment);
  ASSERT_TRUE(eventually([&] {
    window = first_line(xdotool({"search", "--onlyvisible", "--name", "Emberdeep"}));
    return !window.empty();
  }));
  xdotool({"windowfocus", "--sync", window});
  // Muting is saved at once, which shows that the keys before it were taken.
  xdotool({"key", "F2", "plus", "F4"});
  ASSERT_TRUE(eventually([&] { return dir.read("home/settings.toml").starts_with("mute"); }));
  EXPECT_EQ(close_by(SIGINT).status, 0);
  EXPECT_THAT(lines_of(dir.read("home/window.toml")),
              testing::IsSupersetOf({"zoom = 0", "tiles = true"}));
}

}  // namespace
}  // namespace emberdeep

#endif
