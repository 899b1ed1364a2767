// Turns SDL's keyboard events into keys.
//
// SDL tells of a key twice: a key event says which key went down, and a text event what it typed.
// Text is right for a text field, where dead keys and input methods must work. It is wrong for
// commands: Caps Lock would make a step a run, a Russian layout would type no command at all, and
// an input method would keep the keys for itself. So text input is on only in a text field.
// Elsewhere a key is what the layout has for it, with Shift and AltGr but never Caps Lock. On a
// layout with no Latin letters, it is what a US keyboard has in that place.
#pragma once

#include <optional>
#include <vector>

#include "ui/input/input.hpp"
#include "ui/model/screen_model.hpp"
#include "window/sdl.hpp"

namespace emberdeep::window {

// Whether a key is the one that pastes: Ctrl-V or Shift-Insert.
bool asks_to_paste(const SDL_Event& event);

class Keyboard {
 public:
  // Starts or stops the system's text input, as the screen needs.
  void prepare_for(const ui::ScreenModel& model, SDL_Window* window);

  std::vector<ui::Press> read(const SDL_Event& event);

 private:
  std::optional<ui::Key> pressed_key(const SDL_KeyboardEvent& event) const;
  char32_t command_letter(const SDL_KeyboardEvent& event) const;

  std::optional<Uint64> typing_since_;
  std::u32string own_letters_;
  bool reported_ = false;  // The last key was reported already, so its text event is dropped.
  // Whether that key was a repeat, which text events do not say.
  ui::Repeat repeat_ = ui::Repeat::No;
};

// The browser reads its own key events, and shares these two. The digit is from 1 to 9.
ui::KeyName numpad_direction(int digit);
char32_t shifted_on_us_keyboard(char32_t plain);

}  // namespace emberdeep::window
