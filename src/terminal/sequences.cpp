#include "terminal/sequences.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::terminal {
namespace {

using ui::Key;
using ui::KeyName;

std::optional<Key> key_by_letter(char letter) {
  using enum KeyName;
  constexpr std::string_view kLetters = "ABCDEFGHPQRS";
  constexpr std::array kKeys{Up, Down, Right, Left, Centre, End, Centre, Home, F1, F2, F3, F4};
  if (const std::size_t index = kLetters.find(letter); index != std::string_view::npos) {
    return Key{kKeys[index]};
  }

  if (letter == 'Z') return Key{.name = Tab, .shift = true};
  return std::nullopt;
}

std::optional<Key> key_by_number(int number) {
  using enum KeyName;
  constexpr std::array kEditing{Text, Home, Text, Delete, End, PageUp, PageDown, Home, End};
  constexpr std::array kFunction{11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
  if (number < std::ssize(kEditing) && kEditing[number] != Text) return Key{kEditing[number]};
  const auto* const found = std::ranges::find(kFunction, number);
  if (found == kFunction.end()) return std::nullopt;
  return Key{function_key(static_cast<int>(found - kFunction.begin()) + 1)};
}

// The numpad, in application mode.
std::optional<Key> keypad_key(char letter) {
  using enum KeyName;
  constexpr std::array kDigits{End, Down, PageDown, Left, Centre, Right, Home, Up, PageUp};
  if (letter >= 'q' && letter <= 'y') return Key{kDigits[letter - 'q']};
  if (letter >= 'j' && letter <= 'p') return ui::typed(U'*' + letter - 'j');
  return letter == 'M' ? Key{Enter} : key_by_letter(letter);
}

std::optional<cells::DeviceEvent> mouse_report(int button, int column, int row) {
  using enum cells::Gesture;
  constexpr int kModifiers = 4 | 8 | 16;
  constexpr int kMotion = 32;
  constexpr int kWheel = 64;
  const Point at{column - 1, row - 1};
  if ((button & kMotion) != 0) return cells::Mouse{Hover, at};
  switch (button & ~kModifiers) {
    case 0:
      return cells::Mouse{Click, at};
    case 2:
      return cells::Mouse{RightClick, at};
    case kWheel:
      return cells::Mouse{WheelUp, at};
    case kWheel + 1:
      return cells::Mouse{WheelDown, at};
    default:
      return std::nullopt;
  }
}

// The first three numbers of "1;5", with 0 for any that is missing or absurd.
std::array<int, 3> parameters_of(std::string_view text) {
  constexpr std::uint64_t kLargest = 100'000;
  std::array<int, 3> numbers{};
  const std::vector<std::string_view> parts = split(text, ';');
  for (std::size_t i = 0; i < std::min(parts.size(), numbers.size()); ++i) {
    const std::uint64_t number = parse_unsigned(parts[i]).value_or(0);
    numbers[i] = static_cast<int>(number > kLargest ? 0 : number);
  }
  return numbers;
}

// rxvt has endings of its own for keys with modifiers.
std::optional<Key> rxvt_key(char introducer, int number, char last) {
  constexpr int kShift = 2;
  constexpr int kCtrl = 5;
  constexpr int kBoth = 6;
  if (last >= 'a' && last <= 'd' && number == 0) {
    const auto capital = static_cast<char>(last - 'a' + 'A');
    return with_modifiers(key_by_letter(capital), introducer == 'O' ? kCtrl : kShift);
  }
  if (last == '$') return with_modifiers(key_by_number(number), kShift);
  if (last == '^') return with_modifiers(key_by_number(number), kCtrl);
  return last == '@' ? with_modifiers(key_by_number(number), kBoth) : std::nullopt;
}

std::optional<cells::DeviceEvent> interpret(char introducer, std::string_view body, char last) {
  if (body.starts_with('<')) {
    const auto [button, column, row] = parameters_of(body.substr(1));
    return last == 'M' ? mouse_report(button, column, row) : std::nullopt;
  }
  // The answer to another program's question may come late, and end like a key.
  if (body.find_first_not_of("0123456789;") != std::string_view::npos) return std::nullopt;
  const std::array<int, 3> numbers = parameters_of(body);
  if (const std::optional<Key> key = rxvt_key(introducer, numbers[0], last)) return *key;
  if (introducer == 'O') return with_modifiers(keypad_key(last), std::max(numbers[0], numbers[1]));
  if (last == '~') return with_modifiers(key_by_number(numbers[0]), numbers[1]);
  return numbers[0] <= 1 ? with_modifiers(key_by_letter(last), numbers[1]) : std::nullopt;
}

}  // namespace

Decoded decode_sequence(std::string_view bytes) {
  if (bytes.starts_with("\x1b[M")) {  // The old mouse report: three bytes, each offset by 32.
    if (bytes.size() < 6) return {};
    const auto value = [&](int i) { return static_cast<unsigned char>(bytes[i]) - 32; };
    return {6, mouse_report(value(3), value(4), value(5))};
  }
  if (bytes.starts_with("\x1b[[")) {  // F1 to F5 on the Linux console.
    if (bytes.size() < 4) return {};
    if (bytes[3] < 'A' || bytes[3] > 'E') return {4};
    return {4, Key{function_key(bytes[3] - 'A' + 1)}};
  }
  const std::size_t end = bytes.find_first_not_of("0123456789:;<=>?", 2);
  if (end == std::string_view::npos) return {};
  if (bytes[end] == kEsc) return {end};
  return {end + 1, interpret(bytes[1], bytes.substr(2, end - 2), bytes[end])};
}

std::optional<Decoded> skip_control_string(std::string_view bytes) {
  if (bytes[1] != ']' && bytes[1] != 'P' && bytes[1] != '_') return std::nullopt;
  const std::size_t end = bytes.find_first_of("\a\x1b", 2);
  if (end == std::string_view::npos) return Decoded{};
  // The other ending, ESC and a backslash, is dropped as any Alt with a character is.
  return Decoded{bytes[end] == kEsc ? end : end + 1};
}

Decoded decode_character(std::string_view bytes) {
  const auto first = static_cast<unsigned char>(bytes.front());
  if (first == '\r' || first == '\n') return {1, Key{KeyName::Enter}};
  if (first == '\t') return {1, Key{KeyName::Tab}};
  if (first == '\b' || first == 0x7f) return {1, Key{KeyName::Backspace}};
  if (first < ' ') return {1, Key{.text = U'`' + first, .ctrl = true}};
  const std::size_t length = std::clamp(std::countl_one(first), 1, 4);
  if (bytes.size() < length) return {};
  const char32_t code = from_utf8(bytes.substr(0, length)).front();
  if (code == kReplacementCharacter || is_control(code)) return {1};
  return {length, ui::typed(code)};
}

KeyName function_key(int number) {
  return static_cast<KeyName>(static_cast<int>(KeyName::F1) + number - 1);
}

std::optional<Key> with_modifiers(std::optional<Key> key, int code) {
  constexpr int kLocks = 64 | 128;
  const int bits = std::max(code - 1, 0) & ~kLocks;
  if (!key || bits > 7) return std::nullopt;
  key->shift = (bits & 1) != 0 || key->shift;
  key->alt = (bits & 2) != 0;
  key->ctrl = (bits & 4) != 0;
  return key;
}

}  // namespace emberdeep::terminal
