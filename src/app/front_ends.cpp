#include "app/front_ends.hpp"

#include <fmt/format.h>

#include "app/desktop.hpp"
#include "base/unicode.hpp"
#include "platform/desktop/line_console.hpp"
#include "platform/desktop/process.hpp"
#include "platform/desktop/terminal.hpp"

namespace emberdeep::app {

Failure run_front_end(const Host& host, const FrontEndOptions& options, play::Session& session) {
  if (options.reader) return platform::play_by_lines(session);
  if (options.window || (!options.terminal && platform::has_display())) {
    // A mod's art is loaded before the window opens, so that its mistakes can be printed in full.
    std::optional<play::Art> mod_art;
    if (!session.modded().mods.empty()) {
      Result<play::Art> art = session.art();
      if (!art) return art.error();
      mod_art = std::move(*art);
    }
    Result<Sprites> sprites = sprites_with({}, *session.modded().content);
    if (!sprites) return sprites.error();
    Failure no_window = play_in_window(host, std::move(*sprites), std::move(mod_art), session);
    if (!no_window) return session.outcome();
    if (options.window) return no_window;
    platform::show_error(fmt::format("emberdeep: {}\n", printable(no_window->message)));
  }
  return platform::play_in_terminal(session);
}

}  // namespace emberdeep::app
