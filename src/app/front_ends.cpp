#include "app/front_ends.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "app/desktop.hpp"
#include "app/line_console.hpp"
#include "app/mods.hpp"
#include "base/unicode.hpp"
#include "reader/reader.hpp"
#include "terminal/terminal.hpp"

namespace emberdeep::app {
namespace {

bool has_display() {
  return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY"}, [](const char* name) {
    const char* const value = std::getenv(name);
    return value && *value != '\0';
  });
}

}  // namespace

Result<std::unique_ptr<ui::FrontEnd>> open_front_end(const FrontEndOptions& options,
                                                     const std::vector<std::string>& mods,
                                                     const Content& content, ui::Ui& ui,
                                                     const terminal::Signals& signals) {
  if (options.reader) {
    return std::unique_ptr<ui::FrontEnd>(
        std::make_unique<reader::Reader>(ui, std::make_unique<LineConsole>(signals)));
  }
  if (options.window || (!options.terminal && has_display())) {
    const Result<Sprites> sprites = sprites_with_mods(mods, content);
    if (!sprites) return sprites.error();
    auto desktop = open_desktop(*sprites, signals);
    if (desktop || options.window) return desktop;
    fmt::print(stderr, "emberdeep: {}\n", printable(desktop.error().message));
  }
  return terminal::open_terminal(signals);
}

}  // namespace emberdeep::app
