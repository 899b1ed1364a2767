#include "platform/posix/quit_signals.hpp"

#include <pthread.h>

#include <array>

#include "platform/posix/process.hpp"

namespace emberdeep::posix {
namespace {

constexpr std::array kQuitSignals{SIGINT, SIGTERM, SIGHUP};

// Ends the listener's wait. By default it does nothing, so nobody else misses it.
constexpr int kWake = SIGURG;

sigset_t quit_signal_set() {
  sigset_t set{};
  sigemptyset(&set);
  sigaddset(&set, kWake);
  // Blocked, a signal would reach sigwait even though it is being ignored, as under nohup.
  for (const int number : kQuitSignals) {
    if (!is_ignored(number)) sigaddset(&set, number);
  }
  return set;
}

}  // namespace

BlockedQuitSignals::BlockedQuitSignals() {
  const sigset_t set = quit_signal_set();
  pthread_sigmask(SIG_BLOCK, &set, &previous_);
}

BlockedQuitSignals::~BlockedQuitSignals() {
  // A second Ctrl-C may be pending, and would kill a game that is already leaving.
  // Ignoring a signal for a moment discards it.
  for (const int number : kQuitSignals)
    static_cast<void>(std::signal(number, std::signal(number, SIG_IGN)));
  pthread_sigmask(SIG_SETMASK, &previous_, nullptr);
}

QuitListener::QuitListener(const BlockedQuitSignals& /*blocked*/, std::function<void()> on_quit)
    : thread_([on_quit = std::move(on_quit)](const std::stop_token& stop) {
        const sigset_t set = quit_signal_set();
        int number = 0;
        while (sigwait(&set, &number) == 0 && !stop.stop_requested()) {
          if (number != kWake) on_quit();
        }
      }) {}

QuitListener::~QuitListener() {
  thread_.request_stop();
  pthread_kill(thread_.native_handle(), kWake);
}

}  // namespace emberdeep::posix
