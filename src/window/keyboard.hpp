#pragma once

#include <vector>

#include "ui/input/key.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

// Printable keys come from text events, so that every layout works, AltGr and dead keys included.
// The rest come from key events. A key that sends both is reported once.
class Keyboard {
 public:
  // While `typing`, the numpad gives digits rather than directions.
  std::vector<ui::Key> read(const SDL_Event& event, bool typing);

 private:
  bool reported_ = false;  // The last key pressed was reported, so any text of its is an echo.
};

}  // namespace emberdeep::window
