#include "app/desktop.hpp"

#ifdef EMBERDEEP_HAS_WINDOW

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "platform/posix/quit_signals.hpp"
#include "play/preferences/window_file.hpp"
#include "window/driver.hpp"

namespace emberdeep::app {

Failure play_in_window(const Host& host, Sprites sprites, play::Session& session) {
  const posix::BlockedQuitSignals blocked;
  play::WindowFile file(host);
  Problems problems = session.settings_problems();
  problems.add_all(file.problems());
  session.user_interface().announce(play::first_mistake(problems));

  const auto remember = [&](const window::Preferences& preferences) {
    const Failure failure = file.save(preferences);
    if (!failure) return;
    if (session.is_over()) {
      fmt::print(stderr, "emberdeep: the window's preferences were not saved: {}\n",
                 printable(first_line(failure->message)));
    } else {
      session.user_interface().announce(play::not_saved(*failure));
    }
  };
  auto opened = window::Window::open(std::move(sprites), file.preferences(), remember);
  if (!opened) return opened.error();
  // The listener calls SDL, so it has to stop before SDL does.
  std::optional<posix::QuitListener> listener(std::in_place, blocked, window::request_close);
  window::run_main_callbacks(std::move(*opened), session, [&] { listener.reset(); });
  return std::nullopt;
}

}  // namespace emberdeep::app

#else

emberdeep::Failure emberdeep::app::play_in_window(const Host& /*host*/, Sprites /*sprites*/,
                                                  play::Session& /*session*/) {
  return Error{
      "this build has no window; install SDL3's development package or micromamba, delete the "
      "folder build/release, and run ./play again"};
}

#endif
