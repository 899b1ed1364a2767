#include "app/desktop.hpp"

#ifdef EMBERDEEP_HAS_WINDOW

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "platform/desktop/quit_signals.hpp"
#include "play/preferences/window_file.hpp"
#include "window/driver.hpp"

namespace emberdeep::app {

Failure play_in_window(const Host& host, Sprites sprites, std::optional<play::Art> mod_art,
                       play::Session& session) {
  const auto signals = platform::hold_quit_signals();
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
  if (mod_art) (*opened)->set_art(std::move(*mod_art), session.modded().content);
  (*opened)->start_sound();
  // The listener calls SDL, so it has to stop before SDL does.
  signals->listen(window::request_close);
  window::run_main_callbacks(std::move(*opened), session, [&] { signals->stop_listening(); });
  return std::nullopt;
}

}  // namespace emberdeep::app

#else

emberdeep::Failure emberdeep::app::play_in_window(const Host& /*host*/, Sprites /*sprites*/,
                                                  std::optional<play::Art> /*mod_art*/,
                                                  play::Session& /*session*/) {
  return Error{
      "this build has no window; install SDL3's development package, delete the folder "
      "build/release, and run ./play again"};
}

#endif
