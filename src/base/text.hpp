#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace emberdeep {

// These change ASCII letters only, so they do not depend on the locale.
std::string lowercase(std::string_view text);
std::string uppercase(std::string_view text);
std::string capitalised(std::string_view text);

// Whether `written` is the lower-case `word`, in whatever letter case.
inline bool spells(std::string_view written, std::string_view word) {
  return written.size() == word.size() && (written == word || lowercase(written) == word);
}

// "night_eyes" becomes "night eyes".
std::string spaced(std::string_view id);

std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string first_line(std::string_view text);
std::string joined(std::span<const std::string> parts, std::string_view separator);

// "a, b and c".
std::string listed(std::span<const std::string> parts, std::string_view conjunction = "and");

// "an orc", "a troll".
std::string with_article(std::string_view noun);

// "1 turn", "3 turns".
std::string counted(int count, std::string_view noun);

// Digits only, and no overflow.
std::optional<std::uint64_t> parse_unsigned(std::string_view digits);

}  // namespace emberdeep
