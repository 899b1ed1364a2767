#pragma once

#include <termios.h>

#include <csignal>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

// Signals as input, for a loop that sleeps in poll.
//
// A handler can interrupt anything, so it may safely do almost nothing. This one writes the
// signal's number to a pipe, and the loop polls that pipe beside the keyboard: the self-pipe trick.
//
//   SIGTERM -> handler -> pipe --+
//                                +--> poll -> the loop, which saves and quits in its own time
//                   keyboard ----+
namespace emberdeep::platform {

enum class Signal : std::uint8_t { Quit, Resize, Suspend, Resume };

inline bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

// Signals queue up for as long as this lives. There can be only one at a time. A signal that is
// being ignored, as under nohup, stays ignored.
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

  // Should any signal end the program, these bytes are sent and these modes restored first.
  static void on_crash(std::string_view bytes, const termios& modes);

  // Stops the process as Ctrl-Z would have, and returns when it is continued.
  static void suspend();

 private:
  int read_end_ = -1;
  std::vector<char> crash_stack_;
  stack_t previous_stack_{};
};

}  // namespace emberdeep::platform
