#include "platform/windows/quit_event.hpp"

#include <thread>

#include "platform/desktop/quit_signals.hpp"

namespace emberdeep::platform {
namespace {

// A console's handler is given no pointer, so it finds the event by name.
OwnedHandle open_quit_event() {
  const std::wstring name = L"Local\\emberdeep-quit-" + std::to_wstring(GetCurrentProcessId());
  return owned(CreateEventW(nullptr, FALSE, FALSE, name.c_str()));
}

// Windows calls this on a thread of its own.
BOOL WINAPI on_console_event(DWORD kind) {
  SetEvent(open_quit_event().get());
  // The process ends when this returns from a closing, so it gives the game time to save.
  constexpr DWORD kGraceMs = 4000;
  if (kind == CTRL_CLOSE_EVENT) Sleep(kGraceMs);
  return TRUE;
}

class ConsoleSignals final : public QuitSignals {
 public:
  ~ConsoleSignals() override { stop_listening(); }

  void listen(std::function<void()> on_quit) override {
    thread_ = std::jthread([this, on_quit = std::move(on_quit)](const std::stop_token& stop) {
      while (WaitForSingleObject(quit_.handle(), INFINITE) == WAIT_OBJECT_0 &&
             !stop.stop_requested())
        on_quit();
    });
  }

  void stop_listening() override {
    if (!thread_.joinable()) return;
    thread_.request_stop();
    SetEvent(quit_.handle());
    thread_.join();
  }

 private:
  QuitEvent quit_;
  std::jthread thread_;
};

}  // namespace

QuitEvent::QuitEvent() : event_(open_quit_event()) {
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

QuitEvent::~QuitEvent() {
  SetConsoleCtrlHandler(on_console_event, FALSE);
}

std::unique_ptr<QuitSignals> hold_quit_signals() {
  return std::make_unique<ConsoleSignals>();
}

}  // namespace emberdeep::platform
