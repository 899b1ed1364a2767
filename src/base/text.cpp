#include "base/text.hpp"

#include <algorithm>
#include <charconv>

namespace emberdeep {
namespace {

std::string shifted_letters(std::string_view text, char from_a, char to_a) {
  std::string result(text);
  for (char& letter : result) {
    if (letter >= from_a && letter < from_a + 26)
      letter = static_cast<char>(letter - from_a + to_a);
  }
  return result;
}

}  // namespace

std::string lowercase(std::string_view text) {
  return shifted_letters(text, 'A', 'a');
}

std::string uppercase(std::string_view text) {
  return shifted_letters(text, 'a', 'A');
}

std::string capitalised(std::string_view text) {
  return text.empty() ? "" : uppercase(text.substr(0, 1)).append(text.substr(1));
}

std::string spaced(std::string_view id) {
  std::string result(id);
  std::ranges::replace(result, '_', ' ');
  return result;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::string first_line(std::string_view text) {
  return std::string(text.substr(0, text.find('\n')));
}

std::string joined(std::span<const std::string> parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string listed(std::span<const std::string> parts, std::string_view conjunction) {
  if (parts.size() < 2) return joined(parts, "");
  return joined(parts.first(parts.size() - 1), ", ") + " " + std::string(conjunction) + " " +
         parts.back();
}

std::string with_article(std::string_view noun) {
  const bool vowel = noun.find_first_of("aeiouAEIOU") == 0;
  return std::string(vowel ? "an " : "a ").append(noun);
}

std::string counted(int count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::optional<std::uint64_t> parse_unsigned(std::string_view digits) {
  std::uint64_t value = 0;
  const char* const end = std::to_address(digits.end());
  const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace emberdeep
