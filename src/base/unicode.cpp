#include "base/unicode.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace emberdeep {
namespace {

bool is_surrogate(char32_t unit) {
  return unit >= 0xD800 && unit <= 0xDFFF;
}

// Removes one character, or one invalid byte, from the front of `text`.
char32_t take_character(std::string_view& text) {
  constexpr std::array<char32_t, 5> kSmallestOfLength{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || text.size() < length - 1) return kReplacementCharacter;

  char32_t character = lead & (0x7FU >> length);
  for (const char next : text.substr(0, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if (byte >> 6 != 2) return kReplacementCharacter;
    character = character << 6 | (byte & 0x3FU);
  }
  if (character < kSmallestOfLength[length] || character > 0x10FFFF || is_surrogate(character)) {
    return kReplacementCharacter;
  }
  text.remove_prefix(length - 1);
  return character;
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  const auto unit_at = [&](std::size_t i) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    return order == std::endian::big ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    char32_t character = unit_at(i);
    if (character >> 10 == 0xD800 >> 10 && i + 3 < bytes.size() &&
        unit_at(i + 2) >> 10 == 0xDC00 >> 10) {
      i += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10) + (unit_at(i) & 0x3FFU);
    }
    text += to_utf8(is_surrogate(character) ? kReplacementCharacter : character);
  }
  return text;
}

std::string as_utf8(std::string_view bytes) {
  // Without a byte-order mark, UTF-16 shows itself by the zero half of its first character.
  const bool zero_first = bytes.size() >= 2 && bytes[0] == '\0' && bytes[1] != '\0';
  const bool zero_second = bytes.size() >= 2 && bytes[0] != '\0' && bytes[1] == '\0';
  if (bytes.starts_with("\xFF\xFE") || zero_second) return from_utf16(bytes, std::endian::little);
  if (bytes.starts_with("\xFE\xFF") || zero_first) return from_utf16(bytes, std::endian::big);
  return std::string(bytes);
}

}  // namespace

std::u32string from_utf8(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string to_utf8(char32_t character) {
  if (character < 0x80) return {static_cast<char>(character)};
  const int length =
      2 + static_cast<int>(character >= 0x800) + static_cast<int>(character >= 0x10000);
  std::string bytes(length, '\0');
  for (int i = length - 1; i > 0; --i, character >>= 6) {
    bytes[i] = static_cast<char>(0x80U | (character & 0x3FU));
  }
  bytes[0] = static_cast<char>(0xF00U >> length | character);
  return bytes;
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) bytes += to_utf8(character);
  return bytes;
}

std::size_t valid_utf8_length(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t left = rest.size();
    if (static_cast<unsigned char>(rest.front()) < 0x80) {
      rest.remove_prefix(1);
    } else if (take_character(rest) == kReplacementCharacter && rest.size() + 1 == left) {
      return text.size() - left;
    }
  }
  return text.size();
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

std::string printable(std::string_view text) {
  std::u32string characters = from_utf8(text);
  std::ranges::replace_if(characters, is_control, U'?');
  return to_utf8(characters);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongestShown = 48;
  return "'" + printable(text.substr(0, kLongestShown)) +
         (text.size() > kLongestShown ? "...'" : "'");
}

std::string normalise_text(std::string_view bytes) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string decoded = as_utf8(bytes);
  std::string_view rest = decoded;
  while (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());

  if (rest.find('\r') == std::string_view::npos) return std::string(rest);

  std::string text;
  text.reserve(rest.size());
  bool after_return = false;
  for (const char byte : rest) {
    if (byte != '\n' || !after_return) text += byte == '\r' ? '\n' : byte;
    after_return = byte == '\r';
  }
  return text;
}

}  // namespace emberdeep
