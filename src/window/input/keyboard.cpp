#include "window/input/keyboard.hpp"

#include <utility>

#include "base/algorithms.hpp"
#include "base/unicode.hpp"

namespace emberdeep::window {
namespace {

using ui::KeyName;

std::optional<KeyName> numpad_name(SDL_Scancode code) {
  if (code < SDL_SCANCODE_KP_1 || code > SDL_SCANCODE_KP_9) return std::nullopt;
  return numpad_direction(code - SDL_SCANCODE_KP_1 + 1);
}

std::optional<KeyName> key_name(SDL_Keycode code) {
  using enum KeyName;
  constexpr std::array<std::pair<SDL_Keycode, KeyName>, 14> kNamed{{{SDLK_UP, Up},
                                                                    {SDLK_DOWN, Down},
                                                                    {SDLK_LEFT, Left},
                                                                    {SDLK_RIGHT, Right},
                                                                    {SDLK_HOME, Home},
                                                                    {SDLK_END, End},
                                                                    {SDLK_PAGEUP, PageUp},
                                                                    {SDLK_PAGEDOWN, PageDown},
                                                                    {SDLK_RETURN, Enter},
                                                                    {SDLK_KP_ENTER, Enter},
                                                                    {SDLK_ESCAPE, Escape},
                                                                    {SDLK_TAB, Tab},
                                                                    {SDLK_BACKSPACE, Backspace},
                                                                    {SDLK_DELETE, Delete}}};
  for (const auto& [known, name] : kNamed) {
    if (known == code) return name;
  }
  if (code < SDLK_F1 || code > SDLK_F12) return std::nullopt;
  return static_cast<KeyName>(static_cast<SDL_Keycode>(F1) + code - SDLK_F1);
}

// Systems report AltGr as either of these.
constexpr SDL_Keymod kAltGr = SDL_KMOD_MODE | SDL_KMOD_RALT;

// SDL gives keys that type nothing a code beyond Unicode.
char32_t character_of(SDL_Keycode code) {
  return code > 0x10FFFF || is_control(code) ? 0 : code;
}

char32_t numpad_sign(const SDL_KeyboardEvent& event) {
  constexpr std::u32string_view kOperators = U"/*-+";
  const SDL_Scancode place = event.scancode;
  if (place >= SDL_SCANCODE_KP_DIVIDE && place <= SDL_SCANCODE_KP_PLUS)
    return kOperators[place - SDL_SCANCODE_KP_DIVIDE];
  if ((event.mod & SDL_KMOD_NUM) == 0) return 0;
  if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9)
    return U'1' + (place - SDL_SCANCODE_KP_1);
  if (place == SDL_SCANCODE_KP_0) return U'0';
  return place == SDL_SCANCODE_KP_PERIOD ? U'.' : 0;
}

// `levels` says which of Shift and Caps Lock count.
char32_t layout_letter(const SDL_KeyboardEvent& event, SDL_Keymod levels) {
  const auto with = [&](SDL_Keymod more) {
    const auto held = static_cast<SDL_Keymod>((event.mod & (levels | SDL_KMOD_LEVEL5)) | more);
    return character_of(SDL_GetKeyFromScancode(event.scancode, held, false));
  };
  if ((event.mod & kAltGr) == 0) return with(SDL_KMOD_NONE);
  // Where AltGr changes nothing, it is only Alt.
  return with(SDL_KMOD_MODE) != with(SDL_KMOD_NONE) ? with(SDL_KMOD_MODE) : 0;
}

// For a layout with no Latin letters, SDL puts the codes of a US keyboard in its key events.
bool layout_is_not_latin() {
  return SDL_GetKeyFromScancode(SDL_SCANCODE_A, SDL_KMOD_NONE, true) !=
         SDL_GetKeyFromScancode(SDL_SCANCODE_A, SDL_KMOD_NONE, false);
}

}  // namespace

KeyName numpad_direction(int digit) {
  using enum KeyName;
  constexpr std::array kDigits{End, Down, PageDown, Left, Centre, Right, Home, Up, PageUp};
  return kDigits[digit - 1];
}

