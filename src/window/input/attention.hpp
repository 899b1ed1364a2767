#pragma once

// What the player is doing with the screen, apart from the game: where the pointer is, how far a
// list is scrolled. The functions here turn a gesture, a gamepad's press or an arrow key into
// inputs for the interface, by looking at the layout that the player saw.

#include <optional>
#include <vector>

#include "window/camera.hpp"
#include "window/input/gamepad.hpp"
#include "window/input/pointer.hpp"
#include "window/layout/layout.hpp"

namespace emberdeep::window {

// Each new screen starts with a fresh one.
struct Attention {
  EnumMap<Pane, int> scrolls;
  Point pan;
  std::optional<Point> pointer;  // Where the mouse is, or a finger is holding.
  std::optional<Point> pressed;  // Where the tap or drag that is under way began.
  ui::ActionId touched;          // The row that the last tap selected.
  // What the gamepad is on, where the screen has no selection of its own.
  ui::ActionId focus;
};

// What the player saw, which an input is judged against.
struct Shown {
  const ui::ScreenModel& model;
  const Layout& layout;
  std::optional<Viewport> view;
  Metrics metrics;
  bool tiles = true;

  template <class Panel>
  bool is() const {
    return std::holds_alternative<Panel>(model.panel);
  }
};

// Inputs for the interface, and any step of zoom, which the window takes itself.
struct Reply {
  std::vector<ui::Input> inputs;
  int zoom = 0;
};

Reply answer(const Gesture& gesture, const Shown& shown, Attention& attention);
Reply answer(const PadEvent& event, const Shown& shown, Attention& attention);
// Gives nothing if the key should go to the interface as it is.
std::optional<Reply> answer(ui::Press pressed, const Shown& shown, Attention& attention);

// What pressing a hotspot does.
Reply activate(const Hotspot& hotspot, ui::Repeat repeat);
// The hotspot that the gamepad is on, or null.
const Hotspot* focus_of(const Shown& shown, const Attention& attention);

}  // namespace emberdeep::window
