#include <gmock/gmock.h>

#include "base/algorithms.hpp"
#include "terminal/scenes.hpp"

namespace emberdeep {
namespace {

using testing::HasSubstr;

// The keys that lead from play to a screen, and some text that shows it is there.
struct Visit {
  std::vector<std::string> keys;
  std::string text;
};

std::vector<Visit> every_visit() {
  return {{{"F12"}, "Esc menu"},
          {{"i"}, "Pack "},
          {{"i", "a"}, "Drop"},
          {{"z"}, "cancel"},
          {{"x"}, "go there"},
          {{"M"}, "Floor 1: "},
          {{"m"}, "Messages"},
          {{"@"}, "Strength"},
          {{"\\"}, "Discoveries"},
          {{"?"}, "next page"},
          {{"Escape"}, "Back to the game"}};
}

bool has_ended(pid_t pid) {
  const std::string state = status_field(pid, "State");
  return state.empty() || state.starts_with('Z');
}

testing::AssertionResult survives_resizing(const Tmux& tmux, const std::string& text) {
  for (const Size size : {Size{79, 24}, Size{200, 60}, Size{40, 10}, Size{80, 24}}) {
    tmux.resize(size);
    // As it grows, tmux uncovers old text before the game has heard of the new size.
    const bool roomy = size.width >= 80;
    auto result = roomy ? tmux.lacks("needs 80x24") : tmux.shows("needs 80x24");
    if (result && roomy) result = tmux.shows(text);
    if (!result) return result;
  }
  return testing::AssertionSuccess();
}

TEST(Manners, EveryScreenSurvivesResizing) {
  const Tmux tmux;
  tmux.launch("--seed 7");
  ASSERT_TRUE(tmux.shows("Take a lantern"));
  ASSERT_TRUE(survives_resizing(tmux, "Take a lantern"));
  tmux.press({"Enter"});
  for (const Visit& visit : every_visit()) {
    tmux.press(visit.keys);
    ASSERT_TRUE(tmux.shows(visit.text));
    ASSERT_TRUE(survives_resizing(tmux, visit.text));
    if (visit.text == "Esc menu") continue;
    tmux.press({"F12"});  // Or on a quick machine, one Esc after another is a held key.
    tmux.press(std::vector<std::string>(visit.keys.size(), "Escape"));
    ASSERT_TRUE(tmux.shows("Esc menu"));
  }
  EXPECT_TRUE(tmux.shows("turn 0"));
}

TEST(Manners, TheDeathScreenSurvivesResizing) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, kHopelessFight));
  ASSERT_TRUE(tmux.press_until(".", "You have died"));
  EXPECT_TRUE(survives_resizing(tmux, "You have died"));
}

TEST(Manners, AClosedTerminalEndsTheGameOnAnyScreen) {
  for (const Visit& visit : every_visit()) {
    const Tmux tmux;
    tmux.launch("--class fighter");
    ASSERT_TRUE(tmux.shows("Esc menu"));
    tmux.press(visit.keys);
    ASSERT_TRUE(tmux.shows(visit.text));
    tmux.close();
    EXPECT_TRUE(eventually([&] { return has_ended(tmux.game_pid()); })) << visit.text;
  }
}

TEST(Manners, AClosedTerminalEndsTheGameEvenWithNoHangUpSignal) {
  const Tmux tmux;
  tmux.launch("", "setsid --wait");
  ASSERT_TRUE(tmux.shows("Take a lantern"));
  tmux.close();
  EXPECT_TRUE(eventually([&] { return has_ended(tmux.game_pid()); }));
}

TEST(Manners, ItSleepsWhileItWaitsForAKey) {
  const Tmux tmux;
  ASSERT_TRUE(start_scene(tmux, kQuietRoom));
  const pid_t pid = tmux.game_pid();
  ASSERT_TRUE(eventually([&] { return status_field(pid, "State").starts_with('S'); }));
  const std::string wakings = status_field(pid, "voluntary_ctxt_switches");
  for (int look = 0; look < 30; ++look) {
    ASSERT_TRUE(tmux.shows("turn 0"));
    ASSERT_EQ(status_field(pid, "voluntary_ctxt_switches"), wakings);
  }
}

class Restoring : public testing::Test {
 protected:
  void SetUp() override {
    before_ = line_modes();
    // Bash mends the modes after a job dies by a signal, which would hide the fault.
    ASSERT_TRUE(start_scene(tmux_, kQuietRoom, R"(sh -c 'trap : INT; "$@"; exit $?' sh)"));
    ASSERT_EQ(screen_modes(), kGameModes);
    ASSERT_NE(line_modes(), before_);
  }

