#include "app/desktop.hpp"

#ifdef EMBERDEEP_HAS_WINDOW

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "codec/codec.hpp"
#include "platform/posix/quit_signals.hpp"
#include "play/preferences/preference_file.hpp"
#include "window/driver.hpp"

namespace emberdeep::app {
namespace {

// The file window.toml. A fault in it goes to standard error, and stops only its own writing.
class WindowFile {
 public:
  explicit WindowFile(const Host& host) : file_(host.storage, host.config_folder, "window.toml") {
    Problems problems;
    const Lexicon no_ids;
    Decoder decoder(no_ids, problems);
    decode(file_.read(problems), preferences_, decoder);
    if (!problems.empty()) give_up(problems.error());
    if (!host.config_folder) give_up(host.config_folder.error());
  }

  const window::Preferences& preferences() const { return preferences_; }

  void save(const window::Preferences& preferences) {
    const window::Preferences before = std::exchange(preferences_, preferences);
    if (given_up_ || before == preferences) return;
    if (const Failure failure = file_.write_changes(encode(before, {}), encode(preferences, {})))
      give_up(*failure);
  }

 private:
  void give_up(const Error& reason) {
    for (const std::string_view line : split(trimmed(reason.message), '\n'))
      fmt::print(stderr, "emberdeep: {}\n", printable(line));
    fmt::print(stderr, "emberdeep: until that is mended, the window will not remember changes\n");
    given_up_ = true;
  }

  play::PreferenceFile file_;
  window::Preferences preferences_;
  bool given_up_ = false;
};

}  // namespace

Failure play_in_window(const Host& host, Sprites sprites, play::Session& session) {
  const posix::BlockedQuitSignals blocked;
  WindowFile file(host);
  auto opened = window::Window::open(std::move(sprites), file.preferences(),
                                     [&](const window::Preferences& now) { file.save(now); });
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
