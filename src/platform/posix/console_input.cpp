#include "platform/desktop/console_input.hpp"

#include "platform/posix/polled_input.hpp"
#include "platform/posix/signals.hpp"

namespace emberdeep::platform {
namespace {

class PolledInput : public ConsoleInput {
 public:
  Piece read(ui::Timeout timeout) override {
    return poll_standard_input(signals_, timeout ? static_cast<int>(timeout->count()) : -1);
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
