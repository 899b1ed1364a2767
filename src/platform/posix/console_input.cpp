#include "platform/desktop/console_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "base/limits.hpp"
#include "platform/posix/signals.hpp"

namespace emberdeep::platform {
namespace {

class PolledInput : public ConsoleInput {
 public:
  Piece read(ui::Timeout timeout) override {
    std::array<pollfd, 2> sources{{{STDIN_FILENO, POLLIN}, {signals_.descriptor(), POLLIN}}};
    const int ready =
        poll(sources.data(), sources.size(), timeout ? static_cast<int>(timeout->count()) : -1);
    if (ready <= 0 || sources.front().revents == 0) return {.timed_out = ready == 0};
    std::array<char, 4 * limits::kKiB> bytes{};
    const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count > 0) return {std::string(bytes.data(), count)};
    return {.ended = count == 0 || (errno != EINTR && errno != EAGAIN)};
  }

  bool told_to_stop() override {
    while (const std::optional<Signal> signal = signals_.next()) {
      if (signal == Signal::Quit) return true;
      if (signal == Signal::Suspend) Signals::suspend();
    }
    return false;
  }

 private:
  Signals signals_;
};

}  // namespace

std::unique_ptr<ConsoleInput> open_console_input() {
  return std::make_unique<PolledInput>();
}

}  // namespace emberdeep::platform
