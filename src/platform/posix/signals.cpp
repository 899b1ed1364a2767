#include "platform/posix/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/algorithms.hpp"

namespace emberdeep::platform {
namespace {

constexpr std::array kQueued{SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};
// Every signal that is in neither list ends a process.
constexpr std::array kHarmless{SIGCHLD, SIGURG, SIGTTIN, SIGTTOU, SIGSTOP};

// A handler is given no context, so what it needs has to be global.
struct HandlerState {
  int write_end = -1;
  volatile std::sig_atomic_t stop_wanted = 0;
  std::array<char, 256> farewell{};
  std::size_t farewell_size = 0;
  termios modes{};
  std::array<struct sigaction, NSIG> previous{};
};
HandlerState handler_state;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

void queue_signal(int number) {
  const int saved = errno;
  if (number == SIGTSTP || number == SIGCONT) handler_state.stop_wanted = number == SIGTSTP ? 1 : 0;
  const auto byte = static_cast<unsigned char>(number);
  [[maybe_unused]] const auto written = write(handler_state.write_end, &byte, 1);
  errno = saved;
}

void uninstall(int number) {
  sigaction(number, &handler_state.previous[number], nullptr);
}

void restore_and_die(int number) {
  if (handler_state.farewell_size > 0) {
    [[maybe_unused]] const auto written =
        write(STDOUT_FILENO, handler_state.farewell.data(), handler_state.farewell_size);
    tcsetattr(STDIN_FILENO, TCSANOW, &handler_state.modes);
  }
  uninstall(number);
  static_cast<void>(raise(number));
}

void install(int number, void (*handler)(int)) {
  struct sigaction action{};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  // These two are ignored by default, so finding them ignored is no reason to leave them so.
  const bool only_news = number == SIGWINCH || number == SIGCONT;
  sigaction(number, only_news || !is_ignored(number) ? &action : nullptr,
            &handler_state.previous[number]);
}

}  // namespace

Signals::Signals() : crash_stack_(std::size_t{1} << 17) {
  std::array<int, 2> ends{-1, -1};
  if (pipe2(ends.data(), O_NONBLOCK | O_CLOEXEC) == 0) read_end_ = ends[0];
  handler_state.write_end = ends[1];

  // A stack of its own lets the handler run even after the real one has overflowed.
  stack_t stack{};
  stack.ss_sp = crash_stack_.data();
  stack.ss_size = crash_stack_.size();
  sigaltstack(&stack, &previous_stack_);
  for (int number = 1; number < NSIG; ++number) {
    if (!contains(kHarmless, number))
      install(number, contains(kQueued, number) ? queue_signal : restore_and_die);
  }
}

Signals::~Signals() {
  for (int number = 1; number < NSIG; ++number) {
    if (!contains(kHarmless, number)) uninstall(number);
  }
  sigaltstack(&previous_stack_, nullptr);
  close(read_end_);
  close(handler_state.write_end);
  handler_state = {};
}

std::optional<Signal> Signals::next() const {
  unsigned char number = 0;
  if (read(read_end_, &number, 1) != 1) return std::nullopt;
  switch (number) {
    case SIGWINCH:
      return Signal::Resize;
    case SIGTSTP:
      return Signal::Suspend;
    case SIGCONT:
      return Signal::Resume;
    default:
      return Signal::Quit;
  }
}

void Signals::on_crash(std::string_view bytes, const termios& modes) {
  handler_state.modes = modes;
  handler_state.farewell_size =
      bytes.copy(handler_state.farewell.data(), handler_state.farewell.size());
}

void Signals::suspend() {
  // Under a wrapper script the shell takes the terminal back at once, and restoring the terminal's
  // modes then stops this process. If it has been continued since, it must not stop again.
  if (handler_state.stop_wanted == 0) return;
  uninstall(SIGTSTP);
  static_cast<void>(raise(SIGTSTP));
  install(SIGTSTP, queue_signal);
}

}  // namespace emberdeep::platform