  void expect_restored() const {
    EXPECT_TRUE(tmux_.shows("status="));
    EXPECT_EQ(screen_modes(), kShellModes);
    EXPECT_EQ(line_modes(), before_);
  }

  std::string screen_modes() const {
    return tmux_.query(
        "alternate=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag}#{mouse_sgr_flag}");
  }
  std::string line_modes() const {
    return run_program({"stty", "-g", "-F", tmux_.query("#{pane_tty}")}).out;
  }

  static constexpr const char* kShellModes = "alternate=0 cursor=1 mouse=00";
  static constexpr const char* kGameModes = "alternate=1 cursor=0 mouse=11";
  Tmux tmux_;
  std::string before_;
};

TEST_F(Restoring, AfterQuitting) {
  tmux_.press({"q"});
  expect_restored();
  EXPECT_TRUE(tmux_.shows("status=0"));
}

TEST_F(Restoring, AfterCtrlC) {
  tmux_.press({"C-c"});
  expect_restored();
}

TEST_F(Restoring, AfterBeingToldToStop) {
  kill(tmux_.game_pid(), SIGTERM);
  expect_restored();
}

TEST_F(Restoring, AfterACrash) {
  kill(tmux_.game_pid(), SIGABRT);
  expect_restored();
  EXPECT_TRUE(tmux_.shows("status=134"));
}

struct RestoringAfter : Restoring, testing::WithParamInterface<int> {};

TEST_P(RestoringAfter, AFatalSignal) {
  kill(tmux_.game_pid(), GetParam());
  expect_restored();
  EXPECT_TRUE(tmux_.shows("status=" + std::to_string(128 + GetParam())));
}

INSTANTIATE_TEST_SUITE_P(Any, RestoringAfter,
                         testing::Values(SIGXCPU, SIGALRM, SIGUSR1, SIGSYS, SIGRTMAX));

// The kernel lists the signals that a process catches, and those that it ignores.
TEST_F(Restoring, IsProvidedForEverySignalThatCanEndTheGame) {
  const auto listed = [&](const char* field) {
    return std::stoull(status_field(tmux_.game_pid(), field), nullptr, 16);
  };
  const std::uint64_t handled = listed("SigCgt") | listed("SigIgn");
  for (int number = 1; number <= SIGRTMAX; ++number) {
    const bool librarys_own = number > SIGSYS && number < SIGRTMIN;
    if (librarys_own ||
        contains(std::array{SIGKILL, SIGSTOP, SIGCHLD, SIGURG, SIGTTIN, SIGTTOU}, number))
      continue;
    EXPECT_EQ((handled >> (number - 1)) & 1, 1U) << number;
  }
}

TEST(Manners, AnIgnoredSignalStaysIgnored) {
  const Tmux tmux;
  ASSERT_TRUE(
      start_scene(tmux, kQuietRoom, R"(sh -c 'trap "" HUP INT QUIT TSTP USR1; exec "$@"' sh)"));
  for (const int number : {SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGUSR1})
    kill(tmux.game_pid(), number);
  tmux.press({"l"});
  EXPECT_TRUE(tmux.shows("turn 1"));
}

TEST_F(Restoring, AcrossCtrlZ) {
  tmux_.press({"C-z"});
  // The wrapper stops first, so the shell's "status=" may come before the game has let go.
  ASSERT_TRUE(eventually([&] {
    return status_field(tmux_.game_pid(), "State").starts_with('T') &&
           tmux_.query("#{pane_current_command}") == "bash" && screen_modes() == kShellModes &&
           line_modes() == before_;
  })) << screen_modes();
  tmux_.run("fg");
  ASSERT_TRUE(tmux_.shows("Esc menu"));
  EXPECT_EQ(screen_modes(), kGameModes);
  tmux_.press({"l"});
  EXPECT_TRUE(tmux_.shows("turn 1"));
}

TEST(Manners, APipeIsRefusedWithAReason) {
  const TempDir home;
  const Finished result = run_program({EMBERDEEP_BINARY}, "",
                                      {{"EMBERDEEP_HOME", home.path()},
                                       {"DISPLAY", std::nullopt},
                                       {"WAYLAND_DISPLAY", std::nullopt}});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("must be a terminal"));
}

TEST(Manners, AnUnusableTerminalIsRefusedWithAReason) {
  const Tmux tmux;
  tmux.launch("", "TERM=dumb");
  EXPECT_TRUE(tmux.shows("cannot move its cursor"));
  tmux.launch("", "TERM=no-such-thing");
  EXPECT_TRUE(tmux.shows("is unknown"));
}

}  // namespace
}  // namespace emberdeep
