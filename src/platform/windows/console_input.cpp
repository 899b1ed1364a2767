// Windows cannot wait on a pipe with a timeout. So a thread makes each read, and sets an event
// that can be waited on beside the one for Ctrl-C.
#include "platform/desktop/console_input.hpp"

#include <array>
#include <thread>

#include "base/limits.hpp"
#include "platform/windows/quit_event.hpp"

namespace emberdeep::platform {
namespace {

// An empty result means the end of the input.
std::string read_standard_input() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD count = 0;
  if (!is_console(input)) {
    std::array<char, 4 * limits::kKiB> bytes{};
    ReadFile(input, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr);
    return {bytes.data(), count};
  }
  // A console gives every character only as UTF-16, and ends its input with Ctrl-Z.
  constexpr wchar_t kCtrlZ = 0x1A;
  std::array<wchar_t, 4 * limits::kKiB> units{};
  ReadConsoleW(input, units.data(), static_cast<DWORD>(units.size()), &count, nullptr);
  return units.front() == kCtrlZ ? "" : narrow({units.data(), count});
}

class ThreadedInput : public ConsoleInput {
 public:
  Piece read(ui::Timeout timeout) override {
    if (!pending_) start_reading();
    const std::array events{pending_->done.get(), quit_.handle()};
    const DWORD woken =
        WaitForMultipleObjects(static_cast<DWORD>(events.size()), events.data(), FALSE,
                               timeout ? static_cast<DWORD>(timeout->count()) : INFINITE);
    if (woken == WAIT_TIMEOUT) return {.timed_out = true};
    if (woken != WAIT_OBJECT_0) {
      stopped_ = true;
      return {};
    }
    const std::string bytes = std::exchange(pending_, nullptr)->bytes;
    return {.bytes = bytes, .ended = bytes.empty()};
  }

  bool told_to_stop() override {
    return stopped_ || WaitForSingleObject(quit_.handle(), 0) == WAIT_OBJECT_0;
  }

 private:
  struct Read {
    OwnedHandle done = owned(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    std::string bytes;
  };

  // A read may never return, so its thread shares what it needs and is not waited for.
  void start_reading() {
    pending_ = std::make_shared<Read>();
    std::thread([read = pending_] {
      read->bytes = read_standard_input();
      SetEvent(read->done.get());
    }).detach();
  }

  QuitEvent quit_;
  std::shared_ptr<Read> pending_;
  bool stopped_ = false;
};

}  // namespace

std::unique_ptr<ConsoleInput> open_console_input() {
  return std::make_unique<ThreadedInput>();
}

}  // namespace emberdeep::platform
