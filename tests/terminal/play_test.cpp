#include <gmock/gmock.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "terminal/scenes.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

std::optional<Point> hero_on(const Tmux& tmux) {
  const std::string screen = tmux.screen();
  int y = 0;
  for (const std::string_view row : split(screen, '\n')) {
    const std::size_t x = from_utf8(row).find(U'@');
    if (x != std::u32string::npos) return Point{static_cast<int>(x), y};
    ++y;
  }
  return std::nullopt;
}

TEST(Playing, GoesFromTheTitleToDeathAndStartsAgain) {
  const Tmux tmux;
  // A mod that makes a short life of it, in the real dungeon.
  tmux.dir().write("frail/class.toml", "[class.mage]\nhp = 1\nhd = 3\nag = 3\nst = 3\ngear = []\n");
  tmux.launch("--seed 7 --mod frail");
  ASSERT_TRUE(tmux.shows("Take a lantern"));
  tmux.press({"Down", "Enter"});
  ASSERT_TRUE(tmux.shows("floor 1"));
  EXPECT_TRUE(tmux.shows("Mage"));

  ASSERT_TRUE(eventually([&] {
    const std::string screen = tmux.screen();
    const auto says = [&](const char* text) { return screen.find(text) != std::string::npos; };
    if (says("You have died")) return true;
    if (says("Any key stops")) return false;
    if (says("Choose a boon")) {
      tmux.press({"F12", "a"});
    } else if (says("hunting")) {
      tmux.press({"Tab", "F12", "."});
    } else {
      tmux.press({"F12", says("> to stairs") || says("> descend") ? ">" : "o"});
    }
    return false;
  })) << tmux.screen();
  EXPECT_TRUE(tmux.shows("The mage was killed by"));
  EXPECT_TRUE(tmux.shows("Seed 7,"));

  tmux.press({"r"});
  EXPECT_TRUE(tmux.shows("turn 0"));
  tmux.press({"@"});
  EXPECT_TRUE(tmux.shows("Seed 7,"));
}

TEST(Playing, PlayingAgainTakesAFreshSeed) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, kHopelessFight));
  ASSERT_TRUE(tmux.press_until(".", "killed by a troll on floor 1"));
  tmux.press({"Enter"});
  ASSERT_TRUE(tmux.lacks("You have died"));
  tmux.press({"@"});
  ASSERT_TRUE(tmux.shows("Seed "));
  EXPECT_THAT(tmux.screen(), Not(HasSubstr("Seed 1,")));
}

TEST(Playing, CarryingTheEmberOutWins) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, R"(map = """
########
#@..E..#
#......#
########
"""
[[item]]
mark = "E"
kind = "ember"
)"));
  ASSERT_TRUE(tmux.shows("> to the Ember"));
  tmux.press({">"});
  ASSERT_TRUE(tmux.shows("g pick up"));
  tmux.press({"g"});
  ASSERT_TRUE(tmux.shows("< to the way out"));
  tmux.press({"<"});
  ASSERT_TRUE(tmux.shows("Leave with the Ember?"));
  ASSERT_TRUE(tmux.press_until("Y", "Victory"));
  EXPECT_TRUE(tmux.shows("The win: "));
  tmux.press({"q"});
  EXPECT_TRUE(tmux.shows("status=0"));
}

TEST(Playing, TheTitleTakesAKitAndAVowAndTheCodexKnowsTheRun) {
  const Tmux tmux;
  tmux.launch("--seed 7");
  ASSERT_TRUE(tmux.shows("K Kit: soldier"));
  tmux.press({"K", "b", "V", "x"});
  ASSERT_TRUE(tmux.shows("Vow: 10"));
  tmux.press({"Enter"});
  ASSERT_TRUE(tmux.shows("floor 1"));
  tmux.press({"@", "End"});
  EXPECT_TRUE(tmux.shows("Vow 10, "));
  EXPECT_TRUE(tmux.shows("Axe. "));
  tmux.press({"q", "C", "i"});
  EXPECT_TRUE(tmux.shows("Found in 1 run."));
}

TEST(Playing, TheNumpadMovesInAllEightDirections) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  Point hero = *hero_on(tmux);
  int turn = 0;
  for (const int digit : {1, 9, 2, 8, 3, 7, 4, 6, 5}) {
    tmux.type(std::string("\x1bO") + static_cast<char>('p' + digit));
    hero = hero + Point{((digit - 1) % 3) - 1, 1 - ((digit - 1) / 3)};
    ASSERT_TRUE(tmux.shows("turn " + std::to_string(++turn)));
    ASSERT_TRUE(eventually([&] { return hero_on(tmux) == hero; })) << tmux.screen();
  }
}

TEST(Playing, AClickTravelsAndARightClickExamines) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  const Point goal = *hero_on(tmux) + Point{3, 1};
  tmux.click(goal);
  ASSERT_TRUE(eventually([&] { return hero_on(tmux) == goal; })) << tmux.screen();
  ASSERT_TRUE(tmux.shows("Esc menu"));
  tmux.click(goal + Point{2, 0}, 2);
  EXPECT_TRUE(tmux.shows("The wall"));
}

TEST(Playing, ALoneEscapeNeedsNoSecondKey) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  tmux.type("\x1b");
  EXPECT_TRUE(tmux.shows("Back to the game"));
}

TEST(Playing, APasteGoesOnlyIntoATextField) {
  const Tmux tmux;
  tmux.launch("--seed 7 --class fighter");
  ASSERT_TRUE(tmux.shows("Esc menu"));
  tmux.command({"set-buffer", "hello\n"});
  // tmux marks the paste only if the game has asked for that.
  tmux.command({"paste-buffer", "-p"});
  ASSERT_TRUE(tmux.shows("Pasted text is ignored here."));
  tmux.press({"/"});
  ASSERT_TRUE(tmux.shows("Search: _"));
  tmux.command({"paste-buffer", "-p"});
  EXPECT_TRUE(tmux.shows("Search: hello_"));
  EXPECT_TRUE(tmux.shows("turn 0"));
}

TEST(Playing, KeysAreWhatTheTerminalsEntrySays) {
  for (const auto& [kind, bytes, way] : {std::tuple("rxvt", "\033Oa", Point{1, -1}),
                                         {"rxvt", "\033\033[B", {-1, 1}},
                                         {"nsterm", "\033b", {-1, -1}}}) {
    const Tmux tmux;
    ASSERT_TRUE(start_scene(tmux, kQuietRoom, std::string("TERM=") + kind));
    const Point goal = *hero_on(tmux) + way;
    tmux.type(bytes);
    ASSERT_TRUE(tmux.shows("turn 1"));
    EXPECT_TRUE(eventually([&] { return hero_on(tmux) == goal; })) << tmux.screen();
  }
}

TEST(Playing, AStepSendsFewBytes) {
  const Tmux tmux({100, 34});
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  tmux.command({"pipe-pane", "cat > " + (tmux.dir() / "sent")});
  constexpr int kSteps = 12;
  tmux.type("lljhhhhkklll");
  ASSERT_TRUE(tmux.shows("turn " + std::to_string(kSteps)));
  tmux.press({"C-c"});
  ASSERT_TRUE(
      eventually([&] { return tmux.dir().read("sent").find("status=") != std::string::npos; }));
  EXPECT_LT(tmux.dir().read("sent").size() / kSteps, 600U);
}

}  // namespace
}  // namespace emberdeep
