#include "terminal/key_decoder.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace emberdeep::terminal {
namespace {

using ui::Key;
using ui::KeyName;

constexpr char kEsc = '\x1b';

struct Decoded {
  std::size_t length = 0;  // 0 while the sequence is unfinished.
  std::optional<cells::DeviceEvent> input;
};

KeyName function_key(int number) {
  return static_cast<KeyName>(static_cast<int>(KeyName::F1) + number - 1);
}

std::optional<Key> key_by_letter(char letter) {
  using enum KeyName;
  constexpr std::string_view kLetters = "ABCDEFGHPQRS";
  constexpr std::array kKeys{Up, Down, Right, Left, Centre, End, Centre, Home, F1, F2, F3, F4};
  if (const std::size_t index = kLetters.find(letter); index != std::string_view::npos) {
    return Key{kKeys[index]};
  }
  if (letter >= 'a' && letter <= 'd') return Key{.name = kKeys[letter - 'a'], .shift = true};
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

std::optional<cells::DeviceEvent> with_modifiers(std::optional<Key> key, int parameter) {
  if (!key) return std::nullopt;
  const int bits = std::max(parameter - 1, 0);
  key->shift = key->shift || (bits & 1) != 0;
  key->alt = (bits & 2) != 0;
  key->ctrl = (bits & 4) != 0;
  return *key;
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

std::optional<cells::DeviceEvent> interpret(char introducer, std::string_view body, char last) {
  if (body.starts_with('<')) {
    const auto [button, column, row] = parameters_of(body.substr(1));
    return last == 'M' ? mouse_report(button, column, row) : std::nullopt;
  }
  const std::array<int, 3> numbers = parameters_of(body);
  if (introducer == 'O') return with_modifiers(keypad_key(last), std::max(numbers[0], numbers[1]));
  if (last == '~') return with_modifiers(key_by_number(numbers[0]), numbers[1]);
  if (last == '$') return with_modifiers(key_by_number(numbers[0]), 2);  // rxvt's Shift.
  return with_modifiers(key_by_letter(last), numbers[1]);
}

// ESC [ or ESC O, then parameters, then a final byte.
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

Decoded decode(std::string_view bytes) {
  if (bytes.front() != kEsc) return decode_character(bytes);
  if (bytes.size() == 1) return {};
  // Esc and then a letter looks just like Alt with that letter. The first is far more common.
  if (bytes[1] != '[' && bytes[1] != 'O') return {1, Key{KeyName::Escape}};
  return decode_sequence(bytes);
}

}  // namespace

std::optional<cells::DeviceEvent> KeyDecoder::next() {
  while (!pending_.empty()) {
    const Decoded decoded = decode(pending_);
    if (decoded.length == 0) break;
    pending_.erase(0, decoded.length);
    if (decoded.input) return decoded.input;
  }
  return std::nullopt;
}

std::optional<cells::DeviceEvent> KeyDecoder::give_up() {
  const bool lone_escape = pending_.size() == 1 && pending_.front() == kEsc;
  pending_.clear();
  return lone_escape ? std::optional<cells::DeviceEvent>(Key{KeyName::Escape}) : std::nullopt;
}

}  // namespace emberdeep::terminal