char32_t shifted_on_us_keyboard(char32_t plain) {
  constexpr std::u32string_view kPlain = UR"(`1234567890-=[]\;',./)";
  constexpr std::u32string_view kShifted = UR"(~!@#$%^&*()_+{}|:"<>?)";
  if (plain >= U'a' && plain <= U'z') return plain - U'a' + U'A';
  const std::size_t found = kPlain.find(plain);
  return found == std::u32string_view::npos ? plain : kShifted[found];
}

bool asks_to_paste(const SDL_Event& event) {
  if (event.type != SDL_EVENT_KEY_DOWN) return false;
  const SDL_KeyboardEvent& key = event.key;
  if (key.key == SDLK_INSERT) return (key.mod & SDL_KMOD_SHIFT) != 0;
  return key.key == SDLK_V && (key.mod & SDL_KMOD_CTRL) != 0 && (key.mod & kAltGr) == 0;
}

void Keyboard::prepare_for(const ui::ScreenModel& model, SDL_Window* window) {
  own_letters_ = model.own_letters;
  if (model.takes_text == typing_since_.has_value()) return;
  if (model.takes_text) {
    SDL_StartTextInput(window);
    typing_since_ = SDL_GetTicksNS();
  } else {
    SDL_StopTextInput(window);
    typing_since_.reset();
  }
}

std::vector<ui::Press> Keyboard::read(const SDL_Event& event) {
  std::vector<ui::Press> presses;
  if (event.type == SDL_EVENT_KEY_DOWN) {
    const std::optional<ui::Key> key = pressed_key(event.key);
    reported_ = key.has_value();
    repeat_ = event.key.repeat ? ui::Repeat::Held : ui::Repeat::No;
    if (key) presses.push_back({*key, repeat_});
  } else if (event.type == SDL_EVENT_KEY_UP) {
    reported_ = false;
    repeat_ = ui::Repeat::No;
  } else if (event.type == SDL_EVENT_TEXT_INPUT && !std::exchange(reported_, false) &&
             typing_since_) {
    for (const char32_t code : from_utf8(event.text.text)) {
      if (!is_control(code)) presses.push_back({ui::typed(code), repeat_});
    }
  }
  return presses;
}

std::optional<ui::Key> Keyboard::pressed_key(const SDL_KeyboardEvent& event) const {
  const auto held = [&](SDL_Keymod modifier) { return (event.mod & modifier) != 0; };
  if (held(SDL_KMOD_GUI)) return std::nullopt;  // These belong to the desktop.
  const bool alt = held(SDL_KMOD_ALT | SDL_KMOD_MODE);
  std::optional<KeyName> name = numpad_name(event.scancode);
  if (!name || (typing_since_ && held(SDL_KMOD_NUM))) name = key_name(event.key);
  if (name) return ui::Key{*name, 0, held(SDL_KMOD_SHIFT), held(SDL_KMOD_CTRL), alt};

  // Some systems report AltGr with Ctrl.
  if (held(SDL_KMOD_LALT) || (held(SDL_KMOD_CTRL) && !held(kAltGr))) {
    if (alt && !held(SDL_KMOD_CTRL) && event.scancode >= SDL_SCANCODE_1 &&
        event.scancode <= SDL_SCANCODE_9)
      return ui::Key{.text = static_cast<char32_t>(U'1' + (event.scancode - SDL_SCANCODE_1)),
                     .alt = true};
    if (alt || event.key < SDLK_A || event.key > SDLK_Z) return std::nullopt;
    return ui::Key{.text = event.key, .ctrl = true};
  }
  // Text is on its way, unless quick fingers pressed the key before text input had started.
  if (typing_since_ && event.timestamp >= *typing_since_) return std::nullopt;
  char32_t letter = numpad_sign(event);
  if (letter == 0)
    letter = typing_since_ ? layout_letter(event, SDL_KMOD_SHIFT | SDL_KMOD_CAPS)
                           : command_letter(event);
  return letter != 0 ? std::optional(ui::typed(letter)) : std::nullopt;
}

char32_t Keyboard::command_letter(const SDL_KeyboardEvent& event) const {
  const char32_t letter = layout_letter(event, SDL_KMOD_SHIFT);
  if (!layout_is_not_latin() || (event.mod & kAltGr) != 0 || contains(own_letters_, letter))
    return letter;
  const char32_t plain = character_of(event.key);
  return (event.mod & SDL_KMOD_SHIFT) != 0 ? shifted_on_us_keyboard(plain) : plain;
}

}  // namespace emberdeep::window
