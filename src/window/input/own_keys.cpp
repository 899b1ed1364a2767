#include "window/input/own_keys.hpp"

#include "window/camera.hpp"

namespace emberdeep::window {
namespace {

bool toggle(bool& setting) {
  setting = !setting;
  return setting;
}

}  // namespace

std::optional<std::string> toggle_preference(Preferences& preferences, ui::Key key) {
  if (key.ctrl || key.alt || key.shift) return std::nullopt;
  switch (key.name) {
    case ui::KeyName::F2:
      return toggle(preferences.tiles) ? "Tiles" : "Letters";
    case ui::KeyName::F11:
      return toggle(preferences.full_screen) ? "F11 leaves full screen" : "";
    default:
      return std::nullopt;
  }
}

int zoom_step(ui::Key key) {
  if (key == ui::typed('+') || key == ui::typed('=')) return 1;
  return key == ui::typed('-') ? -1 : 0;
}

void zoom(Preferences& preferences, int step, Size window, double scale) {
  const auto [least, most] = Preferences::kZooms;
  for (int next = preferences.zoom + step; next >= least && next <= most; next += step) {
    if (tile_side(window, scale, next) == tile_side(window, scale, preferences.zoom)) continue;
    preferences.zoom = next;
    return;
  }
}

}  // namespace emberdeep::window
