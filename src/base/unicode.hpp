#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace emberdeep {

inline constexpr char32_t kReplacementCharacter = U'\uFFFD';

// Each invalid byte becomes kReplacementCharacter.
std::u32string from_utf8(std::string_view text);
std::string to_utf8(std::u32string_view text);
std::string to_utf8(char32_t character);

// Where the first invalid byte is, or the size of `text` if there is none.
std::size_t valid_utf8_length(std::string_view text);

// The cells that text takes in a terminal: 2 for a wide character such as 火, and 0 for a
// combining accent or a control character.
int display_width(char32_t character);
int display_width(std::string_view text);

// True of an accent, or any other character that is drawn as a part of the one before it.
bool is_combining(char32_t character);

// The ASCII character that another is a form of: 'e' for é.
std::optional<char> plain_letter(char32_t character);

// With each letter and its accents as one character, where Unicode has one.
std::u32string composed(std::u32string text);

// Composed and in lower case, so that two ways of typing a name compare equal.
std::string folded(std::string_view text);

// True of the characters that command a terminal or reorder text.
bool is_control(char32_t character);

// Valid UTF-8 with a '?' for each control character, so that it is safe to show.
std::string printable(std::string_view text);
// The same, but it keeps the breaks between lines.
std::string printable_lines(std::string_view text);

// A user's text as an error message shows it: printable, in quotes, and cut short if long.
std::string in_quotes(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

// A text file as any editor saves it (a byte-order mark, UTF-16, CRLF or CR), as UTF-8 with LF.
std::string normalise_text(std::string_view bytes);

// The reverse: gives `text` the encoding, byte-order mark and line ending of the file `original`.
std::string encoded_like(std::string_view text, std::string_view original);

}  // namespace emberdeep
