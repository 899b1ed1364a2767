#pragma once

#include <gtest/gtest.h>

#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include "base/geometry.hpp"
#include "support/process.hpp"
#include "support/temp_dir.hpp"

namespace emberdeep {

// Asks again and again until the answer is yes, or a minute has gone.
bool eventually(auto&& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

// A real terminal with a shell in it: a tmux server of its own, with its own EMBERDEEP_HOME.
class Tmux {
 public:
  explicit Tmux(Size size = {80, 24}) {
    const std::string settings =
        dir_.write("tmux.conf", "set -g status off\nset -g default-terminal tmux-256color\n");
    command({"-f", settings, "new-session", "-d", "-c", dir_.path(), "-x",
             std::to_string(size.width), "-y", std::to_string(size.height),
             "PS1='ready> ' HISTFILE= exec bash --norc --noprofile --noediting"});
    EXPECT_TRUE(shows("ready>"));
  }
  Tmux(const Tmux&) = delete;
  Tmux& operator=(const Tmux&) = delete;
  // NOLINTNEXTLINE(bugprone-exception-escape): with no way to start a process, no test can go on.
  ~Tmux() { close(); }

  // The shell's working folder.
  const TempDir& dir() const { return dir_; }
  std::string home() const { return dir_ / "home"; }

  // Runs the game in the terminal. Both arguments are shell text; `prefix` may set variables.
  // When it ends, the shell prints "status=N".
  void launch(const std::string& arguments = "", const std::string& prefix = "") const {
    const std::string script = dir_.write(
        "game.sh", "ulimit -c 0; echo $$ > pid; exec '" EMBERDEEP_BINARY "' " + arguments + "\n");
    run(prefix + " sh " + script + "; echo status=$?");
  }
  pid_t game_pid() const { return std::stoi(dir_.read("pid")); }

  void run(const std::string& shell_line) const { type(shell_line + "\r"); }

  // Keys by tmux's names: "a", "Enter", "C-z", "KP7", "S-Up".
  void press(std::vector<std::string> keys) const {
    keys.insert(keys.begin(), {"send-keys", "--"});
    command(std::move(keys));
  }
  void type(const std::string& bytes) const { command({"send-keys", "-l", "--", bytes}); }

  // `button` is 0 for the left and 2 for the right.
  void click(Point at, int button = 0) const {
    const std::string report = "\x1b[<" + std::to_string(button) + ";" + std::to_string(at.x + 1) +
                               ";" + std::to_string(at.y + 1);
    type(report + "M" + report + "m");
  }

  void resize(Size size) const {
    command({"resize-window", "-x", std::to_string(size.width), "-y", std::to_string(size.height)});
  }
  void close() const { command({"kill-server"}); }

  std::string screen() const { return command({"capture-pane", "-p"}); }
  std::string screen_with_colours() const { return command({"capture-pane", "-p", "-e"}); }

  // One of tmux's formats, such as "#{cursor_flag}".
  std::string query(const std::string& format) const {
    const std::string answer = command({"display-message", "-p", format});
    return answer.substr(0, answer.find('\n'));
  }

  // These wait for the screen to come to that state.
  testing::AssertionResult shows(const std::string& text) const { return settles(text, true); }
  testing::AssertionResult lacks(const std::string& text) const { return settles(text, false); }

  // For keys that the game may drop, as it does those that are held or typed ahead.
  testing::AssertionResult press_until(const std::string& key, const std::string& text) const {
    const bool reached = eventually([&] {
      if (screen().find(text) != std::string::npos) return true;
      press({"F12", key});  // Any other key tells the game that the player is paying attention.
      return false;
    });
    return testing::AssertionResult(reached) << "waited for \"" << text << "\" on\n" << screen();
  }

  std::string command(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"tmux", "-u", "-S", dir_ / "socket"});
    return run_program(std::move(arguments), "",
                       {{"EMBERDEEP_HOME", home()},
                        {"LC_ALL", "C.UTF-8"},
                        {"SHELL", "/bin/sh"},
                        {"TMUX", std::nullopt},
                        {"NO_COLOR", std::nullopt},
                        {"DISPLAY", std::nullopt},
                        {"WAYLAND_DISPLAY", std::nullopt}})
        .out;
  }

 private:
  testing::AssertionResult settles(const std::string& text, bool present) const {
    std::string seen;
    const bool settled = eventually([&] {
      seen = screen();
      return (seen.find(text) != std::string::npos) == present;
    });
    return testing::AssertionResult(settled) << "looked for \"" << text << "\" on\n" << seen;
  }

  TempDir dir_;
};

}  // namespace emberdeep
