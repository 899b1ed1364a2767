#include "app/desktop.hpp"

#ifdef EMBERDEEP_HAS_WINDOW

#include <poll.h>

#include <thread>

#include "app/preferences_file.hpp"
#include "window/window.hpp"

namespace emberdeep::app {
namespace {

// SDL cannot wait on a descriptor, so a thread does that for it.
void relay_signals(const std::stop_token& stop, const terminal::Signals* signals) {
  while (!stop.stop_requested()) {
    pollfd source{signals->descriptor(), POLLIN, 0};
    poll(&source, 1, -1);
    const std::optional<terminal::Signal> signal = signals->next();
    if (signal == terminal::Signal::Quit) window::request_close();
    if (signal == terminal::Signal::Suspend) terminal::Signals::suspend();
  }
}

class Desktop : public ui::FrontEnd {
 public:
  Desktop(std::unique_ptr<ui::FrontEnd> window, const terminal::Signals& signals)
      : window_(std::move(window)), relay_(relay_signals, &signals) {}
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;
  Desktop(Desktop&&) = delete;
  Desktop& operator=(Desktop&&) = delete;
  ~Desktop() override {
    relay_.request_stop();
    static_cast<void>(raise(SIGWINCH));  // It means nothing to a window, and wakes the relay.
  }

  Size size() const override { return window_->size(); }
  void present(const ui::Frame& frame) override { window_->present(frame); }
  ui::Input wait(ui::Patience patience) override { return window_->wait(patience); }

 private:
  std::unique_ptr<ui::FrontEnd> window_;
  std::jthread relay_;
};

}  // namespace

Result<std::unique_ptr<ui::FrontEnd>> open_desktop(const Sprites& sprites,
                                                   const terminal::Signals& signals) {
  PreferencesFile file;
  auto opened = window::open_window(
      sprites, file.preferences(),
      [file](const window::Preferences& changed) mutable { file.save(changed); });
  if (!opened) return opened;
  return std::unique_ptr<ui::FrontEnd>(std::make_unique<Desktop>(std::move(*opened), signals));
}

}  // namespace emberdeep::app

#else

emberdeep::Result<std::unique_ptr<emberdeep::ui::FrontEnd>> emberdeep::app::open_desktop(
    const Sprites& /*sprites*/, const terminal::Signals& /*signals*/) {
  return Error{
      "this build has no window; install SDL3's development package or micromamba, delete the "
      "folder build/release, and run ./play again"};
}

#endif
