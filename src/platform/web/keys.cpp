#include "platform/web/keys.hpp"

#include "base/algorithms.hpp"
#include "base/unicode.hpp"
#include "window/input/keyboard.hpp"

namespace emberdeep::platform {
namespace {

using ui::KeyName;

// Most keys have the game's names for them.
std::optional<KeyName> named_key(std::string_view key) {
  constexpr std::string_view kArrow = "Arrow";
  if (key == "PageUp") return KeyName::PageUp;
  if (key == "PageDown") return KeyName::PageDown;
  if (key == "Escape") return KeyName::Escape;
  return from_name<KeyName>(key.starts_with(kArrow) ? key.substr(kArrow.size()) : key);
}

std::optional<KeyName> numpad_key(std::string_view code) {
  if (code.substr(0, code.size() - 1) != "Numpad" || code.back() < '1' || code.back() > '9')
    return std::nullopt;
  return window::numpad_direction(code.back() - '0');
}

// What a US keyboard has in that place, for the keys that hold letters in other scripts.
std::optional<char32_t> on_us_keyboard(std::string_view code) {
  constexpr std::array<std::pair<std::string_view, char32_t>, 7> kSigns{{{"Backquote", U'`'},
                                                                         {"BracketLeft", U'['},
                                                                         {"BracketRight", U']'},
                                                                         {"Semicolon", U';'},
                                                                         {"Quote", U'\''},
                                                                         {"Comma", U','},
                                                                         {"Period", U'.'}}};
  if (code.starts_with("Key")) return U'a' + (code.back() - 'A');
  for (const auto& [place, sign] : kSigns) {
    if (place == code) return sign;
  }
  return std::nullopt;
}

char32_t command_letter(char32_t typed, std::string_view code, bool shift,
                        const ui::ScreenModel& screen) {
  constexpr char32_t kEndOfLatin = 0x24F;
  const bool by_place = typed > kEndOfLatin && !contains(screen.own_letters, typed);
  char32_t letter = by_place ? on_us_keyboard(code).value_or(typed) : typed;
  // Caps Lock changes no command, so only Shift makes a capital.
  if (letter >= U'A' && letter <= U'Z') letter += U'a' - U'A';
  const bool shifts = by_place || (letter >= U'a' && letter <= U'z');
  return shift && shifts ? window::shifted_on_us_keyboard(letter) : letter;
}

// Reload, find, zoom, paste and the like. Any other letter with Ctrl can be bound in the game.
bool is_browser_shortcut(char32_t letter) {
  return letter < U'a' || letter > U'z' || contains(std::u32string_view(U"cflnrtvw"), letter);
}

}  // namespace

std::optional<ui::Press> press_of(const emscripten::val& event, const ui::ScreenModel& screen) {
  const auto key = event["key"].as<std::string>();
  const auto code = event["code"].as<std::string>();
  const auto held = [&](const char* modifier) {
    return event.call<bool>("getModifierState", std::string(modifier));
  };
  if (held("Meta")) return std::nullopt;
  const bool shift = held("Shift");
  const bool ctrl = held("Control");
  const bool alt = held("Alt");
  const ui::Repeat repeat = event["repeat"].as<bool>() ? ui::Repeat::Held : ui::Repeat::No;
  const std::u32string text = from_utf8(key);
  const bool types = text.size() == 1;

  std::optional<KeyName> name = types && screen.takes_text ? std::nullopt : numpad_key(code);
  if (!name) name = named_key(key);
  // Shift-Tab is the way out of the canvas, for someone with no mouse.
  if (name == KeyName::F11 || name == KeyName::F12 || (name == KeyName::Tab && (shift || ctrl)))
    return std::nullopt;
  if (name) return ui::Press{{*name, 0, shift, ctrl, alt}, repeat};
  if (!types) return std::nullopt;

  const char32_t letter = command_letter(text.front(), code, shift, screen);
  // Windows reports AltGr as Ctrl and Alt. A Mac types signs with Alt alone.
  const bool other_level = held("AltGraph") || (ctrl && alt);
  if (ctrl && !other_level) {
    if (is_browser_shortcut(letter)) return std::nullopt;
    return ui::Press{{.text = letter, .ctrl = true}, repeat};
  }
  if (alt && !other_level && letter >= U'1' && letter <= U'9')
    return ui::Press{{.text = letter, .alt = true}, repeat};
  if (alt && !other_level && plain_letter(letter) >= 'a' && plain_letter(letter) <= 'z')
    return std::nullopt;
  return ui::Press{ui::typed(screen.takes_text ? text.front() : letter), repeat};
}

}  // namespace emberdeep::platform
