#include "base/unicode.hpp"

#include <utf8.h>
#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <vector>

#include "base/text.hpp"

namespace emberdeep {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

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

std::string to_utf16(std::string_view text, std::endian order) {
  std::string bytes;
  for (const char16_t unit : utf8::utf8to16(utf8::replace_invalid(text))) {
    const auto high = static_cast<char>(unit >> 8);
    const auto low = static_cast<char>(unit & 0xFF);
    bytes += order == std::endian::big ? std::string{high, low} : std::string{low, high};
  }
  return bytes;
}

// Nothing if the bytes are not UTF-16.
std::optional<std::endian> utf16_order(std::string_view bytes) {
  // Without a byte-order mark, UTF-16 shows itself by the zero half of its first character.
  const bool zero_first = bytes.size() >= 2 && bytes[0] == '\0' && bytes[1] != '\0';
  const bool zero_second = bytes.size() >= 2 && bytes[0] != '\0' && bytes[1] == '\0';
  if (bytes.starts_with("\xFF\xFE") || zero_second) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF") || zero_first) return std::endian::big;
  return std::nullopt;
}

std::string as_utf8(std::string_view bytes) {
  const std::optional<std::endian> order = utf16_order(bytes);
  return order ? from_utf16(bytes, *order) : std::string(bytes);
}

// The ending of the first line is taken for that of the whole file.
std::string_view line_ending_of(std::string_view text) {
  const std::size_t end = text.find_first_of("\r\n");
  if (end == std::string_view::npos || text[end] == '\n') return "\n";
  return text.substr(end).starts_with("\r\n") ? "\r\n" : "\r";
}

utf8proc_category_t unicode_category(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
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

// Terminals follow the C library's wcwidth, which differs from utf8proc in these two cases.
int display_width(char32_t character) {
  if (is_combining(character)) return 0;
  if (unicode_category(character) == UTF8PROC_CATEGORY_MC) return 1;
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

int display_width(std::string_view text) {
  int width = 0;
  for (const char32_t character : from_utf8(text)) width += display_width(character);
  return width;
}

bool is_combining(char32_t character) {
  const utf8proc_category_t category = unicode_category(character);
  const bool ends_korean_syllable = character >= 0x1160 && character <= 0x11FF;
  return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
         ends_korean_syllable;
}

std::optional<char> plain_letter(char32_t character) {
  // The library takes its flags as one enum.
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange)
  constexpr auto kOptions =
      static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
  utf8proc_int32_t part = 0;
  const auto parts = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(character), &part, 1,
                                             kOptions, nullptr);
  return parts == 1 && part > ' ' && part <= '~' ? std::optional(static_cast<char>(part))
                                                 : std::nullopt;
}

std::u32string composed(std::u32string text) {
  std::vector<utf8proc_int32_t> codes(text.begin(), text.end());
  const auto count = utf8proc_normalize_utf32(codes.data(), std::ssize(codes), UTF8PROC_COMPOSE);
  if (count >= 0) text.assign(codes.begin(), codes.begin() + count);
  return text;
}

std::string folded(std::string_view text) {
  std::u32string characters = composed(from_utf8(text));
  for (char32_t& character : characters)
    character = static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(character)));
  return to_utf8(characters);
}

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
         (character >= 0x2028 && character <= 0x202E) ||
         (character >= 0x2066 && character <= 0x2069);
}

std::string printable_lines(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split(trimmed(text), '\n')) lines.push_back(printable(line));
  return joined(lines, "\n");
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

std::string_view without_byte_order_mark(std::string_view text) {
  while (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  return text;
}

std::string normalise_text(std::string_view bytes) {
  const std::string decoded = as_utf8(bytes);
  const std::string_view rest = without_byte_order_mark(decoded);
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

std::string encoded_like(std::string_view text, std::string_view original) {
  const std::string decoded = as_utf8(original);
  const std::string_view line_ending = line_ending_of(decoded);
  std::string result(decoded.starts_with(kByteOrderMark) ? kByteOrderMark : "");
  for (const char& byte : text) result += byte == '\n' ? line_ending : std::string_view(&byte, 1);
  const std::optional<std::endian> order = utf16_order(original);
  return order ? to_utf16(result, *order) : result;
}

}  // namespace emberdeep
