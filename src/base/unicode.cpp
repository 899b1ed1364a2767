#include "base/unicode.hpp"

#include <utf8cpp/utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <iterator>

namespace emberdeep {
namespace {

// utfcpp refuses half of a surrogate pair, and one in a comment should not cost a whole file.
void replace_lone_surrogates(std::u16string& units) {
  const auto is_high = [](char16_t unit) { return unit >= 0xD800 && unit < 0xDC00; };
  const auto is_low = [](char16_t unit) { return unit >= 0xDC00 && unit < 0xE000; };
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (is_high(units[i]) && i + 1 < units.size() && is_low(units[i + 1])) {
      ++i;
    } else if (is_high(units[i]) || is_low(units[i])) {
      units[i] = char16_t{kReplacementCharacter};
    }
  }
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto first = static_cast<unsigned char>(bytes[i]);
    const auto second = static_cast<unsigned char>(bytes[i + 1]);
    units += static_cast<char16_t>(order == std::endian::big ? first << 8 | second
                                                             : second << 8 | first);
  }
  replace_lone_surrogates(units);
  return utf8::utf16to8(units);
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
  while (true) {
    const std::string_view valid = text.substr(0, valid_utf8_length(text));
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    if (valid.size() == text.size()) return characters;
    characters += kReplacementCharacter;
    text.remove_prefix(valid.size() + 1);
  }
}

std::string to_utf8(char32_t character) {
  return to_utf8(std::u32string_view(&character, 1));
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  utf8::unchecked::utf32to8(text.begin(), text.end(), std::back_inserter(bytes));
  return bytes;
}

std::size_t valid_utf8_length(std::string_view text) {
  return utf8::find_invalid(text.begin(), text.end()) - text.begin();
}

int display_width(char32_t character) {
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

int display_width(std::string_view text) {
  int width = 0;
  for (const char32_t character : from_utf8(text)) width += display_width(character);
  return width;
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
