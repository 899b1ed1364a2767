#include "codec/parser_guards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/algorithms.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "codec/json.hpp"

namespace emberdeep {
namespace {

// The length of the TOML string that opens `rest`. One that is never closed runs to the end.
std::size_t string_length(std::string_view rest) {
  const char quote = rest.front();
  const std::string fence(rest.starts_with(std::string(3, quote)) ? 3 : 1, quote);
  std::size_t at = fence.size();
  while (at < rest.size() && !rest.substr(at).starts_with(fence)) {
    if (fence.size() == 1 && rest[at] == '\n') return rest.size();
    at += rest[at] == '\\' && quote == '"' ? 2 : 1;
  }
  return std::min(rest.find_first_not_of(quote, at), rest.size());
}

std::string stray_character(std::string_view rest) {
  const char32_t stray = from_utf8(rest.substr(0, 4)).front();
  return fmt::format("not valid TOML: {} (U+{:04X}) may only stand between straight quotes",
                     in_quotes(to_utf8(stray)), static_cast<std::uint32_t>(stray));
}

}  // namespace

std::optional<UnsafeLine> guard_toml(std::string_view text) {
  const auto unsafe_at = [&](std::size_t at, std::string cause) {
    return UnsafeLine{1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')),
                      std::move(cause)};
  };
  if (const std::size_t valid = valid_utf8_length(text); valid < text.size())
    return unsafe_at(valid, "this is not UTF-8: save the file again in that encoding");
  int dots = 0;
  int brackets = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    const char letter = rest.front();
    if (static_cast<unsigned char>(letter) >= 0x80) return unsafe_at(at, stray_character(rest));
    if (letter == '.') ++dots;
    if (contains(std::array{'=', ',', '\n'}, letter)) dots = 0;
    if (contains(std::array{'[', '{'}, letter)) ++brackets;
    if (contains(std::array{']', '}'}, letter)) --brackets;
    if (std::max(dots, brackets) > limits::kNesting) return unsafe_at(at, too_deep());
    if (letter == '#') at += std::min(rest.find('\n'), rest.size()) - 1;
    if (letter == '"' || letter == '\'') at += string_length(rest) - 1;
  }
  return std::nullopt;
}

// Each value starts with a byte that holds its type and either its size or where to find it.
Failure guard_cbor(std::string_view bytes) {
  constexpr unsigned kFirstWideSize = 24;  // The size follows in 1, 2, 4 or 8 bytes.
  constexpr unsigned kUnstatedSize = 31;
  const auto take = [&](std::uint64_t count) {
    // A stated size has 64 bits, and size_t may have only 32.
    const auto present = static_cast<std::size_t>(std::min<std::uint64_t>(count, bytes.size()));
    const std::string_view taken = bytes.substr(0, present);
    bytes.remove_prefix(taken.size());
    return taken;
  };
  while (!bytes.empty()) {
    const auto head = static_cast<unsigned char>(take(1).front());
    const bool is_string = head >> 5 == 2 || head >> 5 == 3;
    std::uint64_t size = head & 0x1FU;
    if (is_string && size == kUnstatedSize)
      return coded_error(ParseError::Malformed, "it holds text of unstated length");
    if (size >= kFirstWideSize && size < kFirstWideSize + 4) {
      for (const char byte : take(1U << (std::exchange(size, 0) - kFirstWideSize))) {
        size = size << 8 | static_cast<unsigned char>(byte);
      }
    }
    if (is_string) take(size);
  }
  return std::nullopt;
}

std::string too_deep() {
  return fmt::format("nesting is over the limit of {} deep", limits::kNesting);
}

}  // namespace emberdeep
