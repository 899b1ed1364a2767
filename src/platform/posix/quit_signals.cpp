// A signal handler may call almost nothing, so there is none. The signals are blocked, which
// leaves them pending, and a thread takes them with sigwait and may then call what it likes.
#include "platform/desktop/quit_signals.hpp"

#include <pthread.h>

#include <array>
#include <thread>

#include "platform/posix/signals.hpp"

namespace emberdeep::platform {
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

class BlockedSignals final : public QuitSignals {
 public:
  // Each thread that starts later inherits the block.
  BlockedSignals() {
    const sigset_t set = quit_signal_set();
    pthread_sigmask(SIG_BLOCK, &set, &previous_);
  }

  ~BlockedSignals() override {
    stop_listening();
    // A second Ctrl-C may be pending, and would kill a game that is already leaving.
    // Ignoring a signal for a moment discards it.
    for (const int number : kQuitSignals)
      static_cast<void>(std::signal(number, std::signal(number, SIG_IGN)));
    pthread_sigmask(SIG_SETMASK, &previous_, nullptr);
  }

  void listen(std::function<void()> on_quit) override {
    thread_ = std::jthread([on_quit = std::move(on_quit)](const std::stop_token& stop) {
      const sigset_t set = quit_signal_set();
      int number = 0;
      while (sigwait(&set, &number) == 0 && !stop.stop_requested()) {
        if (number != kWake) on_quit();
      }
    });
  }

  void stop_listening() override {
    if (!thread_.joinable()) return;
    thread_.request_stop();
    pthread_kill(thread_.native_handle(), kWake);
    thread_.join();
  }

 private:
  sigset_t previous_{};
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<QuitSignals> hold_quit_signals() {
  return std::make_unique<BlockedSignals>();
}

}  // namespace emberdeep::platform
