#pragma once

#include <termios.h>

#include <csignal>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace emberdeep::terminal {

enum class Signal : std::uint8_t { Quit, Resize, Suspend, Resume };

// The one place where signals are handled. While it lives, they queue up to be read in the main
// loop like any other input. There can be only one at a time.
class Signals {
 public:
  Signals();
  ~Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  Signals(Signals&&) = delete;
  Signals& operator=(Signals&&) = delete;

  // Readable whenever `next` has something.
  int descriptor() const { return read_end_; }
  std::optional<Signal> next() const;

  // Should the program crash, these bytes are sent and these modes restored first.
  static void on_crash(std::string_view bytes, const termios& modes);

  // Stops the process as Ctrl-Z would have, and returns when it is continued.
  static void suspend();

 private:
  int read_end_ = -1;
  std::vector<char> crash_stack_;
  stack_t previous_stack_{};
};

}  // namespace emberdeep::terminal
