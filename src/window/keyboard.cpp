#include "window/keyboard.hpp"

#include <utility>

#include "base/unicode.hpp"

namespace emberdeep::window {
namespace {

using ui::KeyName;

std::optional<KeyName> numpad_name(SDL_Scancode code) {
  using enum KeyName;
  constexpr std::array kDigits{End, Down, PageDown, Left, Centre, Right, Home, Up, PageUp};
  if (code < SDL_SCANCODE_KP_1 || code > SDL_SCANCODE_KP_9) return std::nullopt;
  return kDigits[code - SDL_SCANCODE_KP_1];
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

std::optional<ui::Key> pressed_key(const SDL_KeyboardEvent& event, bool typing) {
  const auto held = [&](SDL_Keymod modifier) { return (event.mod & modifier) != 0; };
  ui::Key key{
      .shift = held(SDL_KMOD_SHIFT), .ctrl = held(SDL_KMOD_CTRL), .alt = held(SDL_KMOD_LALT)};
  std::optional<KeyName> name = numpad_name(event.scancode);
  if (name && typing && held(SDL_KMOD_NUM)) return std::nullopt;
  if (!name) name = key_name(event.key);
  if (name) {
    key.name = *name;
    return key;
  }
  // Some systems report AltGr as Ctrl with Alt.
  const bool chord = key.ctrl && !held(SDL_KMOD_ALT | SDL_KMOD_MODE);
  if (!chord || event.key < SDLK_A || event.key > SDLK_Z) return std::nullopt;
  return ui::Key{.text = event.key, .ctrl = true};
}

}  // namespace

std::vector<ui::Key> Keyboard::read(const SDL_Event& event, bool typing) {
  std::vector<ui::Key> keys;
  if (event.type == SDL_EVENT_KEY_DOWN) {
    const std::optional<ui::Key> key = pressed_key(event.key, typing);
    reported_ = key.has_value();
    if (key) keys.push_back(*key);
  } else if (event.type == SDL_EVENT_KEY_UP) {
    reported_ = false;
  } else if (event.type == SDL_EVENT_TEXT_INPUT && !std::exchange(reported_, false)) {
    for (const char32_t code : from_utf8(event.text.text)) {
      if (!is_control(code)) keys.push_back(ui::typed(code));
    }
  }
  return keys;
}

}  // namespace emberdeep::window
